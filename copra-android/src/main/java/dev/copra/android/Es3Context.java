package dev.copra.android;

import android.opengl.EGL14;
import android.opengl.GLSurfaceView;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;
import org.jspecify.annotations.Nullable;

/**
 * A view's OpenGL ES 3.0 context. The view keeps it while paused or without a surface, but not current, so that GL calls
 * would be dropped. A game's listeners run then too, and may paint, compile or free. Render thread only.
 */
final class Es3Context implements GLSurfaceView.EGLContextFactory {
    private static final int[] VERSION = {EGL14.EGL_CONTEXT_CLIENT_VERSION, 3, EGL10.EGL_NONE};
    private static final int[] ONE_PIXEL = {EGL10.EGL_WIDTH, 1, EGL10.EGL_HEIGHT, 1, EGL10.EGL_NONE};

    private @Nullable Kept kept;

    /** Tells whether the calling thread has any context. */
    static boolean isAnyCurrent() {
        return !EGL10.EGL_NO_CONTEXT.equals(((EGL10) EGLContext.getEGL()).eglGetCurrentContext());
    }

    @Override
    public EGLContext createContext(EGL10 egl, EGLDisplay display, EGLConfig config) {
        EGLContext context = egl.eglCreateContext(display, config, EGL10.EGL_NO_CONTEXT, VERSION);
        kept = new Kept(egl, display, config, context);
        return context;
    }

    @Override
    public void destroyContext(EGL10 egl, EGLDisplay display, EGLContext context) {
        kept = null;
        egl.eglDestroyContext(display, context);
    }

    /** Runs work with the context current. If there is none or it is lost, the next one rebuilds everything anyway. */
    void run(Runnable work) {
        if (kept == null || isAnyCurrent()) {
            work.run();
        } else {
            kept.runOffscreen(work);
        }
    }

    private record Kept(EGL10 egl, EGLDisplay display, EGLConfig config, EGLContext context) {
        void runOffscreen(Runnable work) {
            EGLSurface surface = egl.eglCreatePbufferSurface(display, config, ONE_PIXEL);
            egl.eglMakeCurrent(display, surface, surface, context);
            try {
                work.run();
            } finally {
                egl.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_CONTEXT);
                egl.eglDestroySurface(display, surface);
            }
        }
    }
}
