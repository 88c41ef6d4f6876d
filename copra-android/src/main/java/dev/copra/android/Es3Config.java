package dev.copra.android;

import android.opengl.EGLExt;
import android.opengl.GLSurfaceView;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLDisplay;

/**
 * Picks a surface format for OpenGL ES 3.0 with 8 bits a colour and a stencil. The view's own chooser insists on an exact
 * number of alpha bits, which not every driver offers.
 */
final class Es3Config implements GLSurfaceView.EGLConfigChooser {
    private static final int BITS = 8;
    private static final int MAX_CONFIGS = 256;

    @Override
    public EGLConfig chooseConfig(EGL10 egl, EGLDisplay display) {
        int[] wanted = {
            EGL10.EGL_RENDERABLE_TYPE, EGLExt.EGL_OPENGL_ES3_BIT_KHR,
            EGL10.EGL_RED_SIZE, BITS,
            EGL10.EGL_GREEN_SIZE, BITS,
            EGL10.EGL_BLUE_SIZE, BITS,
            EGL10.EGL_STENCIL_SIZE, BITS,
            EGL10.EGL_NONE
        };
        EGLConfig[] configs = new EGLConfig[MAX_CONFIGS];
        int[] count = {0};
        int[] red = {0};
        if (egl.eglChooseConfig(display, wanted, configs, configs.length, count)) {
            // Deeper colour is listed first. After it come those with the least alpha, depth and multisampling.
            for (int i = 0; i < count[0]; i++) {
                if (egl.eglGetConfigAttrib(display, configs[i], EGL10.EGL_RED_SIZE, red) && red[0] == BITS) {
                    return configs[i];
                }
            }
        }
        throw new IllegalStateException("This device has no OpenGL ES 3.0 with 24-bit colour, which the game needs.");
    }
}
