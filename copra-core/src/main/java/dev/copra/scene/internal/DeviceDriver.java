package dev.copra.scene.internal;

import dev.copra.math.internal.GameThread;
import dev.copra.math.internal.Require;
import dev.copra.platform.internal.Hardware;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.scene.Device;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Passes a game's wishes on to the hardware, and keeps the hardware still while the game is in the background. */
public final class DeviceDriver implements Device {
    /** The longest that browsers allow. It also catches milliseconds given for seconds. */
    private static final float MAX_VIBRATION_SECONDS = 10;

    private static final int MAX_OFFSET_MINUTES = 18 * 60;

    private final GameThread thread;
    private final Hardware hardware;
    private boolean accelerometerWanted;
    private boolean accelerometerRunning;
    private boolean mayBeVibrating;
    private boolean suspended;
    private PlatformEvent.Clock clock = new PlatformEvent.Clock(0, 0);

    /** Made on demand, so that java.time stays out of the web build of a game that never asks. */
    private @Nullable OffsetDateTime dateTime;

    DeviceDriver(GameThread thread, Hardware hardware) {
        this.thread = thread;
        this.hardware = hardware;
    }

    @Override
    public OffsetDateTime dateTime() {
        thread.check();
        if (dateTime == null) {
            int minutes = Math.max(-MAX_OFFSET_MINUTES, Math.min(clock.offsetMinutes(), MAX_OFFSET_MINUTES));
            ZoneOffset offset = ZoneOffset.ofTotalSeconds(minutes * 60);
            dateTime = OffsetDateTime.of(LocalDateTime.ofEpochSecond(clock.epochMinute() * 60L, 0, offset), offset);
        }
        return dateTime;
    }

    public void setClock(PlatformEvent.Clock reading) {
        clock = reading;
        dateTime = null;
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
