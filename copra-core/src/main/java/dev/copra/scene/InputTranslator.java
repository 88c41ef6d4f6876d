package dev.copra.scene;

import dev.copra.input.Acceleration;
import dev.copra.input.InputKind;
import dev.copra.input.Key;
import dev.copra.input.KeyPressed;
import dev.copra.input.KeyReleased;
import dev.copra.input.MouseButton;
import dev.copra.input.MouseMoved;
import dev.copra.input.MousePressed;
import dev.copra.input.MouseReleased;
import dev.copra.input.MouseScrolled;
import dev.copra.input.TextTyped;
import dev.copra.input.Touch;
import dev.copra.input.TouchPhase;
import dev.copra.input.internal.PadSeats;
import dev.copra.math.Vec2;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.PlatformEvent.Finger;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a platform's raw input into the events that listeners hear, and remembers what is being held down. */
final class InputTranslator {
    /** The left button's id among fingers. No platform numbers its own this low. */
    private static final long MOUSE_FINGER = Long.MIN_VALUE;

    private static final float DELIBERATE_TRAVEL = 0.5f;

    private final Stage stage;
    private final @Nullable Touch[] touches = new Touch[TouchRouter.MAX_TOUCHES];
    private final long[] fingerIds = new long[TouchRouter.MAX_TOUCHES];
    private final Set<MouseButton> buttonsDown = EnumSet.noneOf(MouseButton.class);

    /** Keys that are down, but whose press was captured. Nobody else hears them repeat or come up either. */
    private final Set<Key> capturedKeys = EnumSet.noneOf(Key.class);

    private Vec2 mouse = Vec2.ZERO;

    InputTranslator(Stage stage) {
        this.stage = stage;
    }

    /** Handles one event. While {@code blocked}, nothing new begins, but what is held can still be let go. */
    void handle(PlatformEvent event, boolean blocked) {
        InputKind kind = kindOf(event);
        if (kind != null) {
            stage.events.noteInputKind(kind);
        }
        if (event instanceof PlatformEvent.Touches change) {
            touch(change.phase(), change.fingers(), blocked);
        } else if (event instanceof PlatformEvent.KeyChange change && change.down()) {
            press(change.key(), blocked);
        } else if (event instanceof PlatformEvent.KeyChange change) {
            release(change.key(), false);
        } else if (event instanceof PlatformEvent.MouseClick click) {
            click(click, blocked);
        } else if (event instanceof PlatformEvent.MouseMove move) {
            mouse = stage.view.pixelToWorld(move.x(), move.y());
            send(new MouseMoved(mouse.x(), mouse.y()), blocked);
            touch(TouchPhase.MOVED, List.of(new Finger(MOUSE_FINGER, move.x(), move.y())), blocked);
        } else if (event instanceof PlatformEvent.MouseWheel wheel) {
            mouse = stage.view.pixelToWorld(wheel.x(), wheel.y());
            send(new MouseScrolled(mouse.x(), mouse.y(), wheel.amountX(), wheel.amountY()), blocked);
        } else if (event instanceof PlatformEvent.Text text) {
            send(new TextTyped(text.text()), blocked);
        } else if (event instanceof PlatformEvent.PadNews news) {
            pad(news);
        } else if (event instanceof PlatformEvent.KeyLayout layout) {
            stage.inputs.setKeyNames(layout.characters());
        } else if (event instanceof PlatformEvent.Tilt tilt) {
            // Readings may still be on their way when the game switches the accelerometer off.
            send(
                    new Acceleration(tilt.x(), tilt.y(), tilt.z()),
                    blocked || !stage.director.device().isAccelerometerEnabled());
        }
    }

    boolean usesKey(Key key) {
        return capturedKeys.contains(key) || stage.events.keysUsed().contains(key) || stage.inputs.isBound(key);
    }

    void cancelTouches() {
        List<Touch> cancelled = new ArrayList<>();
        for (int index = 0; index < touches.length; index++) {
            Touch touch = touches[index];
            if (touch != null) {
                cancelled.add(touch);
                touches[index] = null;
            }
        }
        if (!cancelled.isEmpty()) {
            stage.touches.dispatch(TouchPhase.CANCELLED, cancelled);
        }
    }

    /** Lets go of everything, for when the releases will go to another window. */
    void releaseAll() {
        cancelTouches();
        for (MouseButton button : new ArrayList<>(buttonsDown)) {
            buttonsDown.remove(button);
            send(new MouseReleased(button, mouse.x(), mouse.y()), false);
            stage.inputs.release(button);
        }
        for (Key key : new ArrayList<>(stage.events.keysDown())) {
            release(key, true);
        }
        capturedKeys.clear();
        stage.inputs.releaseAll();
    }

    /** Returns null for what does not show the player to be using a device, such as a stick's drift or a phone's Back. */
    private static @Nullable InputKind kindOf(PlatformEvent event) {
        if (event instanceof PlatformEvent.Touches) {
            return InputKind.TOUCH;
        } else if (event instanceof PlatformEvent.MouseClick || event instanceof PlatformEvent.MouseMove) {
            return InputKind.MOUSE;
        } else if (event instanceof PlatformEvent.KeyChange change && change.down() && change.key() != Key.BACK) {
            return InputKind.KEYBOARD;
        }
        boolean pushed = event instanceof PlatformEvent.PadAxis axis && Math.abs(axis.value()) > DELIBERATE_TRAVEL;
        return pushed || event instanceof PlatformEvent.PadButton ? InputKind.GAMEPAD : null;
    }

    private void pad(PlatformEvent.PadNews news) {
        PadSeats pads = stage.inputs.pads();
        if (news instanceof PlatformEvent.PadAdded added) {
            pads.add(added.pad(), added.name(), added.vendor(), added.hasMotors());
        } else if (news instanceof PlatformEvent.PadRemoved removed) {
            pads.remove(removed.pad());
        } else if (news instanceof PlatformEvent.PadButton change) {
            pads.report(change.pad(), change.button(), change.down());
        } else if (news instanceof PlatformEvent.PadAxis change) {
            pads.report(change.pad(), change.axis(), change.value());
        }
    }

    private void press(Key key, boolean blocked) {
        Set<Key> keysDown = stage.events.keysDown();
        if (keysDown.contains(key)) {
            send(new KeyPressed(key, true), blocked);
        } else if (capturedKeys.contains(key) || stage.inputs.capture(key)) {
            capturedKeys.add(key);
        } else {
            keysDown.add(key);
            if (blocked || stage.events.offer(new KeyPressed(key, false))) {
                stage.inputs.press(key);
            } else {
                stage.events.keysUsed().add(key);
            }
        }
    }

    private void release(Key key, boolean cancelled) {
        capturedKeys.remove(key);
        stage.events.keysUsed().remove(key);
        if (stage.events.keysDown().remove(key)) {
            send(new KeyReleased(key, cancelled), false);
            stage.inputs.release(key);
        }
    }

    private void click(PlatformEvent.MouseClick click, boolean blocked) {
        mouse = stage.view.pixelToWorld(click.x(), click.y());
        boolean forActions = false;
        if (click.down() && !blocked) {
            if (stage.inputs.capture(click.button())) {
                return;
            }
            buttonsDown.add(click.button());
            forActions = stage.events.offer(new MousePressed(click.button(), mouse.x(), mouse.y()));
        } else if (!click.down() && buttonsDown.remove(click.button())) {
            send(new MouseReleased(click.button(), mouse.x(), mouse.y()), false);
            stage.inputs.release(click.button());
        }
        if (click.button() == MouseButton.LEFT) {
            TouchPhase phase = click.down() ? TouchPhase.BEGAN : TouchPhase.ENDED;
            forActions &= !touch(phase, List.of(new Finger(MOUSE_FINGER, click.x(), click.y())), blocked);
        }
        if (forActions) {
            stage.inputs.press(click.button());
        }
    }

    /** Returns whether a listener swallowed any of the fingers. */
    private boolean touch(TouchPhase phase, List<Finger> fingers, boolean blocked) {
        if (phase == TouchPhase.BEGAN) {
            // A finger that comes down while it is thought to be down has lost its release somewhere.
            touch(TouchPhase.CANCELLED, fingers, blocked);
            if (blocked) {
                return false;
            }
        }
        List<Touch> changed = new ArrayList<>();
        for (Finger finger : fingers) {
            Touch touch = phase == TouchPhase.BEGAN ? begin(finger) : follow(finger, phase == TouchPhase.MOVED);
            if (touch != null) {
                changed.add(touch);
            }
        }
        return !changed.isEmpty() && stage.touches.dispatch(phase, changed);
    }

    private @Nullable Touch begin(Finger finger) {
        for (int index = 0; index < touches.length; index++) {
            if (touches[index] == null) {
                Vec2 at = stage.view.pixelToWorld(finger.x(), finger.y());
                fingerIds[index] = finger.id();
                touches[index] = new Touch(index, at.x(), at.y(), at.x(), at.y(), at.x(), at.y());
                return touches[index];
            }
        }
        return null;
    }

    private @Nullable Touch follow(Finger finger, boolean staysDown) {
        for (int index = 0; index < touches.length; index++) {
            Touch last = touches[index];
            if (last != null && fingerIds[index] == finger.id()) {
                Vec2 at = stage.view.pixelToWorld(finger.x(), finger.y());
                Touch touch = new Touch(index, at.x(), at.y(), last.x(), last.y(), last.startX(), last.startY());
                touches[index] = staysDown ? touch : null;
                return touch;
            }
        }
        return null;
    }

    private void send(Object event, boolean blocked) {
        if (!blocked) {
            stage.events.dispatch(event);
        }
    }
}
