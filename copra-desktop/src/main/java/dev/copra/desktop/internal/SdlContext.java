package dev.copra.desktop.internal;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLHints.*;
import static org.lwjgl.sdl.SDLInit.*;
import static org.lwjgl.sdl.SDLVideo.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.stream.Stream;
import org.lwjgl.system.Platform;

/** An SDL window, hidden until its owner shows it, and the context that draws into it. */
final class SdlContext implements GlContext {
    private final long window;
    private final long context;

    private SdlContext(long window, long context) {
        this.window = window;
        this.context = context;
    }

    /** Starts SDL's video, or adds one more user to it. Each success needs a {@link #stopVideo}. */
    static boolean startVideo() {
        // Signals are the JVM's: it runs the shutdown hooks.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SdlInput.setHints();
        SdlText.setHints();
        if (Platform.get() == Platform.LINUX && !waylandIsPossible()) {
            // Merely trying Wayland would print an error, as it does in most containers.
            SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "x11,kmsdrm");
        }
        return SDL_InitSubSystem(SDL_INIT_VIDEO);
    }

    static void stopVideo() {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }

    /** The size is in SDL's window units, and {@code flags} are its window flags. */
    static SdlContext create(String title, int width, int height, long flags) {
        if (!startVideo()) {
            throw LaunchException.noGl(lastError());
        }
        EglContext.releaseCurrent();
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
        SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
        SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
        SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
        SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 0);
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
        SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
        long window = SDL_CreateWindow(title, width, height, flags | SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
        long context = window == NULL ? NULL : SDL_GL_CreateContext(window);
        if (context == NULL) {
            String reason = lastError();
            if (window != NULL) {
                SDL_DestroyWindow(window);
            }
            stopVideo();
            throw LaunchException.noGl(reason);
        }
        return new SdlContext(window, context);
    }

    /** Lets go of the context that SDL takes to be current on the calling thread, if any. */
    static void releaseCurrent() {
        if (SDL_GL_GetCurrentContext() != NULL) {
            SDL_GL_MakeCurrent(SDL_GL_GetCurrentWindow(), NULL);
        }
    }

    long window() {
        return window;
    }

    @Override
    public void makeCurrent() {
        EglContext.releaseCurrent();
        releaseCurrent(); // SDL would skip the call below, not knowing that another API has had the thread since.
        if (!SDL_GL_MakeCurrent(window, context)) {
            throw new IllegalStateException("The window's GL context could not be made current: " + lastError());
        }
    }

    @Override
    public void close() {
        SDL_GL_DestroyContext(context);
        SDL_DestroyWindow(window);
        stopVideo();
    }

    private static boolean waylandIsPossible() {
        return Stream.of("XDG_RUNTIME_DIR", "WAYLAND_DISPLAY", "WAYLAND_SOCKET")
                .anyMatch(name -> !System.getenv().getOrDefault(name, "").isEmpty());
    }

    private static String lastError() {
        return String.valueOf(SDL_GetError());
    }
}
