package dev.copra.input.internal;

import dev.copra.input.Gamepad;
import dev.copra.input.GamepadAxis;
import dev.copra.input.GamepadButton;
import dev.copra.math.internal.Require;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A seat, and the state of the pad in it. */
public final class Pad implements Gamepad {
    /** The longest that browsers allow. It also catches milliseconds given for seconds. */
    private static final float MAX_RUMBLE_SECONDS = 5;

    /** The platform's id for the pad. */
    int id;

    /** The maker's USB id, or 0. */
    int vendor;

    private final PadSeats seats;
    private final int player;
    private final float[] rawAxes = new float[GamepadAxis.values().length];
    private boolean connected;
    private boolean hasMotors;
    private boolean mayBeRumbling;
    private String name = "";

    // A bit for each button: those that the platform says are down, those that the game has been told are, and those of
    // them that named actions must not see.
    private int reported;
    private int down;
    private int withheld;

    Pad(PadSeats seats, int player) {
        this.seats = seats;
        this.player = player;
    }

    @Override
    public int player() {
        return player;
    }

    @Override
    public boolean isConnected() {
        return connected;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean isDown(GamepadButton button) {
        seats.thread.check();
        return (down & bit(button)) != 0;
    }

    @Override
    public float value(GamepadButton button) {
        GamepadAxis axis = axisOf(button);
        if (axis == null) {
            return isDown(button) ? 1 : 0;
        }
        return Math.max(0, signOf(button) * axis(axis));
    }

    @Override
    public float axis(GamepadAxis axis) {
        seats.thread.check();
        return switch (axis) {
            case LEFT_X -> stick(axis, GamepadAxis.LEFT_Y);
            case LEFT_Y -> stick(axis, GamepadAxis.LEFT_X);
            case RIGHT_X -> stick(axis, GamepadAxis.RIGHT_Y);
            case RIGHT_Y -> stick(axis, GamepadAxis.RIGHT_X);
            case LEFT_TRIGGER, RIGHT_TRIGGER -> pastDeadZone(rawAxes[axis.ordinal()], seats.triggerDeadZone);
        };
    }

    @Override
    public boolean canRumble() {
        return connected && hasMotors;
    }

    @Override
    public void rumble(float strong, float weak, float seconds) {
        seats.thread.check();
        Require.within(0, 1, strong, "strong");
        Require.within(0, 1, weak, "weak");
        Require.within(0, MAX_RUMBLE_SECONDS, seconds, "A rumble's seconds");
        if (seconds == 0) {
            stopRumbling();
        } else if (canRumble() && seats.isAwake()) {
            mayBeRumbling = true;
            seats.motors.rumble(id, strong, weak, Math.max(1, Math.round(seconds * 1000)));
        }
    }

    @Override
    public String toString() {
        return "Gamepad " + player + (connected ? " \"" + name + "\"" : " (not connected)");
    }

    void connect(int newId, String newName, int newVendor, boolean motors) {
        id = newId;
        name = newName;
        vendor = newVendor;
        hasMotors = motors;
        connected = true;
    }

    void disconnect() {
        connected = false;
        mayBeRumbling = false;
    }

    /** Some pads have plain switches for triggers, so a report for any button is understood. */
    void report(GamepadButton button, boolean isDown) {
        GamepadAxis axis = axisOf(button);
        if (axis == null) {
            reported = isDown ? reported | bit(button) : reported & ~bit(button);
        } else if (isDown || signOf(button) * rawAxes[axis.ordinal()] > 0) {
            report(axis, isDown ? signOf(button) : 0);
        }
    }

    void report(GamepadAxis axis, float value) {
        rawAxes[axis.ordinal()] = Float.isNaN(value) ? 0 : Math.max(-1, Math.min(1, value));
    }

    void rest() {
        reported = 0;
        Arrays.fill(rawAxes, 0);
        stopRumbling();
    }

    /** Moves a button to {@code target} if that is where the reports have it and it is not there yet. */
    boolean settle(GamepadButton button, boolean target) {
        boolean wasDown = isDown(button);
        boolean isDown = axisOf(button) == null ? (reported & bit(button)) != 0 : Travel.isDown(value(button), wasDown);
        if (isDown != target || wasDown == target) {
            return false;
        }
        down ^= bit(button);
        withheld = isDown ? withheld | bit(button) : withheld & ~bit(button);
        return true;
    }

    /** Lets named actions see a press, once no listener has kept it. */
    void admit(GamepadButton button) {
        withheld &= ~bit(button);
    }

    boolean isWithheld(GamepadButton button) {
        return (withheld & bit(button)) != 0;
    }

    void stopRumbling() {
        if (mayBeRumbling) {
            mayBeRumbling = false;
            seats.motors.rumble(id, 0, 0, 0);
        }
    }

    private float stick(GamepadAxis axis, GamepadAxis other) {
        float along = rawAxes[axis.ordinal()];
        float across = rawAxes[other.ordinal()];
        float length = (float) Math.sqrt(along * along + across * across);
        float reach = pastDeadZone(length, seats.stickDeadZone);
        return reach == 0 ? 0 : along / length * reach;
    }

    private static float pastDeadZone(float travel, float deadZone) {
        return Math.max(0, Math.min(1, (travel - deadZone) / (1 - deadZone)));
    }

    private static @Nullable GamepadAxis axisOf(GamepadButton button) {
        return switch (button) {
            case LEFT_TRIGGER -> GamepadAxis.LEFT_TRIGGER;
            case RIGHT_TRIGGER -> GamepadAxis.RIGHT_TRIGGER;
            case LEFT_STICK_LEFT, LEFT_STICK_RIGHT -> GamepadAxis.LEFT_X;
            case LEFT_STICK_DOWN, LEFT_STICK_UP -> GamepadAxis.LEFT_Y;
            case RIGHT_STICK_LEFT, RIGHT_STICK_RIGHT -> GamepadAxis.RIGHT_X;
            case RIGHT_STICK_DOWN, RIGHT_STICK_UP -> GamepadAxis.RIGHT_Y;
            default -> null;
        };
    }

    private static int signOf(GamepadButton button) {
        return switch (button) {
            case LEFT_STICK_LEFT, LEFT_STICK_DOWN, RIGHT_STICK_LEFT, RIGHT_STICK_DOWN -> -1;
            default -> 1;
        };
    }

    private static int bit(GamepadButton button) {
        return 1 << button.ordinal();
    }
}
