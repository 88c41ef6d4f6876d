package dev.copra.desktop.internal.services;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.linux.DynamicLinkLoader.*;

import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;

/** Linux's sound library, which prints a dozen lines to standard error when OpenAL tries it and there is no card. */
final class Alsa {
    private Alsa() {}

    static void silenceErrors() {
        if (Platform.get() != Platform.LINUX) {
            return;
        }
        // Never closed: unloading the library would forget the handler.
        long library = dlopen("libasound.so.2", RTLD_LAZY);
        if (library == NULL) {
            return;
        }
        long setHandler = dlsym(library, "snd_lib_error_set_handler");
        // Any C function that ignores its arguments and changes nothing will do, and unlike a Java callback this one
        // is safe on any thread and while the JVM exits.
        long doNothing = dlsym(library, "snd_asoundlib_version");
        if (setHandler != NULL && doNothing != NULL) {
            JNI.invokePI(doNothing, setHandler);
        }
    }
}
