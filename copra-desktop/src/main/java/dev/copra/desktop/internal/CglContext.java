package dev.copra.desktop.internal;

import static org.lwjgl.opengl.CGL.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;

/** A context with no window, for macOS. Unlike a hidden window it needs no first thread, so a test runner can use it. */
final class CglContext implements GlContext {
    private final long context;

    private CglContext(long context) {
        this.context = context;
    }

    static CglContext create() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            // Asking for the 3.2 profile gives the newest core version that the driver has.
            int[] wanted = {kCGLPFAOpenGLProfile, kCGLOGLPVersion_3_2_Core, kCGLPFAAllowOfflineRenderers, 0};
            PointerBuffer format = stack.callocPointer(1);
            if (CGLChoosePixelFormat(wanted, format, new int[1]) != kCGLNoError || format.get(0) == NULL) {
                throw LaunchException.noGl("no renderer has a core profile");
            }
            PointerBuffer context = stack.callocPointer(1);
            int error = CGLCreateContext(format.get(0), NULL, context);
            CGLDestroyPixelFormat(format.get(0));
            if (error != kCGLNoError) {
                throw LaunchException.noGl("CGL error " + error);
            }
            return new CglContext(context.get(0));
        }
    }

    @Override
    public void makeCurrent() {
        int error = CGLSetCurrentContext(context);
        if (error != kCGLNoError) {
            throw new IllegalStateException(
                    "The offscreen GL context could not be made current (CGL error " + error + ").");
        }
    }

    @Override
    public void close() {
        CGLDestroyContext(context);
    }
}
