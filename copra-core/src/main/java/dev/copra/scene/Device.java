package dev.copra.scene;

import dev.copra.input.Acceleration;
import dev.copra.scene.internal.DeviceDriver;

/** The accelerometer and the vibration motor. Where there is none, as on a desktop, these calls do no harm. */
public sealed interface Device permits DeviceDriver {
    /**
     * Starts or stops {@link Acceleration} events. They are off at first, to spare the battery, and rest while the game
     * is in the background. Without an accelerometer none ever comes, so offer another way to steer too.
     */
    void setAccelerometerEnabled(boolean enabled);

    boolean isAccelerometerEnabled();

    /**
     * Vibrates, in place of any vibration under way. Going to the background stops it.
     *
     * @param seconds up to 10; 0 only stops a vibration
     */
    void vibrate(float seconds);
}
