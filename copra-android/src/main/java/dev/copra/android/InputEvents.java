package dev.copra.android;

import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;
import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import dev.copra.input.TouchPhase;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.PlatformEvent.Finger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Copies Android's input events, which it recycles, into the engine's. Each method returns whether the event was the
 * game's.
 */
final class InputEvents {
    private final AndroidGamepads gamepads;
    private final Consumer<PlatformEvent> inbox;
    private int mouseButtons;

    InputEvents(AndroidGamepads gamepads, Consumer<PlatformEvent> inbox) {
        this.gamepads = gamepads;
        this.inbox = inbox;
    }

    boolean touch(MotionEvent event) {
        if (event.isFromSource(InputDevice.SOURCE_MOUSE)) {
            clickOrDrag(event);
            return true;
        }
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_DOWN, MotionEvent.ACTION_POINTER_DOWN -> postOne(TouchPhase.BEGAN, event);
            case MotionEvent.ACTION_UP, MotionEvent.ACTION_POINTER_UP -> {
                // A palm is withdrawn in this way while the other fingers stay down.
                boolean withdrawn = (event.getFlags() & MotionEvent.FLAG_CANCELED) != 0;
                postOne(withdrawn ? TouchPhase.CANCELLED : TouchPhase.ENDED, event);
            }
            case MotionEvent.ACTION_MOVE -> postAll(TouchPhase.MOVED, event);
            case MotionEvent.ACTION_CANCEL -> postAll(TouchPhase.CANCELLED, event);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** A gamepad's axes, and a mouse but for its clicks and drags, which come as touches. */
    boolean genericMotion(MotionEvent event) {
        if (!event.isFromSource(InputDevice.SOURCE_MOUSE)) {
            return gamepads.motion(event);
        }
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_HOVER_MOVE -> inbox.accept(new PlatformEvent.MouseMove(event.getX(), event.getY()));
            case MotionEvent.ACTION_SCROLL ->
                inbox.accept(new PlatformEvent.MouseWheel(
                        event.getX(),
                        event.getY(),
                        event.getAxisValue(MotionEvent.AXIS_HSCROLL),
                        event.getAxisValue(MotionEvent.AXIS_VSCROLL)));
            default -> {
                return false;
            }
        }
        return true;
    }

    boolean key(KeyEvent event) {
        if (gamepads.key(event)) {
            return true;
        }
        boolean down = event.getAction() == KeyEvent.ACTION_DOWN;
        Key key = KeyCodes.keyOf(event.getKeyCode());
        if (key != null) {
            inbox.accept(new PlatformEvent.KeyChange(key, down));
        }
        // A dead key has the sign bit set.
        int typed = event.getUnicodeChar();
        if (down && typed > 0 && !Character.isISOControl(typed)) {
            inbox.accept(new PlatformEvent.Text(new String(Character.toChars(typed))));
        }
        return key != null;
    }

    void back() {
        inbox.accept(new PlatformEvent.KeyChange(Key.BACK, true));
        inbox.accept(new PlatformEvent.KeyChange(Key.BACK, false));
    }

    private void clickOrDrag(MotionEvent event) {
        int action = event.getActionMasked();
        if (action == MotionEvent.ACTION_MOVE) {
            inbox.accept(new PlatformEvent.MouseMove(event.getX(), event.getY()));
        }
        // A tap on a trackpad names no button.
        int held = event.getButtonState() == 0 ? MotionEvent.BUTTON_PRIMARY : event.getButtonState();
        int now = action == MotionEvent.ACTION_UP || action == MotionEvent.ACTION_CANCEL ? 0 : held;
        for (MouseButton button : MouseButton.values()) {
            int bit = switch (button) {
                case LEFT -> MotionEvent.BUTTON_PRIMARY;
                case MIDDLE -> MotionEvent.BUTTON_TERTIARY;
                case RIGHT -> MotionEvent.BUTTON_SECONDARY;
            };
            if (((now ^ mouseButtons) & bit) != 0) {
                inbox.accept(new PlatformEvent.MouseClick(button, (now & bit) != 0, event.getX(), event.getY()));
            }
        }
        mouseButtons = now;
    }

    private void postOne(TouchPhase phase, MotionEvent event) {
        inbox.accept(new PlatformEvent.Touches(phase, List.of(finger(event, event.getActionIndex()))));
    }

    private void postAll(TouchPhase phase, MotionEvent event) {
        List<Finger> fingers = new ArrayList<>(event.getPointerCount());
        for (int index = 0; index < event.getPointerCount(); index++) {
            fingers.add(finger(event, index));
        }
        inbox.accept(new PlatformEvent.Touches(phase, fingers));
    }

    private static Finger finger(MotionEvent event, int index) {
        return new Finger(event.getPointerId(index), event.getX(index), event.getY(index));
    }
}
