package dev.copra.android;

import static android.view.MotionEvent.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.graphics.Insets;
import android.hardware.Sensor;
import android.hardware.SensorManager;
import android.os.Vibrator;
import android.view.KeyEvent;
import android.view.Surface;
import android.view.View;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import android.view.WindowManager;
import dev.copra.checks.android.Phone.Pointer;
import dev.copra.input.Acceleration;
import dev.copra.input.Key;
import dev.copra.input.KeyPressed;
import dev.copra.input.KeyReleased;
import dev.copra.input.MouseMoved;
import dev.copra.input.MouseScrolled;
import dev.copra.input.TextTyped;
import dev.copra.math.Rect;
import dev.copra.scene.AppEvent;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.Before;
import org.junit.Test;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Config;
import org.robolectric.shadows.SensorEventBuilder;
import org.robolectric.shadows.ShadowSensor;
import org.robolectric.shadows.ShadowSensorManager;

public class InputTest extends ProbeTest {
    private static final int SECOND_POINTER = 1 << ACTION_POINTER_INDEX_SHIFT;

    private final Sensor accelerometer = ShadowSensor.newInstance(Sensor.TYPE_ACCELEROMETER);
    private ShadowSensorManager sensors;

    @Before
    public void listen() {
        sensors = shadowOf(RuntimeEnvironment.getApplication().getSystemService(SensorManager.class));
        sensors.addSensor(accelerometer);
        launch();
        inGame(director -> {
            director.events()
                    .onTouches(
                            1,
                            (phase, touches) -> probe.note(phase
                                    + touches.stream()
                                            .map(touch ->
                                                    " " + touch.index() + ":" + (int) touch.x() + "," + (int) touch.y())
                                            .collect(Collectors.joining())));
            for (Class<?> type : List.of(
                    KeyPressed.class,
                    KeyReleased.class,
                    TextTyped.class,
                    MouseMoved.class,
                    MouseScrolled.class,
                    Acceleration.class)) {
                director.events().on(type, 1, probe::note);
            }
        });
    }

    @Test
    public void fingersKeepTheirIdentityWhenAnEarlierOneLifts() {
        phone.touch(ACTION_DOWN, 0, new Pointer(3, 10, 60));
        phone.touch(ACTION_POINTER_DOWN | SECOND_POINTER, 0, new Pointer(3, 10, 60), new Pointer(7, 200, 160));
        phone.touch(ACTION_MOVE, 0, new Pointer(3, 20, 60), new Pointer(7, 210, 160));
        phone.touch(ACTION_POINTER_UP, 0, new Pointer(3, 20, 60), new Pointer(7, 210, 160));
        phone.touch(ACTION_UP, 0, new Pointer(7, 220, 160));
        assertThat(probe.news()).as("before the game thread has run").isEmpty();
        phone.refresh(1);

        assertThat(probe.news())
                .containsExactly(
                        "BEGAN 0:10,300",
                        "BEGAN 1:200,200",
                        "MOVED 0:20,300 1:210,200",
                        "ENDED 0:20,300",
                        "ENDED 1:220,200");
    }

    @Test
    public void aPalmOrASystemGestureCancelsTouches() {
        Pointer[] both = {new Pointer(0, 10, 60), new Pointer(1, 20, 60)};
        phone.touch(ACTION_DOWN, 0, both[0]);
        phone.touch(ACTION_POINTER_DOWN | SECOND_POINTER, 0, both);
        phone.touch(ACTION_POINTER_UP | SECOND_POINTER, FLAG_CANCELED, both);
        phone.touch(ACTION_CANCEL, 0, both[0]);
        phone.refresh(1);

        assertThat(probe.news()).endsWith("CANCELLED 1:20,300", "CANCELLED 0:10,300");
    }

    @Test
    public void everythingArrivesInOrderEvenIfNoFrameFollows() {
        phone.touch(ACTION_DOWN, 0, new Pointer(0, 10, 60));
        key(KeyEvent.ACTION_DOWN, KeyEvent.KEYCODE_MENU);
        phone.pressHome();

        assertThat(probe.news())
                .containsExactly(
                        "BEGAN 0:10,300",
                        new KeyPressed(Key.MENU, false),
                        "CANCELLED 0:10,300",
                        new KeyReleased(Key.MENU, true),
                        AppEvent.FOCUS_LOST,
                        AppEvent.ENTERED_BACKGROUND);
    }

    @Test
    public void keysTypeAndRepeatButVolumeIsTheSystems() {
        assertThat(key(KeyEvent.ACTION_DOWN, KeyEvent.KEYCODE_Z)).isTrue();
        key(KeyEvent.ACTION_DOWN, KeyEvent.KEYCODE_DPAD_LEFT);
        key(KeyEvent.ACTION_DOWN, KeyEvent.KEYCODE_DPAD_LEFT);
        key(KeyEvent.ACTION_UP, KeyEvent.KEYCODE_DPAD_LEFT);
        assertThat(phone.view().dispatchKeyEvent(new KeyEvent(KeyEvent.ACTION_DOWN, KeyEvent.KEYCODE_VOLUME_UP)))
                .isFalse();
        phone.refresh(1);

        assertThat(probe.news())
                .containsExactly(
                        new KeyPressed(Key.Z, false),
                        new TextTyped("z"),
                        new KeyPressed(Key.LEFT, false),
                        new KeyPressed(Key.LEFT, true),
                        new KeyReleased(Key.LEFT, false));
    }

    @Test
    @Config(sdk = 35)
    public void everyKeyHasACode() {
        assertThat(IntStream.rangeClosed(0, KeyEvent.getMaxKeyCode())
                        .mapToObj(KeyCodes::keyOf)
                        .filter(Objects::nonNull))
                .containsAll(EnumSet.complementOf(EnumSet.of(Key.BACK)));
        assertThat(IntStream.of(KeyEvent.KEYCODE_9, KeyEvent.KEYCODE_F12, KeyEvent.KEYCODE_NUMPAD_9)
                        .mapToObj(KeyCodes::keyOf))
                .containsExactly(Key.DIGIT_9, Key.F12, Key.NUMPAD_9);
    }

    @Test
    @Config(sdk = 26)
    public void theBackKeyGoesToTheGame() {
        key(KeyEvent.ACTION_DOWN, KeyEvent.KEYCODE_BACK);
        phone.activity().dispatchKeyEvent(new KeyEvent(KeyEvent.ACTION_UP, KeyEvent.KEYCODE_BACK));
        assertOneBackPress();
    }

    @Test
    @Config(sdk = 35)
    public void theBackGestureGoesToTheGame() {
        phone.view()
                .getViewRootImpl()
                .getOnBackInvokedDispatcher()
                .getTopCallback()
                .onBackInvoked();
        assertOneBackPress();
    }

    @Test
    public void aMouseHoversAndScrolls() {
        phone.mouse(ACTION_HOVER_MOVE, 30, 60, 0);
        phone.mouse(ACTION_SCROLL, 30, 60, 2);
        phone.refresh(1);

        assertThat(probe.news()).containsExactly(new MouseMoved(30, 300), new MouseScrolled(30, 300, 0, 2));
    }

    @Test
    public void gravityPointsDownTheScreenHoweverThePhoneIsTurned() {
        inGame(director -> director.device().setAccelerometerEnabled(true));
        // The edge that is uppermost reads positive. A picture turned by 90 degrees has the right edge uppermost.
        sense(Surface.ROTATION_0, 0.5f, 1);
        sense(Surface.ROTATION_90, 1, -0.5f);
        sense(Surface.ROTATION_180, -0.5f, -1);
        sense(Surface.ROTATION_270, -1, 0.5f);

        assertThat(probe.news()).hasSize(4).containsOnly(new Acceleration(-0.5f, -1, -0.25f));
        assertThat(phone.view().getKeepScreenOn()).isTrue();
    }

    @Test
    public void theSensorRestsUnlessItIsWantedAndTheGameIsShown() {
        assertThat(sensors.getListeners()).isEmpty();
        inGame(director -> director.device().setAccelerometerEnabled(true));
        assertThat(sensors.getListeners()).hasSize(1);
        phone.pressHome();
        assertThat(sensors.getListeners()).isEmpty();
        phone.returnToGame();
        assertThat(sensors.getListeners()).hasSize(1);
    }

    @Test
    public void aVibrationStopsOnAPause() {
        var motor = shadowOf(phone.activity().getSystemService(Vibrator.class));
        inGame(director -> director.device().vibrate(1.5f));
        assertThat(motor.isVibrating()).isTrue();
        assertThat(motor.getMilliseconds()).isEqualTo(1500);

        phone.controller().pause();

        assertThat(motor.isVibrating()).isFalse();
    }

    @Test
    @Config(sdk = 35)
    public void theBarsAreHiddenAndACutoutShrinksTheSafeArea() {
        WindowInsetsController bars = phone.activity().getWindow().getInsetsController();
        assertThat(bars.getRequestedVisibleTypes() & WindowInsets.Type.systemBars())
                .isZero();
        assertThat(bars.getSystemBarsBehavior())
                .isEqualTo(WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);
        assertThat(phone.activity().getWindow().getAttributes().layoutInDisplayCutoutMode)
                .isEqualTo(WindowManager.LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_ALWAYS);

        assertSafeAreaAfter(new WindowInsets.Builder()
                .setInsets(WindowInsets.Type.displayCutout(), Insets.of(40, 0, 0, 0))
                .setInsets(WindowInsets.Type.navigationBars(), Insets.of(0, 0, 0, 20))
                .build());
    }

    @Test
    @Config(sdk = 26)
    @SuppressWarnings("deprecation") // This is the old way.
    public void theBarsAreHiddenAgainWhenTheFocusReturns() {
        View window = phone.activity().getWindow().getDecorView();
        window.setSystemUiVisibility(0);
        phone.controller().windowFocusChanged(false).windowFocusChanged(true);
        phone.refresh(2);

        int immersive = View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION
                | View.SYSTEM_UI_FLAG_FULLSCREEN;
        assertThat(window.getSystemUiVisibility() & immersive).isEqualTo(immersive);
        assertSafeAreaAfter(new WindowInsets(new android.graphics.Rect(40, 0, 0, 20)));
    }

    private void assertSafeAreaAfter(WindowInsets insets) {
        phone.refresh(2);
        phone.view().dispatchApplyWindowInsets(insets);
        phone.refresh(1);
        Rect safe = askGame(director -> director.view().getSafeArea());
        assertThat(safe).isEqualTo(new Rect(40, 20, 600, 340));
    }

    private void assertOneBackPress() {
        phone.refresh(1);
        assertThat(probe.news()).containsExactly(new KeyPressed(Key.BACK, false), new KeyReleased(Key.BACK, false));
        assertThat(phone.activity().isFinishing()).isFalse();
    }

    private void sense(int rotation, float x, float y) {
        shadowOf(phone.view().getDisplay()).setRotation(rotation);
        phone.refresh(1);
        float g = SensorManager.GRAVITY_EARTH;
        sensors.sendSensorEventToListeners(
                SensorEventBuilder.newBuilder(accelerometer, new float[] {x * g, y * g, g / 4})
                        .build());
        phone.refresh(1);
    }

    private boolean key(int action, int code) {
        return phone.activity().dispatchKeyEvent(new KeyEvent(action, code));
    }
}
