package dev.copra.checks.android;

import static org.lwjgl.egl.EGL14.*;
import static org.lwjgl.opengles.GLES20.*;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;
import javax.microedition.khronos.opengles.GL;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL14;
import org.lwjgl.opengles.GLES;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.annotation.Resetter;

/**
 * Android's EGL, forwarded to Mesa's, so that GLSurfaceView's own render thread runs as it does on a phone. A window is
 * an offscreen buffer.
 */
@Implements(className = "com.google.android.gles_jni.EGLImpl", isInAndroidSdk = false)
public final class MesaEgl {
    static final AtomicInteger SWAPS = new AtomicInteger();
    static final AtomicInteger CONTEXTS = new AtomicInteger();
    static volatile int width;
    static volatile int height;
    static volatile boolean loseContext;
    static volatile boolean unseen;
    static volatile boolean capture;
    static volatile BufferedImage captured;

    @Resetter
    public static void reset() {
        CONTEXTS.set(0);
        unseen = false;
        loseContext = false;
    }

    @Implementation
    protected EGLDisplay eglGetDisplay(Object unused) {
        return new EGLDisplay() {};
    }

    @Implementation
    protected boolean eglInitialize(EGLDisplay display, int[] version) {
        return true;
    }

    @Implementation
    protected boolean eglChooseConfig(EGLDisplay display, int[] wanted, EGLConfig[] configs, int size, int[] count) {
        int[] offscreen = Arrays.copyOf(wanted, wanted.length + 2);
        System.arraycopy(new int[] {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_NONE}, 0, offscreen, wanted.length - 1, 3);
        PointerBuffer found = BufferUtils.createPointerBuffer(size);
        boolean chosen = EGL10.eglChooseConfig(Mesa.DISPLAY, offscreen, found, count);
        for (int i = 0; i < count[0]; i++) {
            configs[i] = new Config(found.get(i));
        }
        return chosen;
    }

    @Implementation
    protected boolean eglGetConfigAttrib(EGLDisplay display, EGLConfig config, int name, int[] value) {
        return EGL10.eglGetConfigAttrib(Mesa.DISPLAY, ((Config) config).handle, name, value);
    }

    @Implementation
    protected EGLContext eglCreateContext(EGLDisplay display, EGLConfig config, EGLContext shared, int[] attributes) {
        CONTEXTS.incrementAndGet();
        eglBindAPI(EGL_OPENGL_ES_API);
        return new Context(EGL10.eglCreateContext(Mesa.DISPLAY, ((Config) config).handle, EGL_NO_CONTEXT, attributes));
    }

    @Implementation
    protected EGLSurface eglCreateWindowSurface(EGLDisplay display, EGLConfig config, Object window, int[] unused) {
        return eglCreatePbufferSurface(display, config, new int[] {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE});
    }

    @Implementation
    protected EGLSurface eglCreatePbufferSurface(EGLDisplay display, EGLConfig config, int[] size) {
        return new Surface(EGL10.eglCreatePbufferSurface(Mesa.DISPLAY, ((Config) config).handle, size));
    }

    @Implementation
    protected EGLContext eglGetCurrentContext() {
        long current = EGL14.eglGetCurrentContext();
        return current == EGL_NO_CONTEXT ? javax.microedition.khronos.egl.EGL10.EGL_NO_CONTEXT : new Context(current);
    }

    @Implementation
    protected boolean eglMakeCurrent(EGLDisplay display, EGLSurface draw, EGLSurface read, EGLContext context) {
        if (!(context instanceof Context current)) {
            GLES.setCapabilities(null);
            return EGL10.eglMakeCurrent(Mesa.DISPLAY, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        }
        boolean made =
                EGL10.eglMakeCurrent(Mesa.DISPLAY, ((Surface) draw).handle, ((Surface) read).handle, current.handle);
        GLES.createCapabilities();
        return made;
    }

    @Implementation
    protected boolean eglSwapBuffers(EGLDisplay display, EGLSurface surface) {
        int error = glGetError();
        if (error != GL_NO_ERROR) {
            throw new AssertionError("The frame caused GL error 0x" + Integer.toHexString(error));
        }
        if (loseContext) {
            return false;
        }
        if (capture) {
            captured = readPicture();
        }
        SWAPS.incrementAndGet();
        return true;
    }

    @Implementation
    protected int eglGetError() {
        int error = loseContext ? EGL_CONTEXT_LOST : EGL10.eglGetError();
        loseContext = false;
        return error;
    }

    @Implementation
    protected boolean eglDestroySurface(EGLDisplay display, EGLSurface surface) {
        return EGL10.eglDestroySurface(Mesa.DISPLAY, ((Surface) surface).handle);
    }

    @Implementation
    protected boolean eglDestroyContext(EGLDisplay display, EGLContext context) {
        return EGL10.eglDestroyContext(Mesa.DISPLAY, ((Context) context).handle);
    }

    private static BufferedImage readPicture() {
        ByteBuffer rgba = BufferUtils.createByteBuffer(4 * width * height).order(ByteOrder.BIG_ENDIAN);
        glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < width * height; i++) {
            picture.setRGB(i % width, height - 1 - i / width, rgba.getInt() >>> 8);
        }
        return picture;
    }

    private static final class Config extends EGLConfig {
        final long handle;

        Config(long handle) {
            this.handle = handle;
        }
    }

    private static final class Surface extends EGLSurface {
        final long handle;

        Surface(long handle) {
            this.handle = handle;
        }
    }

    private static final class Context extends EGLContext {
        final long handle;

        Context(long handle) {
            this.handle = handle;
        }

        @Override
        public GL getGL() {
            return null;
        }
    }
}
