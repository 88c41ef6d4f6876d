package dev.copra.scene;

import dev.copra.input.Acceleration;
import dev.copra.scene.internal.DeviceDriver;
import java.time.OffsetDateTime;

/** The clock, the accelerometer and the vibration motor. Where a part is missing, its calls do no harm. */
public sealed interface Device permits DeviceDriver {
    /**
     * Returns the date and time of day on the player's clock, to the minute, with the offset of the player's zone. Use it
     * in place of the system's clock, which a replay or a test cannot set. It changes only between frames, and goes back
     * if the player sets the clock back. Asking in every frame allocates nothing.
     */
    OffsetDateTime dateTime();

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
