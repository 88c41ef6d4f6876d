package dev.copra.web.internal;

import static dev.copra.input.GamepadButton.*;

import dev.copra.input.GamepadAxis;
import dev.copra.input.GamepadButton;
import dev.copra.platform.internal.PlatformEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * Gamepads, which go by their place in the browser's list. A browser sends no events for buttons, so they are read at
 * each refresh, and it shows a pad only once one of its buttons has been pressed.
 */
final class WebGamepads {
    /** The standard mapping. A pad that the browser has no mapping for is read as if it had, which is often close. */
    private static final List<GamepadButton> BUTTONS = List.of(
            SOUTH,
            EAST,
            WEST,
            NORTH,
            LEFT_SHOULDER,
            RIGHT_SHOULDER,
            LEFT_TRIGGER,
            RIGHT_TRIGGER,
            SELECT,
            START,
            LEFT_STICK,
            RIGHT_STICK,
            DPAD_UP,
            DPAD_DOWN,
            DPAD_LEFT,
            DPAD_RIGHT,
            GUIDE);

    private static final List<GamepadAxis> STICKS =
            List.of(GamepadAxis.LEFT_X, GamepadAxis.LEFT_Y, GamepadAxis.RIGHT_X, GamepadAxis.RIGHT_Y);

    private final Consumer<PlatformEvent> sink;
    private final List<@Nullable Pad> pads = new ArrayList<>();

    WebGamepads(Consumer<PlatformEvent> sink) {
        this.sink = sink;
    }

    void poll() {
        JSObject list = snapshot();
        while (pads.size() < lengthOf(list)) {
            pads.add(null);
        }
        for (int index = 0; index < pads.size(); index++) {
            JSObject state = connectedAt(list, index);
            Pad pad = pads.get(index);
            // In a hidden tab one pad may have taken another's place unseen.
            if (pad != null && (state == null || !isSame(state, pad.first))) {
                pad = null;
                sink.accept(new PlatformEvent.PadRemoved(index));
            }
            if (state != null) {
                if (pad == null) {
                    pad = new Pad(index, state);
                    sink.accept(new PlatformEvent.PadAdded(index, nameOf(state), vendorOf(state), hasMotors(state)));
                }
                pad.follow(state);
            }
            pads.set(index, pad);
        }
    }

    static void rumble(int index, float strong, float weak, int milliseconds) {
        JSObject state = connectedAt(snapshot(), index);
        if (state != null && hasMotors(state)) {
            playEffect(state, strong, weak, milliseconds);
        }
    }

    /** The call is missing on a page that is not secure, and throws in a frame that is not allowed it. */
    @JSBody(script = "try { return navigator.getGamepads(); } catch (refused) { return []; }")
    private static native JSObject snapshot();

    @JSBody(params = "list", script = "return list.length;")
    private static native int lengthOf(JSObject list);

    @JSBody(
            params = {"list", "index"},
            script = "return list[index] && list[index].connected ? list[index] : null;")
    private static native @Nullable JSObject connectedAt(JSObject list, int index);

    @JSBody(
            params = {"pad", "other"},
            script = "return pad.id === other.id;")
    private static native boolean isSame(JSObject pad, JSObject other);

    /** Chromium adds the USB ids to the name in brackets, and Firefox puts them first. */
    @JSBody(params = "pad", script = """
        return pad.id.replace(/ *[(][^()]*(Vendor:|STANDARD GAMEPAD).*$|^[0-9a-f]{1,4}-[0-9a-f]{1,4}-/g, '');
        """)
    private static native String nameOf(JSObject pad);

    @JSBody(params = "pad", script = """
        var found = /Vendor: ([0-9a-f]{4})|^([0-9a-f]{1,4})-/.exec(pad.id);
        return found ? parseInt(found[1] || found[2], 16) : 0;
        """)
    private static native int vendorOf(JSObject pad);

    @JSBody(params = "pad", script = "return !!(pad.vibrationActuator && pad.vibrationActuator.playEffect);")
    private static native boolean hasMotors(JSObject pad);

    @JSBody(
            params = {"pad", "index"},
            script = "return pad.axes[index] || 0;")
    private static native float axis(JSObject pad, int index);

    @JSBody(
            params = {"pad", "index"},
            script = "return pad.buttons[index] ? pad.buttons[index].value : 0;")
    private static native float travel(JSObject pad, int index);

    @JSBody(
            params = {"pad", "index"},
            script = "return !!pad.buttons[index] && pad.buttons[index].pressed;")
    private static native boolean isPressed(JSObject pad, int index);

    @JSBody(
            params = {"pad", "strong", "weak", "milliseconds"},
            script = """
                var effect = {duration: milliseconds, strongMagnitude: strong, weakMagnitude: weak};
                pad.vibrationActuator.playEffect('dual-rumble', effect).then(null, function() {});
                """)
    private static native void playEffect(JSObject pad, float strong, float weak, int milliseconds);

    /** What has been reported of a pad. */
    private final class Pad {
        final JSObject first;

        private final int id;
        private final boolean[] down = new boolean[BUTTONS.size()];
        private final float[] axes = new float[GamepadAxis.values().length];

        Pad(int id, JSObject first) {
            this.id = id;
            this.first = first;
        }

        void follow(JSObject state) {
            for (int index = 0; index < STICKS.size(); index++) {
                // The odd ones point down.
                move(STICKS.get(index), index % 2 == 0 ? axis(state, index) : -axis(state, index));
            }
            for (int index = 0; index < down.length; index++) {
                GamepadButton button = BUTTONS.get(index);
                if (button == LEFT_TRIGGER) {
                    move(GamepadAxis.LEFT_TRIGGER, travel(state, index));
                } else if (button == RIGHT_TRIGGER) {
                    move(GamepadAxis.RIGHT_TRIGGER, travel(state, index));
                } else if (isPressed(state, index) != down[index]) {
                    down[index] = !down[index];
                    sink.accept(new PlatformEvent.PadButton(id, button, down[index]));
                }
            }
        }

        /** In JavaScript a float is a double until it is stored in an array, so it is compared only afterwards. */
        private void move(GamepadAxis axis, float value) {
            float before = axes[axis.ordinal()];
            axes[axis.ordinal()] = value;
            if (axes[axis.ordinal()] != before) {
                sink.accept(new PlatformEvent.PadAxis(id, axis, axes[axis.ordinal()]));
            }
        }
    }
}
