package dev.copra.testkit;

import dev.copra.platform.internal.Hardware;
import dev.copra.platform.internal.PlatformEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Hardware that only notes what it was asked to do. */
final class TestHardware implements Hardware {
    private final List<Float> vibrations = new ArrayList<>();
    private final List<TestGamepad> gamepads = new ArrayList<>();
    private boolean accelerometerEnabled;

    TestGamepad connectGamepad(Consumer<PlatformEvent> game) {
        int id = gamepads.size();
        gamepads.add(new TestGamepad(id, game));
        game.accept(new PlatformEvent.PadAdded(id, "Virtual gamepad", 0, true));
        return gamepads.get(id);
    }

    List<Float> vibrations() {
        return List.copyOf(vibrations);
    }

    void forgetVibrations() {
        vibrations.clear();
    }

    boolean isAccelerometerEnabled() {
        return accelerometerEnabled;
    }

    @Override
    public void setAccelerometerEnabled(boolean enabled) {
        accelerometerEnabled = enabled;
    }

    @Override
    public void rumble(int pad, float strong, float weak, int milliseconds) {
        // After a replay, the game may know gamepads that the test has not connected.
        if (pad >= 0 && pad < gamepads.size()) {
            gamepads.get(pad).rumble(strong, weak, milliseconds);
        }
    }

    @Override
    public void vibrate(int milliseconds) {
        if (milliseconds > 0) {
            vibrations.add(milliseconds / 1000f);
        }
    }
}
