package dev.copra.input.internal;

import dev.copra.input.Gamepad;
import dev.copra.input.GamepadAxis;
import dev.copra.input.GamepadButton;
import dev.copra.input.Gamepads;
import dev.copra.math.internal.GameThread;
import dev.copra.math.internal.Require;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Seats the pads that a platform reports, and turns their reports into presses and releases. */
public final class PadSeats implements Gamepads {
    private static final float STICK_DEAD_ZONE = 0.2f;
    private static final float TRIGGER_DEAD_ZONE = 0.05f;
    private static final float MAX_DEAD_ZONE = 0.9f;
    private static final List<GamepadButton> BUTTONS = List.of(GamepadButton.values());

    final GameThread thread;
    final Motors motors;
    float stickDeadZone = STICK_DEAD_ZONE;
    float triggerDeadZone = TRIGGER_DEAD_ZONE;

    private final InputHub hub;
    private final Pad[] seats = new Pad[MAX_PLAYERS];
    private List<Gamepad> connected = List.of();
    private boolean awake = true;

    PadSeats(GameThread thread, InputHub hub, Motors motors) {
        this.thread = thread;
        this.hub = hub;
        this.motors = motors;
        for (int player = 0; player < seats.length; player++) {
            seats[player] = new Pad(this, player);
        }
    }

    @Override
    public Gamepad player(int player) {
        if (player < 0 || player >= MAX_PLAYERS) {
            throw new IllegalArgumentException(
                    "Players are numbered from 0 to " + (MAX_PLAYERS - 1) + ", so there is no player " + player + ".");
        }
        return seats[player];
    }

    @Override
    public List<Gamepad> connected() {
        thread.check();
        return connected;
    }

    @Override
    public boolean isDown(GamepadButton button) {
        for (int i = 0; i < connected().size(); i++) {
            if (connected.get(i).isDown(button)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void setDeadZones(float sticks, float triggers) {
        thread.check();
        Require.within(0, MAX_DEAD_ZONE, sticks, "The sticks' dead zone");
        triggerDeadZone = Require.within(0, MAX_DEAD_ZONE, triggers, "The triggers' dead zone");
        stickDeadZone = sticks;
        for (Pad pad : seats) {
            settle(pad);
        }
    }

    /** Seats a pad. Reporting one that has a seat is harmless. */
    public void add(int id, String name, int vendor, boolean hasMotors) {
        if (find(id) != null) {
            return;
        }
        for (Pad pad : seats) {
            if (!pad.isConnected()) {
                pad.connect(id, name, vendor, hasMotors);
                listConnected();
                hub.padConnected(pad);
                return;
            }
        }
    }

    public void remove(int id) {
        Pad pad = find(id);
        if (pad != null) {
            pad.disconnect();
            listConnected();
            cancel(pad);
            hub.padDisconnected(pad);
        }
    }

    public void report(int id, GamepadButton button, boolean down) {
        Pad pad = find(id);
        if (pad != null && awake) {
            pad.report(button, down);
            settle(pad);
        }
    }

    public void report(int id, GamepadAxis axis, float value) {
        Pad pad = find(id);
        if (pad != null && awake) {
            pad.report(axis, value);
            settle(pad);
        }
    }

    /** A pad has no focus of its own, so while the game has none, what the player does with it is meant for others. */
    public void setAwake(boolean nowAwake) {
        awake = nowAwake;
    }

    boolean isAwake() {
        return awake;
    }

    void releaseAll() {
        for (Pad pad : seats) {
            cancel(pad);
        }
    }

    void reset() {
        stickDeadZone = STICK_DEAD_ZONE;
        triggerDeadZone = TRIGGER_DEAD_ZONE;
        for (Pad pad : seats) {
            pad.stopRumbling();
        }
    }

    /** Releases come first, so that a stick flicked across is never left and right at once. */
    private void settle(Pad pad) {
        reportReleases(pad, false);
        for (GamepadButton button : BUTTONS) {
            if (pad.settle(button, true)) {
                hub.padPressed(pad, button);
            }
        }
    }

    private void cancel(Pad pad) {
        pad.rest();
        reportReleases(pad, true);
    }

    private void reportReleases(Pad pad, boolean cancelled) {
        for (GamepadButton button : BUTTONS) {
            if (pad.settle(button, false)) {
                hub.padReleased(pad, button, cancelled);
            }
        }
    }

    private @Nullable Pad find(int id) {
        for (Pad pad : seats) {
            if (pad.isConnected() && pad.id == id) {
                return pad;
            }
        }
        return null;
    }

    private void listConnected() {
        List<Gamepad> pads = new ArrayList<>(List.of(seats));
        pads.removeIf(pad -> !pad.isConnected());
        connected = List.copyOf(pads);
    }
}
