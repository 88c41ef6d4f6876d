package dev.copra.desktop.internal;

import static org.lwjgl.opengl.GL33C.*;

import dev.copra.platform.internal.PlatformEvent;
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
    private record Target(GlContext context, GLCapabilities functions, Framebuffer framebuffer) {}

    private @Nullable Target target;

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
        target().framebuffer.resize(width, height);
        glViewport(0, 0, width, height);
    }

    /** Destroys the context with all its objects and makes an empty one of the same size, as a lost context does. */
    public void recreate() {
        Framebuffer lost = target().framebuffer;
        close();
        create(lost.width(), lost.height());
    }

    /** Does to this surface what a recording says happened to the recorded one. */
    void follow(PlatformEvent event) {
        if (event instanceof PlatformEvent.Resize size) {
            resize(size.width(), size.height());
        } else if (event == PlatformEvent.Lifecycle.CONTEXT_RECREATED) {
            recreate();
        }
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
            target = new Target(context, functions, new Framebuffer());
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
}
