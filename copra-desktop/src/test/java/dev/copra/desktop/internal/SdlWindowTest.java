package dev.copra.desktop.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.sdl.SDLHints.*;
import static org.lwjgl.sdl.SDLMouse.SDL_BUTTON_LEFT;
import static org.lwjgl.sdl.SDLTouch.*;
import static org.lwjgl.sdl.SDLVideo.*;

import dev.copra.app.GameConfig;
import dev.copra.input.TouchPhase;
import dev.copra.platform.PlatformEvent;
import dev.copra.platform.PlatformEvent.Finger;
import dev.copra.platform.PlatformEvent.Lifecycle;
import dev.copra.platform.PlatformEvent.Resize;
import dev.copra.platform.PlatformEvent.Touches;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.lwjgl.sdl.SDL_Event;

/** What X11 tools cannot produce, such as fingers and a blocking drag, pushed into SDL's own queue. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "SDL's offscreen driver needs EGL")
class SdlWindowTest implements Window.Listener {
    private static final long SCREEN = 0;

    private final List<Object> heard = new ArrayList<>();
    private Runnable liveRedraw = () -> heard.add("redraw");
    private SdlWindow window;

    @Override
    public void onEvent(PlatformEvent event) {
        heard.add(event);
    }

    @Override
    public void onDisplay(double hertz, boolean vsync) {
        heard.add("display");
    }

    @Override
    public void onLiveRedraw() {
        liveRedraw.run();
    }

    @BeforeEach
    void open() {
        SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
        assertThat(SdlContext.startVideo()).isTrue();
        window = SdlWindow.open(new GameConfig("Test", 400, 200));
        window.show(this);
        assertThat(heard).containsExactly(new Resize(400, 200, 1), "display");
        pump();
        heard.clear();
    }

    @AfterEach
    void close() {
        window.close();
        SdlContext.stopVideo();
        SDL_ResetHint(SDL_HINT_VIDEO_DRIVER);
    }

    @Test
    void aDriverWithoutAScreenIsNoDisplay() {
        assertThat(SdlWindow.openOnScreen(new GameConfig("Test", 400, 200))).isNull();
    }

    @Test
    void fingersThatChangeTogetherArriveTogetherInPixels() {
        finger(SDL_EVENT_FINGER_DOWN, SCREEN, 1, 0.25f, 0.5f);
        finger(SDL_EVENT_FINGER_DOWN, SCREEN, 2, 1, 1);
        finger(SDL_EVENT_FINGER_MOTION, SCREEN, 1, 0.5f, 0.5f);
        finger(SDL_EVENT_FINGER_MOTION, SCREEN, 1, 0.75f, 0.5f);
        finger(SDL_EVENT_FINGER_UP, SCREEN, 1, 0.75f, 0.5f);
        push(SDL_EVENT_WINDOW_FOCUS_LOST, event -> {});
        finger(SDL_EVENT_FINGER_CANCELED, SCREEN, 2, 1, 1);

        assertThat(pump())
                .containsExactly(
                        new Touches(TouchPhase.BEGAN, List.of(new Finger(1, 100, 100), new Finger(2, 400, 200))),
                        new Touches(TouchPhase.MOVED, List.of(new Finger(1, 200, 100))),
                        new Touches(TouchPhase.MOVED, List.of(new Finger(1, 300, 100))),
                        new Touches(TouchPhase.ENDED, List.of(new Finger(1, 300, 100))),
                        Lifecycle.FOCUS_LOST,
                        new Touches(TouchPhase.CANCELLED, List.of(new Finger(2, 400, 200))));
    }

    @Test
    void imitationFingersAndClicksAreDropped() {
        finger(SDL_EVENT_FINGER_DOWN, SDL_MOUSE_TOUCHID, 1, 0.5f, 0.5f);
        push(SDL_EVENT_MOUSE_MOTION, event -> event.motion().which(SDL_TOUCH_MOUSEID));
        push(
                SDL_EVENT_MOUSE_BUTTON_DOWN,
                event -> event.button().which(SDL_TOUCH_MOUSEID).button((byte) SDL_BUTTON_LEFT));

        assertThat(pump()).isEmpty();
    }

    @Test
    void aMoveToAnotherDisplayAndACloseRequestAreReported() {
        push(SDL_EVENT_WINDOW_DISPLAY_CHANGED, event -> {});
        push(SDL_EVENT_WINDOW_CLOSE_REQUESTED, event -> {});

        assertThat(pump()).containsExactly("display", Lifecycle.QUIT);
    }

    @Test
    void aDragRedrawsAtTheNewSizeWithoutThePump() {
        SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), 500, 300);
        push(SDL_EVENT_WINDOW_EXPOSED, event -> event.window().data1(1));

        assertThat(heard).containsExactly(new Resize(500, 300, 1), "redraw");
        assertThat(pump()).hasSize(2);
    }

    @Test
    void anExceptionDuringADragComesOutOfThePump() {
        var fault = new IllegalStateException("in the game");
        liveRedraw = () -> {
            throw fault;
        };
        push(SDL_EVENT_WINDOW_EXPOSED, event -> event.window().data1(1));

        assertThatThrownBy(this::pump).isSameAs(fault);
    }

    private List<Object> pump() {
        window.pumpEvents(0);
        return heard;
    }

    private static void finger(int type, long device, long id, float x, float y) {
        push(type, event -> event.tfinger().touchID(device).fingerID(id).x(x).y(y));
    }

    private static void push(int type, Consumer<SDL_Event> details) {
        SDL_Event event = SDL_Event.create().type(type);
        details.accept(event);
        assertThat(SDL_PushEvent(event)).isTrue();
    }
}
