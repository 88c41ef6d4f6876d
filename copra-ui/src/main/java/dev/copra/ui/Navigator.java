package dev.copra.ui;

import dev.copra.input.GamepadPressed;
import dev.copra.input.GamepadReleased;
import dev.copra.input.Key;
import dev.copra.input.KeyPressed;
import dev.copra.input.KeyReleased;
import dev.copra.math.Direction;
import dev.copra.scene.Director;
import dev.copra.scene.EventDispatcher;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tells widgets what keys and gamepads mean. It hears them before the game, and passes on what no widget wants. */
final class Navigator {
    static final int PRIORITY = -100;

    private final EventDispatcher events;
    private final Focus focus;
    private final Repeater repeater = new Repeater(this::go);

    /** The control that an accept is holding down, and the key or button that is doing so. */
    private @Nullable Control held;

    private @Nullable Object holder;

    Navigator(Director director, Focus focus) {
        events = director.events();
        this.focus = focus;
    }

    void listen() {
        events.on(KeyPressed.class, PRIORITY, event -> consumeIf(onKey(event)));
        events.on(KeyReleased.class, PRIORITY, event -> release(event.key(), event.cancelled()));
        events.on(GamepadPressed.class, PRIORITY, event -> consumeIf(onButton(event)));
        events.on(GamepadReleased.class, PRIORITY, event -> release(event.button(), event.cancelled()));
        events.onTouch(PRIORITY, touch -> {
            focus.setVisible(false);
            return false;
        });
    }

    private boolean onKey(KeyPressed event) {
        if (bubble(widget -> widget.onKeyPressed(event))) {
            return true;
        }
        return switch (event.key()) {
            case LEFT -> go(Direction.LEFT);
            case RIGHT -> go(Direction.RIGHT);
            case UP -> go(Direction.UP);
            case DOWN -> go(Direction.DOWN);
            case TAB -> shown(focus.step(isShiftDown(events) ? -1 : 1));
            case ENTER, NUMPAD_ENTER, SPACE -> event.repeat() ? held != null : press(event.key());
            case ESCAPE, BACK -> !event.repeat() && bubble(Widget::onCancel);
            case PAGE_UP -> page(-1);
            case PAGE_DOWN -> page(1);
            default -> false;
        };
    }

    private boolean onButton(GamepadPressed event) {
        return switch (event.button()) {
            case DPAD_LEFT, LEFT_STICK_LEFT -> goAndRepeat(event, Direction.LEFT);
            case DPAD_RIGHT, LEFT_STICK_RIGHT -> goAndRepeat(event, Direction.RIGHT);
            case DPAD_UP, LEFT_STICK_UP -> goAndRepeat(event, Direction.UP);
            case DPAD_DOWN, LEFT_STICK_DOWN -> goAndRepeat(event, Direction.DOWN);
            case SOUTH -> press(event.button());
            case EAST -> shown(bubble(Widget::onCancel));
            case LEFT_SHOULDER -> page(-1);
            case RIGHT_SHOULDER -> page(1);
            default -> false;
        };
    }

    private boolean goAndRepeat(GamepadPressed event, Direction direction) {
        boolean used = go(direction);
        if (used) {
            repeater.start(event, direction);
        }
        return used;
    }

    private boolean go(Direction direction) {
        return shown(bubble(widget -> widget.onDirection(direction))
                || focus.move(direction, null)
                || focus.focused() != null);
    }

    private boolean page(int step) {
        return shown(bubble(widget -> widget.onPage(step)));
    }

    private boolean press(Object source) {
        if (!(focus.target() instanceof Control control)) {
            return false;
        }
        held = control;
        holder = source;
        control.setPressed(true);
        return shown(true);
    }

    private void release(Object source, boolean cancelled) {
        Control control = held;
        if (control != null && source.equals(holder)) {
            held = null;
            boolean stillHeld = control.isPressed() && control.isFocused();
            control.releaseKey();
            if (stillHeld && !cancelled) {
                control.click();
            }
        }
    }

    private boolean bubble(Predicate<Widget> hook) {
        for (Widget widget = focus.target(); widget != null; widget = Widget.around(widget)) {
            if (hook.test(widget)) {
                return true;
            }
        }
        return false;
    }

    private boolean shown(boolean used) {
        if (used) {
            focus.setVisible(true);
        }
        return used;
    }

    private void consumeIf(boolean used) {
        if (used) {
            events.stopPropagation();
        }
    }

    static boolean isShiftDown(EventDispatcher events) {
        return events.isKeyDown(Key.LEFT_SHIFT) || events.isKeyDown(Key.RIGHT_SHIFT);
    }
}
