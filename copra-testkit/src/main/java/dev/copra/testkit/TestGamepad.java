package dev.copra.testkit;

import dev.copra.input.GamepadAxis;
import dev.copra.input.GamepadButton;
import dev.copra.platform.internal.PlatformEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A gamepad with motors, in a test's hands: see {@link TestGame#connectGamepad}. Values are before the dead zones. */
public final class TestGamepad {
    /** One run of the motors. A stop is all zeros. */
    public record Rumble(float strong, float weak, float seconds) {}

    private final int id;
    private final Consumer<PlatformEvent> game;
    private final List<Rumble> rumbles = new ArrayList<>();

    TestGamepad(int id, Consumer<PlatformEvent> game) {
        this.id = id;
        this.game = game;
    }

    /** Presses a button and releases it. */
    public void press(GamepadButton button) {
        down(button);
        up(button);
    }

    /** Holds a button down. A trigger or a stick goes all the way. */
    public void down(GamepadButton button) {
        game.accept(new PlatformEvent.PadButton(id, button, true));
    }

    public void up(GamepadButton button) {
        game.accept(new PlatformEvent.PadButton(id, button, false));
    }

    /** Holds an axis at a value in the range that {@link GamepadAxis} gives. */
    public void move(GamepadAxis axis, float value) {
        game.accept(new PlatformEvent.PadAxis(id, axis, value));
    }

    /** Holds the left stick at a position, from -1 to 1, to the right and up. */
    public void leftStick(float x, float y) {
        move(GamepadAxis.LEFT_X, x);
        move(GamepadAxis.LEFT_Y, y);
    }

    public void rightStick(float x, float y) {
        move(GamepadAxis.RIGHT_X, x);
        move(GamepadAxis.RIGHT_Y, y);
    }

    /** Pulls the plug, with whatever is held still held. */
    public void disconnect() {
        game.accept(new PlatformEvent.PadRemoved(id));
    }

    /** Returns what the motors have been asked to do, in order. */
    public List<Rumble> rumbles() {
        return List.copyOf(rumbles);
    }

    void rumble(float strong, float weak, int milliseconds) {
        rumbles.add(new Rumble(strong, weak, milliseconds / 1000f));
    }
}
