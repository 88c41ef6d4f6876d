package dev.copra.desktop.internal;

import static org.lwjgl.egl.EGL15.*;
import static org.lwjgl.egl.EXTDeviceEnumeration.eglQueryDevicesEXT;
import static org.lwjgl.egl.EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.linux.DynamicLinkLoader.*;

import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;

/**
 * A context with no surface and no display server, for Linux. The EGL display is never terminated, because every
 * context in the process shares it.
 */
final class EglContext implements GlContext {
    private static final String LIBRARY = "libEGL.so.1";
    private static final int EGL_PLATFORM_SURFACELESS_MESA = 0x31DD;
    private static final int MAX_DEVICES = 16;

    private final long display;
    private final long context;

    private EglContext(long display, long context) {
        this.display = display;
        this.context = context;
    }

    /** Takes the system's default driver, or failing that the first device that can do the job. */
    static EglContext create() {
        if (!canOpenLibrary(RTLD_LAZY | RTLD_NODELETE)) {
            throw LaunchException.noGl(LIBRARY + " is not installed");
        }
        EglContext created = tryCreate(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY);
        if (created == null) {
            created = tryEachDevice();
        }
        if (created == null) {
            throw LaunchException.noGl("no EGL driver gave a 3.3 core context");
        }
        return created;
    }

    /** Lets go of the calling thread's EGL context, if any: Linux refuses a GLX context until that is done. */
    static void releaseCurrent() {
        boolean inUse = Platform.get() == Platform.LINUX && canOpenLibrary(RTLD_LAZY | RTLD_NOLOAD);
        if (inUse && eglGetCurrentContext() != EGL_NO_CONTEXT) {
            eglMakeCurrent(eglGetCurrentDisplay(), EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        }
    }

    @Override
    public void makeCurrent() {
        if (tryMakeCurrent()) {
            return;
        }
        // A window's GLX context on this thread stands in the way. Trying first saves loading SDL when there is none.
        SdlContext.releaseCurrent();
        if (!tryMakeCurrent()) {
            throw new IllegalStateException("The offscreen GL context could not be made current (EGL error 0x"
                    + Integer.toHexString(eglGetError()) + "). Use it only on the thread that opened it.");
        }
    }

    @Override
    public void close() {
        if (eglGetCurrentContext() == context) {
            releaseCurrent(); // EGL puts off destroying a context while it is current.
        }
        eglDestroyContext(display, context);
    }

    private boolean tryMakeCurrent() {
        return eglBindAPI(EGL_OPENGL_API) && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
    }

    /** Asks without LWJGL's loader, which prints advice of its own when a library is missing. */
    private static boolean canOpenLibrary(int mode) {
        long library = dlopen(LIBRARY, mode);
        if (library == NULL) {
            return false;
        }
        dlclose(library);
        return true;
    }

    private static @Nullable EglContext tryEachDevice() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer devices = stack.mallocPointer(MAX_DEVICES);
            int[] count = {0};
            if (EGL.getCapabilities().eglQueryDevicesEXT != NULL) {
                eglQueryDevicesEXT(devices, count);
            }
            EglContext created = null;
            for (int i = 0; i < count[0] && created == null; i++) {
                created = tryCreate(EGL_PLATFORM_DEVICE_EXT, devices.get(i));
            }
            return created;
        }
    }

    private static @Nullable EglContext tryCreate(int platform, long nativeDisplay) {
        // Called by address, since LWJGL's wrapper rejects the default display as a null pointer.
        long getDisplay = EGL.getCapabilities().eglGetPlatformDisplayEXT;
        long display = getDisplay == NULL ? EGL_NO_DISPLAY : JNI.callPPP(platform, nativeDisplay, NULL, getDisplay);
        if (display == EGL_NO_DISPLAY || !eglInitialize(display, new int[1], new int[1])) {
            return null;
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            int[] wanted = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
            PointerBuffer config = stack.callocPointer(1);
            int[] count = {0};
            if (!eglBindAPI(EGL_OPENGL_API) || !eglChooseConfig(display, wanted, config, count) || count[0] == 0) {
                return null;
            }
            int[] version = {
                EGL_CONTEXT_MAJOR_VERSION,
                3,
                EGL_CONTEXT_MINOR_VERSION,
                3,
                EGL_CONTEXT_OPENGL_PROFILE_MASK,
                EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                EGL_NONE
            };
            long context = eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, version);
            return context == EGL_NO_CONTEXT ? null : new EglContext(display, context);
        }
    }
}
