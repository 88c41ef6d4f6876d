package dev.copra.scene.internal;

import dev.copra.math.internal.GameThread;
import dev.copra.math.internal.Require;
import dev.copra.platform.Hardware;
import dev.copra.scene.Device;

/** Passes a game's wishes on to the hardware, and keeps the hardware still while the game is in the background. */
public final class DeviceDriver implements Device {
    /** The longest that browsers allow. It also catches milliseconds given for seconds. */
    private static final float MAX_VIBRATION_SECONDS = 10;

    private final GameThread thread;
    private final Hardware hardware;
    private boolean accelerometerWanted;
    private boolean accelerometerRunning;
    private boolean mayBeVibrating;
    private boolean suspended;

    DeviceDriver(GameThread thread, Hardware hardware) {
        this.thread = thread;
        this.hardware = hardware;
    }

    @Override
    public void setAccelerometerEnabled(boolean enabled) {
        thread.check();
        accelerometerWanted = enabled;
        switchAccelerometer();
    }

    @Override
    public boolean isAccelerometerEnabled() {
        return accelerometerWanted;
    }

    @Override
    public void vibrate(float seconds) {
        thread.check();
        Require.within(0, MAX_VIBRATION_SECONDS, seconds, "A vibration's seconds");
        if (seconds == 0) {
            stopVibrating();
        } else if (!suspended) {
            mayBeVibrating = true;
            hardware.vibrate(Math.max(1, Math.round(seconds * 1000)));
        }
    }

    public void suspend() {
        suspended = true;
        switchAccelerometer();
        stopVibrating();
    }

    public void resume() {
        suspended = false;
        switchAccelerometer();
    }

    /** Switches everything off, for the end or the restart of a game. */
    public void reset() {
        setAccelerometerEnabled(false);
        stopVibrating();
    }

    private void switchAccelerometer() {
        boolean shouldRun = accelerometerWanted && !suspended;
        if (shouldRun != accelerometerRunning) {
            accelerometerRunning = shouldRun;
            hardware.setAccelerometerEnabled(shouldRun);
        }
    }

    private void stopVibrating() {
        if (mayBeVibrating) {
            mayBeVibrating = false;
            hardware.vibrate(0);
        }
    }
}
