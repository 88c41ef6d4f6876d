package dev.copra.desktop.internal;

import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.sdl.SDLHints.*;
import static org.lwjgl.sdl.SDLTimer.SDL_DelayNS;
import static org.lwjgl.sdl.SDLVideo.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.copra.app.GameConfig;
import dev.copra.platform.internal.Display;
import dev.copra.platform.internal.Hardware;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.PlatformEvent.FullScreen;
import dev.copra.platform.internal.PlatformEvent.Lifecycle;
import dev.copra.platform.internal.PlatformEvent.Resize;
import java.nio.IntBuffer;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.sdl.SDL_DisplayMode;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_EventFilter;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.sdl.SDL_WindowEvent;
import org.lwjgl.system.MemoryStack;

/** The game's window. Its GL context is current from when it opens. */
final class SdlWindow implements Window, AutoCloseable {
    /** What SDL settles for, without failing, when it finds no screen. */
    private static final Set<String> DRIVERS_WITHOUT_A_SCREEN = Set.of("offscreen", "dummy", "evdev");

    /** Room for a title bar, at a display scale of 1. Its real height is not known until the window is shown. */
    private static final int TITLE_BAR = 40;

    /** Sleeping overshoots, so the last stretch of a wait is spun. */
    private static final long SPIN_NANOS = 250_000;

    final SdlText text;

    private final SdlContext context;
    private final long window;
    private final boolean vsync;
    private final long backgroundFlags;
    private final @Nullable X11Clicks x11Clicks;
    private final SdlGamepads gamepads = new SdlGamepads();
    private final SdlCursors cursors = new SdlCursors();
    private final SDL_Event event = SDL_Event.create();
    private final SDL_EventFilter watch = SDL_EventFilter.create((unused, address) -> watch(address));

    private @Nullable Listener listener;
    private @Nullable SdlInput input;
    private @Nullable Throwable liveRedrawFailure;
    private Resize size = new Resize(0, 0, 0);
    private boolean inBackground;
    private boolean fullScreen;
    private boolean hasShownFrame;

    private SdlWindow(SdlContext context) {
        this.context = context;
        window = context.window();
        text = new SdlText(window);
        vsync = SDL_GL_SetSwapInterval(1);
        // Wayland never tells a window that it is minimised, only that nobody can see it.
        long unseen = "wayland".equals(SDL_GetCurrentVideoDriver()) ? SDL_WINDOW_OCCLUDED : 0;
        backgroundFlags = SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN | unseen;
        x11Clicks = "x11".equals(SDL_GetCurrentVideoDriver()) ? new X11Clicks() : null;
    }

    /** Returns null if there is no screen to show a window on. */
    static @Nullable SdlWindow openOnScreen(GameConfig config) {
        SDL_SetHint(SDL_HINT_APP_NAME, config.title());
        SDL_SetHint(SDL_HINT_APP_ID, config.id());
        if (!SdlContext.startVideo()) {
            return null;
        }
        try {
            return DRIVERS_WITHOUT_A_SCREEN.contains(SDL_GetCurrentVideoDriver()) ? null : open(config);
        } finally {
            SdlContext.stopVideo();
        }
    }

    /** Opens with whichever video driver is running. */
    static SdlWindow open(GameConfig config) {
        int display = SDL_GetPrimaryDisplay();
        float scale = initialScale(config, display);
        SdlContext context = SdlContext.create(
                config.title(),
                Math.max(1, Math.round(config.windowWidth() * scale)),
                Math.max(1, Math.round(config.windowHeight() * scale)),
                SDL_WINDOW_HIGH_PIXEL_DENSITY | (config.isResizable() ? SDL_WINDOW_RESIZABLE : 0));
        try {
            Lwjgl.bindCurrentContext();
            SDL_SetWindowPosition(context.window(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
            return new SdlWindow(context);
        } catch (RuntimeException e) {
            context.close();
            throw e;
        }
    }

    /** The size that was last reported. */
    Resize size() {
        return size;
    }

    /** Asks for the size in pixels that a recording says the recorded window had. A window manager may refuse. */
    void follow(PlatformEvent event) {
        if (event instanceof Resize wanted && listener != null) {
            float reported = SDL_GetWindowPixelDensity(window);
            float pixelsPerUnit = reported > 0 ? reported : 1;
            SDL_SetWindowSize(
                    window, Math.round(wanted.width() / pixelsPerUnit), Math.round(wanted.height() / pixelsPerUnit));
            SDL_SyncWindow(window);
            reportState(listener);
        }
    }

    Display display(DoubleConsumer frameInterval) {
        return new SdlDisplay(window, cursors, frameInterval);
    }

    Hardware hardware() {
        return gamepads;
    }

    @Override
    public void show(Listener listener) {
        this.listener = listener;
        input = new SdlInput(window, gamepads, listener::onEvent);
        SDL_ShowWindow(window);
        text.reportTo(listener::onEvent);
        SDL_AddEventWatch(watch, NULL);
        reportState(listener);
        reportDisplay(listener);
    }

    @Override
    public void pumpEvents(long timeout) {
        if (listener == null || input == null) {
            throw new IllegalStateException("The window has not been shown.");
        }
        int millis = (int) ((timeout + 999_999) / 1_000_000);
        for (boolean any = SDL_WaitEventTimeout(event, millis); any; any = SDL_PollEvent(event)) {
            if (!input.translate(event)) {
                handleWindowEvent(event.type(), listener);
            }
            text.follow(event);
        }
        input.flush();
        if (liveRedrawFailure != null) {
            SdlWindow.<RuntimeException>rethrow(liveRedrawFailure);
        }
    }

    @Override
    public long now() {
        return System.nanoTime();
    }

    @Override
    public void holdUntil(long deadline) {
        GL33C.glFlush();
        for (long left; (left = deadline - now()) > 0; ) {
            if (left > SPIN_NANOS) {
                // Finer than parking, which on Windows wakes only on a tick of the system timer.
                SDL_DelayNS(left - SPIN_NANOS);
            } else {
                Thread.onSpinWait();
            }
        }
    }

    @Override
    public void swap() {
        SDL_GL_SwapWindow(window);
        if (!hasShownFrame && input != null) {
            hasShownFrame = true;
            gamepads.start();
            input.reportLayout();
        }
    }

    @Override
    public void close() {
        SDL_RemoveEventWatch(watch, NULL);
        watch.free();
        if (x11Clicks != null) {
            x11Clicks.close();
        }
        gamepads.close();
        cursors.close();
        context.close();
    }

    /**
     * Window units for each unit of the configured size: the display's scale where window units are pixels, and less if
     * the window would not fit the screen.
     */
    private static float initialScale(GameConfig config, int display) {
        float reported = SDL_GetDisplayContentScale(display);
        float scale = reported > 0 ? reported : 1;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_Rect usable = SDL_Rect.malloc(stack);
            if (!SDL_GetDisplayUsableBounds(display, usable)) {
                return scale;
            }
            float fitsWidth = (float) usable.w() / config.windowWidth();
            float fitsHeight = (usable.h() - TITLE_BAR * scale) / config.windowHeight();
            return Math.min(scale, Math.min(fitsWidth, fitsHeight));
        }
    }

    private void handleWindowEvent(int type, Listener listener) {
        switch (type) {
            case SDL_EVENT_QUIT, SDL_EVENT_WINDOW_CLOSE_REQUESTED -> listener.onEvent(Lifecycle.QUIT);
            case SDL_EVENT_WINDOW_FOCUS_LOST -> listener.onEvent(Lifecycle.FOCUS_LOST);
            case SDL_EVENT_WINDOW_FOCUS_GAINED -> {
                listener.onEvent(Lifecycle.FOCUS_GAINED);
                reportDisplay(listener); // Some drivers drop vsync while a window is covered.
            }
            case SDL_EVENT_WINDOW_DISPLAY_CHANGED, SDL_EVENT_DISPLAY_CURRENT_MODE_CHANGED -> reportDisplay(listener);
            default -> {
                if (type >= SDL_EVENT_WINDOW_FIRST && type <= SDL_EVENT_WINDOW_LAST) {
                    reportState(listener);
                }
            }
        }
    }

    /** Reads the state rather than trusting the events, whose number and order differ from system to system. */
    private void reportState(Listener listener) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer width = stack.callocInt(1);
            IntBuffer height = stack.callocInt(1);
            SDL_GetWindowSizeInPixels(window, width, height);
            float density = SDL_GetWindowDisplayScale(window);
            var current = new Resize(Math.max(1, width.get(0)), Math.max(1, height.get(0)), density > 0 ? density : 1);
            if (!current.equals(size)) {
                size = current;
                listener.onEvent(current);
            }
        }
        if (((SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0) != fullScreen) {
            fullScreen = !fullScreen;
            listener.onEvent(new FullScreen(fullScreen));
        }
        boolean unseen = (SDL_GetWindowFlags(window) & backgroundFlags) != 0;
        if (unseen != inBackground) {
            inBackground = unseen;
            listener.onEvent(unseen ? Lifecycle.BACKGROUND : Lifecycle.FOREGROUND);
        }
    }

    private void reportDisplay(Listener listener) {
        SDL_DisplayMode mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(window));
        listener.onDisplay(mode == null ? 0 : mode.refresh_rate(), vsync);
    }

    /** SDL calls this as each event arises, even while Windows or macOS keeps the pump from returning during a drag. */
    private boolean watch(long address) {
        boolean live = SDL_Event.ntype(address) == SDL_EVENT_WINDOW_EXPOSED && SDL_WindowEvent.ndata1(address) == 1;
        if (live && listener != null && liveRedrawFailure == null) {
            try {
                reportState(listener);
                listener.onLiveRedraw();
            } catch (Throwable failure) {
                liveRedrawFailure = failure; // It cannot pass through the native frames below.
            }
        }
        return true;
    }

    /** Throws even a checked exception as it is: games in other JVM languages throw them freely. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void rethrow(Throwable failure) throws T {
        throw (T) failure;
    }
}
