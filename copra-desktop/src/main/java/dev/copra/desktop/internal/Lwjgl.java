package dev.copra.desktop.internal;

import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.Configuration;

/** Sets up the native bindings. */
public final class Lwjgl {
    private Lwjgl() {}

    /**
     * Keeps LWJGL off {@code sun.misc.Unsafe} where the JDK would warn about it, unless the user has chosen a memory
     * back end. Has effect only before the first use of LWJGL in this JVM; calling it again is harmless.
     */
    public static void configure() {
        // Hashing megabytes of libraries delays the first frame, only to warn of a mismatch that the build rules out.
        if (Configuration.DISABLE_HASH_CHECKS.get() == null) {
            Configuration.DISABLE_HASH_CHECKS.set(true);
        }
        // The class is there from JDK 25 on, unless LWJGL was repacked into a jar that is not multi-release.
        // The version comes first because a search that fails opens every jar on the class path.
        boolean hasFfmBackend =
                Runtime.version().feature() >= 25 && Configuration.class.getResource("MemoryBackendFFM.class") != null;
        if (hasFfmBackend && Configuration.MEMORY_BACKEND.get() == null) {
            Configuration.MEMORY_BACKEND.set("ffm");
        }
    }

    /** Looks up the functions of the context that is current, and directs this thread's GL calls to them. */
    static GLCapabilities bindCurrentContext() {
        GLCapabilities capabilities;
        try {
            capabilities = GL.createCapabilities();
        } catch (IllegalStateException | LinkageError e) {
            throw LaunchException.noGl("its library did not load: " + (e.getCause() == null ? e : e.getCause()));
        }
        if (!capabilities.OpenGL33) {
            throw LaunchException.noGl("the driver offers only an older version");
        }
        return capabilities;
    }
}
