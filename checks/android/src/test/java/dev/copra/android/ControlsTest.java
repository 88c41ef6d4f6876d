package dev.copra.android;

import static android.view.KeyEvent.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.hardware.input.InputManager;
import android.os.Vibrator;
import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.PointerIcon;
import android.view.View;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.InputConnection;
import dev.copra.checks.android.Phone;
import dev.copra.input.CursorShape;
import dev.copra.input.GamepadAxis;
import dev.copra.input.GamepadConnected;
import dev.copra.input.GamepadDisconnected;
import dev.copra.input.GamepadPressed;
import dev.copra.input.GamepadReleased;
import dev.copra.input.KeyPressed;
import dev.copra.input.MousePressed;
import dev.copra.input.MouseReleased;
import dev.copra.math.Vec2;
import dev.copra.scene.EventDispatcher;
import dev.copra.scene.FullScreenChanged;
import dev.copra.ui.Dialog;
import dev.copra.ui.TextField;
import dev.copra.ui.Toggle;
import org.junit.Before;
import org.junit.Test;
import org.robolectric.annotation.Config;
import org.robolectric.shadows.InputDeviceBuilder;
import org.robolectric.util.ReflectionHelpers;

public class ControlsTest extends ProbeTest {
    private static final int PAD = 7;

    @Before
    public void listen() {
        launch();
        inGame(director -> {
            EventDispatcher events = director.events();
            events.on(
                    GamepadConnected.class,
                    1,
                    event -> probe.note("found " + event.gamepad().player()));
            events.on(
                    GamepadDisconnected.class,
                    1,
                    event -> probe.note("lost " + event.gamepad().player()));
            events.on(GamepadPressed.class, 1, event -> probe.note("down " + event.button()));
            events.on(GamepadReleased.class, 1, event -> probe.note("up " + event.button()));
            events.on(KeyPressed.class, 1, event -> probe.note("key " + event.key()));
            events.on(MousePressed.class, 1, event -> probe.note("press " + event.button()));
            events.on(MouseReleased.class, 1, event -> probe.note("release " + event.button()));
            events.on(FullScreenChanged.class, 1, probe::note);
        });
    }

    @Test
    public void aPadsKeysAndAxesReachTheGameUntilItIsUnplugged() {
        assertThat(key(ACTION_DOWN, KEYCODE_BUTTON_B, InputDevice.SOURCE_GAMEPAD))
                .isTrue();
        key(ACTION_UP, KEYCODE_BUTTON_B, InputDevice.SOURCE_GAMEPAD);
        key(ACTION_DOWN, KEYCODE_DPAD_UP, InputDevice.SOURCE_GAMEPAD);
        key(ACTION_DOWN, KEYCODE_DPAD_DOWN, InputDevice.SOURCE_KEYBOARD);
        phone.refresh(1);
        assertThat(probe.news()).containsExactly("found 0", "down EAST", "up EAST", "down DPAD_UP", "key DOWN");

        var axes = new MotionEvent.PointerCoords();
        axes.setAxisValue(MotionEvent.AXIS_Y, -1);
        axes.setAxisValue(MotionEvent.AXIS_GAS, 1);
        axes.setAxisValue(MotionEvent.AXIS_HAT_X, -1);
        phone.view().onGenericMotionEvent(motion(MotionEvent.ACTION_MOVE, InputDevice.SOURCE_JOYSTICK, axes, 0));
        phone.refresh(1);
        assertThat(probe.news()).containsExactly("down LEFT_STICK_UP", "down RIGHT_TRIGGER", "down DPAD_LEFT");
        float y = askGame(director -> director.gamepads().player(0).axis(GamepadAxis.LEFT_Y));
        assertThat(y).isEqualTo(1);

        AndroidGame game = ReflectionHelpers.getField(phone.view(), "game");
        game.gamepads.onInputDeviceRemoved(PAD);
        phone.refresh(1);
        assertThat(probe.news())
                .containsExactly("up RIGHT_TRIGGER", "up DPAD_UP", "up DPAD_LEFT", "up LEFT_STICK_UP", "lost 0");
    }

    @Test
    @Config(sdk = 35) // Robolectric can make a device only on recent versions.
    public void aPadRumblesUntilItIsToldToStopOrTheGameIsLeft() {
        Vibrator motor = phone.activity().getSystemService(Vibrator.class);
        InputDevice device = InputDeviceBuilder.newBuilder().setId(PAD).build();
        ReflectionHelpers.setField(device, "mVibrator", motor);
        shadowOf(phone.activity().getSystemService(InputManager.class)).addInputDevice(device);
        key(ACTION_DOWN, KEYCODE_BUTTON_A, InputDevice.SOURCE_GAMEPAD);
        phone.refresh(1);

        inGame(director -> director.gamepads().player(0).rumble(0.2f, 0.6f, 2));
        assertThat(shadowOf(motor).isVibrating()).isTrue();
        assertThat(shadowOf(motor).getMilliseconds()).isEqualTo(2000);
        inGame(director -> director.gamepads().player(0).rumble(0, 0, 2));
        assertThat(shadowOf(motor).isVibrating()).isFalse();

        inGame(director -> director.gamepads().player(0).rumble(1, 0, 2));
        assertThat(shadowOf(motor).isVibrating()).isTrue();
        phone.pressHome();
        assertThat(shadowOf(motor).isVibrating()).isFalse();
    }

    @Test
    public void aFormIsFilledInByFingerSoftKeyboardAndPad() {
        inGame(director -> director.post(() -> {
            var name = new TextField().onSubmit(text -> probe.note("name " + text));
            new Dialog("", name, new Toggle("Sound", false).onChange(on -> probe.note("sound " + on)))
                    .onDismiss(() -> probe.note("dismissed"))
                    .open(director.getRunningScene());
            name.stopEditing();
        }));
        phone.refresh(2);
        Vec2 middle = askGame(director -> {
            TextField name =
                    director.getRunningScene().getDescendants(TextField.class).get(0);
            return name.convertToWorldSpace(name.getWidth() / 2, name.getHeight() / 2);
        });
        phone.tap(middle.x(), Phone.HEIGHT - middle.y());
        phone.refresh(2);
        InputConnection keyboard = phone.view().onCreateInputConnection(new EditorInfo());
        keyboard.setComposingText("ming", 1);
        keyboard.commitText("明", 1);
        keyboard.performEditorAction(EditorInfo.IME_ACTION_DONE);
        phone.refresh(2);
        assertThat(phone.view().onCheckIsTextEditor()).isFalse();

        for (int code : new int[] {KEYCODE_DPAD_DOWN, KEYCODE_BUTTON_A, KEYCODE_BUTTON_B}) {
            key(ACTION_DOWN, code, InputDevice.SOURCE_GAMEPAD);
            key(ACTION_UP, code, InputDevice.SOURCE_GAMEPAD);
            phone.refresh(1);
        }
        assertThat(probe.news()).containsSubsequence("name 明", "sound true", "dismissed");
    }

    @Test
    public void aMouseHasButtonsAndACursor() {
        var at = new MotionEvent.PointerCoords();
        int mouse = InputDevice.SOURCE_MOUSE;
        phone.view().onTouchEvent(motion(MotionEvent.ACTION_DOWN, mouse, at, MotionEvent.BUTTON_SECONDARY));
        phone.view().onTouchEvent(motion(MotionEvent.ACTION_UP, mouse, at, 0));
        inGame(director -> director.window().setCursor(CursorShape.HAND));
        phone.refresh(1);
        assertThat(probe.news()).containsExactly("press RIGHT", "release RIGHT");
        assertThat(phone.view().getPointerIcon().getType()).isEqualTo(PointerIcon.TYPE_HAND);

        inGame(director -> director.window().setCursor("sparkle.png", 1, 0));
        phone.refresh(1);
        assertThat(phone.view().getPointerIcon().getType()).isEqualTo(PointerIcon.TYPE_CUSTOM);
    }

    @Test
    @Config(sdk = 26)
    @SuppressWarnings("deprecation") // This is the old way.
    public void theBarsStayOnceTheGameHasAskedForThem() {
        inGame(director -> director.window().setFullScreen(false));
        phone.refresh(2);
        assertThat(probe.news()).containsExactly(new FullScreenChanged(false));

        phone.controller().windowFocusChanged(false).windowFocusChanged(true);
        int flags = phone.activity().getWindow().getDecorView().getSystemUiVisibility();
        assertThat(flags & View.SYSTEM_UI_FLAG_HIDE_NAVIGATION).isZero();
    }

    private boolean key(int action, int code, int source) {
        return phone.activity().dispatchKeyEvent(new KeyEvent(0, 0, action, code, 0, 0, PAD, 0, 0, source));
    }

    private static MotionEvent motion(int action, int source, MotionEvent.PointerCoords axes, int buttons) {
        MotionEvent.PointerProperties[] pointers = {new MotionEvent.PointerProperties()};
        pointers[0].id = 0;
        MotionEvent.PointerCoords[] coords = {axes};
        return MotionEvent.obtain(0, 0, action, 1, pointers, coords, 0, buttons, 1, 1, PAD, 0, source, 0);
    }
}
