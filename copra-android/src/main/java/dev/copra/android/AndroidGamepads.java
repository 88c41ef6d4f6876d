package dev.copra.android;

import static android.view.MotionEvent.*;

import android.content.Context;
import android.hardware.input.InputManager;
import android.os.Handler;
import android.os.Looper;
import android.os.VibrationEffect;
import android.os.Vibrator;
import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.MotionEvent.PointerCoords;
import dev.copra.input.GamepadAxis;
import dev.copra.input.GamepadButton;
import dev.copra.platform.internal.PlatformEvent;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gamepads, which go by their device ids. All but {@link #rumble} and {@link #close} belongs to the UI thread. */
final class AndroidGamepads implements InputManager.InputDeviceListener {
    private static final int FULL_AMPLITUDE = 255;

    private final InputManager devices;
    private final Consumer<PlatformEvent> inbox;
    private final Map<Integer, Pad> pads = new HashMap<>();

    AndroidGamepads(Context context, Consumer<PlatformEvent> inbox) {
        devices = Objects.requireNonNull(context.getSystemService(InputManager.class));
        this.inbox = inbox;
    }

    /** Reports the pads that are there, and from then on those that come and go. */
    void open() {
        devices.registerInputDeviceListener(this, new Handler(Looper.getMainLooper()));
        for (int id : devices.getInputDeviceIds()) {
            onInputDeviceAdded(id);
        }
    }

    void close() {
        devices.unregisterInputDeviceListener(this);
    }

    /** Some remotes, keyboards and fingerprint readers claim one of the two sources, so those wait for a real press. */
    @Override
    public void onInputDeviceAdded(int id) {
        InputDevice device = devices.getInputDevice(id);
        if (device != null && device.supportsSource(InputDevice.SOURCE_GAMEPAD | InputDevice.SOURCE_JOYSTICK)) {
            padFor(id);
        }
    }

    @Override
    public void onInputDeviceChanged(int id) {
        onInputDeviceAdded(id);
    }

    @Override
    public void onInputDeviceRemoved(int id) {
        if (pads.remove(id) != null) {
            inbox.accept(new PlatformEvent.PadRemoved(id));
        }
    }

    /** Returns whether the key was a pad's. One that is left unhandled comes back as Enter or Back. */
    boolean key(KeyEvent event) {
        int code = event.getKeyCode();
        GamepadButton button = buttonOf(code);
        // A keyboard's arrows have the codes of the direction pad.
        if (button == null || !(KeyEvent.isGamepadButton(code) || event.isFromSource(InputDevice.SOURCE_GAMEPAD))) {
            return false;
        }
        Pad pad = padFor(event.getDeviceId());
        // A trigger that has an axis may send a key as well, at the lightest pull.
        boolean twice =
                pad.hasTriggerAxes && (code == KeyEvent.KEYCODE_BUTTON_L2 || code == KeyEvent.KEYCODE_BUTTON_R2);
        if (!twice && event.getRepeatCount() == 0) {
            inbox.accept(new PlatformEvent.PadButton(pad.id, button, event.getAction() == KeyEvent.ACTION_DOWN));
        }
        return true;
    }

    /** Returns whether the motion was a pad's. */
    boolean motion(MotionEvent event) {
        if (!event.isFromSource(InputDevice.SOURCE_JOYSTICK) || event.getActionMasked() != MotionEvent.ACTION_MOVE) {
            return false;
        }
        Pad pad = padFor(event.getDeviceId());
        var sample = new PointerCoords();
        // A quick tap on the direction pad may lie wholly within the batch.
        for (int index = 0; index < event.getHistorySize(); index++) {
            event.getHistoricalPointerCoords(0, index, sample);
            pad.follow(sample);
        }
        event.getPointerCoords(0, sample);
        pad.follow(sample);
        return true;
    }

    /** Android drives a pad's motors as one, so the stronger of the two wishes counts. */
    void rumble(int id, float strong, float weak, int milliseconds) {
        Vibrator motor = motorOf(devices.getInputDevice(id));
        int amplitude = Math.round(Math.max(strong, weak) * FULL_AMPLITUDE);
        if (motor != null) {
            motor.cancel();
            if (amplitude > 0 && milliseconds > 0) {
                motor.vibrate(VibrationEffect.createOneShot(milliseconds, amplitude));
            }
        }
    }

    private Pad padFor(int id) {
        Pad pad = pads.get(id);
        if (pad == null) {
            InputDevice device = devices.getInputDevice(id);
            pad = new Pad(id, device);
            pads.put(id, pad);
            inbox.accept(
                    device == null
                            ? new PlatformEvent.PadAdded(id, "Gamepad", 0, false)
                            : new PlatformEvent.PadAdded(
                                    id, device.getName(), device.getVendorId(), motorOf(device) != null));
        }
        return pad;
    }

    @SuppressWarnings("deprecation") // The only way before API 31, and it still works.
    private static @Nullable Vibrator motorOf(@Nullable InputDevice device) {
        Vibrator motor = device == null ? null : device.getVibrator();
        return motor != null && motor.hasVibrator() ? motor : null;
    }

    private static @Nullable GamepadButton buttonOf(int code) {
        return switch (code) {
            case KeyEvent.KEYCODE_BUTTON_A -> GamepadButton.SOUTH;
            case KeyEvent.KEYCODE_BUTTON_B -> GamepadButton.EAST;
            case KeyEvent.KEYCODE_BUTTON_X -> GamepadButton.WEST;
            case KeyEvent.KEYCODE_BUTTON_Y -> GamepadButton.NORTH;
            case KeyEvent.KEYCODE_BUTTON_L1 -> GamepadButton.LEFT_SHOULDER;
            case KeyEvent.KEYCODE_BUTTON_R1 -> GamepadButton.RIGHT_SHOULDER;
            case KeyEvent.KEYCODE_BUTTON_L2 -> GamepadButton.LEFT_TRIGGER;
            case KeyEvent.KEYCODE_BUTTON_R2 -> GamepadButton.RIGHT_TRIGGER;
            case KeyEvent.KEYCODE_BUTTON_SELECT -> GamepadButton.SELECT;
            case KeyEvent.KEYCODE_BUTTON_START -> GamepadButton.START;
            case KeyEvent.KEYCODE_BUTTON_MODE -> GamepadButton.GUIDE;
            case KeyEvent.KEYCODE_BUTTON_THUMBL -> GamepadButton.LEFT_STICK;
            case KeyEvent.KEYCODE_BUTTON_THUMBR -> GamepadButton.RIGHT_STICK;
            case KeyEvent.KEYCODE_DPAD_UP -> GamepadButton.DPAD_UP;
            case KeyEvent.KEYCODE_DPAD_DOWN -> GamepadButton.DPAD_DOWN;
            case KeyEvent.KEYCODE_DPAD_LEFT -> GamepadButton.DPAD_LEFT;
            case KeyEvent.KEYCODE_DPAD_RIGHT -> GamepadButton.DPAD_RIGHT;
            default -> null;
        };
    }

    /** A motion event holds every axis. This passes on those that have changed. */
    private final class Pad {
        final int id;
        final boolean hasTriggerAxes;

        private final float[] axes = new float[GamepadAxis.values().length];
        private int hatX;
        private int hatY;

        Pad(int id, @Nullable InputDevice device) {
            this.id = id;
            hasTriggerAxes = device != null
                    && (device.getMotionRange(AXIS_LTRIGGER) != null || device.getMotionRange(AXIS_BRAKE) != null);
        }

        void follow(PointerCoords now) {
            move(GamepadAxis.LEFT_X, now.getAxisValue(AXIS_X));
            move(GamepadAxis.LEFT_Y, -now.getAxisValue(AXIS_Y));
            move(GamepadAxis.RIGHT_X, now.getAxisValue(AXIS_Z));
            move(GamepadAxis.RIGHT_Y, -now.getAxisValue(AXIS_RZ));
            move(GamepadAxis.LEFT_TRIGGER, Math.max(now.getAxisValue(AXIS_LTRIGGER), now.getAxisValue(AXIS_BRAKE)));
            move(GamepadAxis.RIGHT_TRIGGER, Math.max(now.getAxisValue(AXIS_RTRIGGER), now.getAxisValue(AXIS_GAS)));
            hatX = tip(hatX, now.getAxisValue(AXIS_HAT_X), GamepadButton.DPAD_LEFT, GamepadButton.DPAD_RIGHT);
            hatY = tip(hatY, now.getAxisValue(AXIS_HAT_Y), GamepadButton.DPAD_UP, GamepadButton.DPAD_DOWN);
        }

        private void move(GamepadAxis axis, float value) {
            if (value != axes[axis.ordinal()]) {
                axes[axis.ordinal()] = value;
                inbox.accept(new PlatformEvent.PadAxis(id, axis, value));
            }
        }

        private int tip(int before, float value, GamepadButton negative, GamepadButton positive) {
            int now = Math.round(value);
            if (now != before && before != 0) {
                inbox.accept(new PlatformEvent.PadButton(id, before < 0 ? negative : positive, false));
            }
            if (now != before && now != 0) {
                inbox.accept(new PlatformEvent.PadButton(id, now < 0 ? negative : positive, true));
            }
            return now;
        }
    }
}
