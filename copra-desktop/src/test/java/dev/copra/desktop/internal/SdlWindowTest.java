package dev.copra.desktop.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.sdl.SDLGamepad.*;
import static org.lwjgl.sdl.SDLHints.*;
import static org.lwjgl.sdl.SDLInit.*;
import static org.lwjgl.sdl.SDLMouse.*;
import static org.lwjgl.sdl.SDLTouch.*;
import static org.lwjgl.sdl.SDLVideo.*;

import dev.copra.app.GameConfig;
import dev.copra.input.CursorShape;
import dev.copra.input.GamepadAxis;
import dev.copra.input.GamepadButton;
import dev.copra.input.Key;
import dev.copra.input.TouchPhase;
import dev.copra.platform.internal.CursorPicture;
import dev.copra.platform.internal.Display;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.PlatformEvent.Finger;
import dev.copra.platform.internal.PlatformEvent.FullScreen;
import dev.copra.platform.internal.PlatformEvent.KeyLayout;
import dev.copra.platform.internal.PlatformEvent.Lifecycle;
import dev.copra.platform.internal.PlatformEvent.PadAdded;
import dev.copra.platform.internal.PlatformEvent.PadAxis;
import dev.copra.platform.internal.PlatformEvent.PadButton;
import dev.copra.platform.internal.PlatformEvent.PadRemoved;
import dev.copra.platform.internal.PlatformEvent.Resize;
import dev.copra.platform.internal.PlatformEvent.Touches;
import dev.copra.platform.internal.Raster;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.lwjgl.sdl.SDLSurface;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_Surface;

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
    void theHintThatMacOsReadsAtTheStartIsSetByThen() {
        SDL_ResetHint(SDL_HINT_MAC_PRESS_AND_HOLD);

        SdlContext.startVideo();
        SdlContext.stopVideo();

        assertThat(SDL_GetHint(SDL_HINT_MAC_PRESS_AND_HOLD)).isEqualTo("0");
    }

    @Test
    void aCursorsSurfaceOwnsItsPixels() {
        byte[] rgba = {1, 2, 3, 4, 5, 6, 7, 8};

        SDL_Surface surface = SdlCursors.surfaceOf(new Raster(1, 2, rgba));

        assertThat(surface.flags() & SDLSurface.SDL_SURFACE_PREALLOCATED).isZero();
        assertThat(surface.pixels().get(surface.pitch())).isEqualTo(rgba[4]);
        SDLSurface.SDL_DestroySurface(surface);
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

    @Test
    void padsAreLookedForOnlyAfterTheFirstFrameAndThenComeAndGo() {
        assertThat(SDL_WasInit(SDL_INIT_GAMEPAD)).isZero();
        // No window has the focus under this driver.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        window.swap();
        assertThat(((KeyLayout) heard.get(0)).characters()).containsEntry(Key.Q, "q");

        var pad = new VirtualJoystick();
        try (pad) {
            assertThat(pump()).contains(new PadAdded(pad.id, "Test pad", 0, true));
            pad.press(SDL_GAMEPAD_BUTTON_EAST);
            pad.move(SDL_GAMEPAD_AXIS_LEFTY, Short.MIN_VALUE);
            pad.move(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, Short.MAX_VALUE);
            assertThat(pump())
                    .contains(
                            new PadButton(pad.id, GamepadButton.EAST, true),
                            new PadAxis(pad.id, GamepadAxis.LEFT_Y, 1),
                            new PadAxis(pad.id, GamepadAxis.RIGHT_TRIGGER, 1));

            window.hardware().rumble(pad.id, 1, 0.25f, 5000);
            window.hardware().rumble(pad.id, 0, 0, 0);
            assertThat(pad.rumbles).containsExactly("65535 16384", "0 0");
        }
        assertThat(pump()).contains(new PadRemoved(pad.id));
    }

    @Test
    void theCursorChangesAndTheFullScreenIsReported() {
        Display display = window.display(seconds -> {});
        display.setCursor(CursorShape.HIDDEN);
        assertThat(SDL_CursorVisible()).isFalse();
        long before = SDL_GetCursor();
        display.setCursor(new CursorPicture("dot.png", new Raster(4, 4, new byte[64]), 2, 1, 1));
        assertThat(SDL_CursorVisible()).isTrue();
        assertThat(SDL_GetCursor()).isNotEqualTo(before);

        display.setFullScreen(true);
        assertThat(pump()).containsOnlyOnce(new FullScreen(true));
        display.setFullScreen(false);
        assertThat(pump()).containsOnlyOnce(new FullScreen(false));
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
