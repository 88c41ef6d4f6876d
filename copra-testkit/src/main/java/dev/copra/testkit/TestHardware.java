package dev.copra.testkit;

import dev.copra.platform.Hardware;
import java.util.ArrayList;
import java.util.List;

/** Hardware that only notes what it was asked to do. */
final class TestHardware implements Hardware {
    private final List<Float> vibrations = new ArrayList<>();
    private boolean accelerometerEnabled;

    List<Float> vibrations() {
        return List.copyOf(vibrations);
    }

    boolean isAccelerometerEnabled() {
        return accelerometerEnabled;
    }

    @Override
    public void setAccelerometerEnabled(boolean enabled) {
        accelerometerEnabled = enabled;
    }

    @Override
    public void vibrate(int milliseconds) {
        if (milliseconds > 0) {
            vibrations.add(milliseconds / 1000f);
        }
    }
}
