package dev.copra.checks.android;

import static org.lwjgl.egl.EGL15.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.copra.desktop.internal.Lwjgl;
import org.lwjgl.egl.EGL;
import org.lwjgl.system.JNI;

/** This machine's EGL display, which needs no screen. */
public final class Mesa {
    public static final long DISPLAY = open();

    private static final int EGL_PLATFORM_SURFACELESS_MESA = 0x31DD;

    private Mesa() {}

    private static long open() {
        Lwjgl.configure();
        // Called by address, since LWJGL's wrapper rejects the default display as a null pointer.
        long getDisplay = EGL.getCapabilities().eglGetPlatformDisplayEXT;
        long display = JNI.callPPP(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL, getDisplay);
        if (!eglInitialize(display, new int[1], new int[1])) {
            throw new IllegalStateException("Mesa's EGL did not start. scripts/test installs it.");
        }
        return display;
    }
}
