package dev.copra.platform.internal;

/** The sensors and motors of a machine and its gamepads. No call blocks or fails: a part that is missing does nothing. */
public interface Hardware {
    /** Returns the hardware of a machine with no accelerometer and no motor. */
    static Hardware none() {
        return new Hardware() {
            @Override
            public void setAccelerometerEnabled(boolean enabled) {}

            @Override
            public void vibrate(int milliseconds) {}
        };
    }

    /**
     * Starts or stops the posting of {@link PlatformEvent.Tilt}, about 60 times a second. It is off at first. The engine
     * calls this only for a change, and switches it off in the background and when the game ends.
     */
    void setAccelerometerEnabled(boolean enabled);

    /** Runs the motor, in place of any vibration under way. With 0 it only stops it. */
    void vibrate(int milliseconds);

    /** Runs a gamepad's two motors, each from 0 to 1, in place of any rumble under way. All zeros stop them. */
    default void rumble(int pad, float strong, float weak, int milliseconds) {}
}
