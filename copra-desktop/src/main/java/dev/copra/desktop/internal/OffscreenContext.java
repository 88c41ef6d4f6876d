package dev.copra.desktop.internal;

import static org.lwjgl.opengl.GL33C.*;

import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.Platform;

/**
 * OpenGL 3.3 core with no window, drawing into a framebuffer object with RGBA8 colour and a stencil. Several may be open
 * at once, beside windows too. Each belongs to the thread that opened it. {@link #open}, {@link #resize} and
 * {@link #recreate} leave the context current and its framebuffer bound.
 */
public final class OffscreenContext implements AutoCloseable {
    /** Everything that goes when the context is destroyed. */
    private record Target(GlContext context, GLCapabilities functions, int framebuffer, int color, int stencil) {}

    private @Nullable Target target;
    private int width;
    private int height;

    private OffscreenContext() {}

    /**
     * The size is in pixels.
     *
     * @throws LaunchException if this machine has no usable OpenGL; the message says what to install
     */
    public static OffscreenContext open(int width, int height) {
        Lwjgl.configure();
        var offscreen = new OffscreenContext();
        offscreen.create(width, height);
        return offscreen;
    }

    /** Directs the calling thread's GL calls to this context, with its state as it was left. */
    public void makeCurrent() {
        Target open = target();
        open.context.makeCurrent();
        GL.setCapabilities(open.functions);
    }

    /** Gives the framebuffer a new size in pixels and an undefined picture. It keeps its name; other objects stay. */
    public void resize(int width, int height) {
        makeCurrent();
        int limit = glGetInteger(GL_MAX_RENDERBUFFER_SIZE);
        if (width < 1 || height < 1 || width > limit || height > limit) {
            throw LaunchException.failure("An offscreen picture cannot be " + width + "x" + height
                    + " pixels: with this graphics driver each side must be from 1 to " + limit + ".");
        }
        Target open = target();
        glBindFramebuffer(GL_FRAMEBUFFER, open.framebuffer);
        attach(open.color, GL_RGBA8, GL_COLOR_ATTACHMENT0, width, height);
        // The only format with a stencil that every 3.3 driver must accept.
        attach(open.stencil, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT, width, height);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw LaunchException.failure("The graphics driver has no room for an offscreen picture of " + width + "x"
                    + height + " pixels. Choose a smaller size.");
        }
        glViewport(0, 0, width, height);
        this.width = width;
        this.height = height;
    }

    /** Destroys the context with all its objects and makes an empty one of the same size, as a lost context does. */
    public void recreate() {
        target().context.close();
        target = null;
        create(width, height);
    }

    /** The driver's name for what draws, such as a GPU model or a software rasteriser. */
    public String description() {
        makeCurrent();
        return String.valueOf(glGetString(GL_RENDERER));
    }

    /** Destroys the context. Another one that is current stays so. Closing twice is harmless. */
    @Override
    public void close() {
        if (target != null) {
            target.context.close();
            target = null;
        }
    }

    private void create(int width, int height) {
        GlContext context = switch (Platform.get()) {
            case LINUX -> EglContext.create();
            case MACOSX -> CglContext.create();
            default -> SdlContext.create("Offscreen", 1, 1, 0);
        };
        try {
            context.makeCurrent();
            GLCapabilities functions = Lwjgl.bindCurrentContext();
            target = new Target(context, functions, glGenFramebuffers(), glGenRenderbuffers(), glGenRenderbuffers());
            resize(width, height);
        } catch (RuntimeException e) {
            target = null;
            context.close();
            throw e;
        }
    }

    private Target target() {
        if (target == null) {
            throw new IllegalStateException("This offscreen context has been closed. Open a new one.");
        }
        return target;
    }

    private static void attach(int renderbuffer, int format, int attachment, int width, int height) {
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        glRenderbufferStorage(GL_RENDERBUFFER, format, width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    }
}
