package dev.copra.android;

import android.content.Context;
import android.hardware.Sensor;
import android.hardware.SensorEvent;
import android.hardware.SensorEventListener;
import android.hardware.SensorManager;
import android.os.VibrationEffect;
import android.os.Vibrator;
import android.view.Surface;
import dev.copra.platform.internal.Hardware;
import dev.copra.platform.internal.PlatformEvent;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The accelerometer, whose readings arrive on the UI thread, and the vibration motor. */
final class AndroidHardware implements Hardware, SensorEventListener {
    private static final int READING_PERIOD_MICROSECONDS = 1_000_000 / 60;

    private final @Nullable SensorManager sensors;
    private final @Nullable Vibrator motor;
    private final AndroidGamepads gamepads;
    private final Consumer<PlatformEvent> inbox;
    private volatile boolean sensing;
    private int rotation = Surface.ROTATION_0;

    AndroidHardware(Context context, AndroidGamepads gamepads, Consumer<PlatformEvent> inbox) {
        sensors = context.getSystemService(SensorManager.class);
        motor = context.getSystemService(Vibrator.class);
        this.gamepads = gamepads;
        this.inbox = inbox;
    }

    /** Takes how far the picture is turned from the device's natural way up, as one of Surface's constants. */
    void setRotation(int newRotation) {
        rotation = newRotation;
    }

    boolean isSensing() {
        return sensing;
    }

    @Override
    public void setAccelerometerEnabled(boolean enabled) {
        Sensor accelerometer = sensors == null ? null : sensors.getDefaultSensor(Sensor.TYPE_ACCELEROMETER);
        if (sensors == null || accelerometer == null) {
            return;
        }
        sensing = enabled;
        if (enabled) {
            sensors.registerListener(this, accelerometer, READING_PERIOD_MICROSECONDS);
        } else {
            sensors.unregisterListener(this);
        }
    }

    @Override
    public void vibrate(int milliseconds) {
        if (motor == null || !motor.hasVibrator()) {
            return;
        }
        // Android may ignore a short vibration in favour of a longer one under way.
        motor.cancel();
        if (milliseconds > 0) {
            motor.vibrate(VibrationEffect.createOneShot(milliseconds, VibrationEffect.DEFAULT_AMPLITUDE));
        }
    }

    @Override
    public void rumble(int pad, float strong, float weak, int milliseconds) {
        gamepads.rumble(pad, strong, weak, milliseconds);
    }

    @Override
    public void onSensorChanged(SensorEvent reading) {
        // The sensor feels what holds the device up, which is the opposite of gravity.
        float x = -reading.values[0] / SensorManager.GRAVITY_EARTH;
        float y = -reading.values[1] / SensorManager.GRAVITY_EARTH;
        float z = -reading.values[2] / SensorManager.GRAVITY_EARTH;
        inbox.accept(
                switch (rotation) {
                    case Surface.ROTATION_90 -> new PlatformEvent.Tilt(-y, x, z);
                    case Surface.ROTATION_180 -> new PlatformEvent.Tilt(-x, -y, z);
                    case Surface.ROTATION_270 -> new PlatformEvent.Tilt(y, -x, z);
                    default -> new PlatformEvent.Tilt(x, y, z);
                });
    }

    @Override
    public void onAccuracyChanged(Sensor sensor, int accuracy) {}
}
