package dev.copra.input.internal;

import dev.copra.input.BindingsChanged;
import dev.copra.input.Gamepad;
import dev.copra.input.GamepadButton;
import dev.copra.input.InputAction;
import dev.copra.input.InputControl;
import dev.copra.input.InputMap;
import dev.copra.input.InputVector;
import dev.copra.input.Key;
import dev.copra.time.Handle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A set of named actions, and the player's changes to their bindings. */
public final class ActionMap implements InputMap {
    private static final String SAVE_PREFIX = "copra.inputs.";

    final String name;

    @Nullable
    Gamepad gamepad;

    private final InputHub hub;
    private final List<NamedAction> actions = new ArrayList<>();

    /** By action, as stored. It also holds actions and controls that this run knows nothing of, so none is lost. */
    private Map<String, List<String>> changes = new TreeMap<>();

    private boolean enabled = true;

    ActionMap(InputHub hub, String name) {
        this.hub = hub;
        this.name = name;
        try {
            String saved = hub.host.load(SAVE_PREFIX + name);
            if (saved != null) {
                changes = BindingText.parse(saved);
            }
        } catch (IllegalArgumentException | IllegalStateException unreadable) {
            hub.host.warn("The saved value \"" + SAVE_PREFIX + name + "\" cannot be read, so the default bindings"
                    + " apply until the player changes one. " + unreadable.getMessage());
        }
    }

    @Override
    public InputAction define(String actionName, InputControl... defaults) {
        List<InputControl> controls = NamedAction.distinct(List.of(defaults));
        NamedAction action = find(BindingText.checkName(actionName));
        if (action == null) {
            action = new NamedAction(this, hub, actionName, controls);
            actions.add(action);
            applyChanges(action);
            action.refresh(true);
        } else if (!action.defaults().equals(controls)) {
            throw new IllegalArgumentException("The action \"" + actionName + "\" is already defined with "
                    + action.defaults() + ". Get it with action(name), or change it with setBindings.");
        }
        return action;
    }

    @Override
    public InputVector defineDirections(String stem) {
        return new InputVector(
                define(stem + ".left", Key.LEFT, Key.A, GamepadButton.DPAD_LEFT, GamepadButton.LEFT_STICK_LEFT),
                define(stem + ".right", Key.RIGHT, Key.D, GamepadButton.DPAD_RIGHT, GamepadButton.LEFT_STICK_RIGHT),
                define(stem + ".down", Key.DOWN, Key.S, GamepadButton.DPAD_DOWN, GamepadButton.LEFT_STICK_DOWN),
                define(stem + ".up", Key.UP, Key.W, GamepadButton.DPAD_UP, GamepadButton.LEFT_STICK_UP));
    }

    @Override
    public InputAction action(String actionName) {
        NamedAction action = find(actionName);
        if (action == null) {
            throw new NoSuchElementException(
                    "There is no action \"" + actionName + "\" among " + actions + ". Define it first.");
        }
        return action;
    }

    @Override
    public List<InputAction> actions() {
        hub.thread.check();
        return List.copyOf(actions);
    }

    @Override
    public void setGamepad(@Nullable Gamepad only) {
        hub.thread.check();
        gamepad = only;
        refresh(true);
        hub.host.offer(new BindingsChanged(this));
    }

    @Override
    public void setEnabled(boolean nowEnabled) {
        hub.thread.check();
        enabled = nowEnabled;
        refresh(true);
    }

    @Override
    public boolean isEnabled() {
        hub.thread.check();
        return enabled;
    }

    @Override
    public Handle captureNext(Predicate<InputControl> wanted, Consumer<InputControl> callback) {
        hub.thread.check();
        return hub.captureNext(Objects.requireNonNull(wanted, "wanted"), Objects.requireNonNull(callback, "callback"));
    }

    @Override
    public List<InputAction> conflicts(InputAction action, InputControl control) {
        List<InputAction> others = new ArrayList<>(actions());
        others.removeIf(other -> other == action || !other.bindings().contains(control));
        return List.copyOf(others);
    }

    @Override
    public void resetBindings() {
        hub.thread.check();
        changes.clear();
        commit();
    }

    @Override
    public String nameOf(InputControl control) {
        hub.thread.check();
        return hub.nameOf(control, gamepad);
    }

    @Override
    public String exportBindings() {
        hub.thread.check();
        return BindingText.write(changes);
    }

    @Override
    public void importBindings(String text) {
        hub.thread.check();
        changes = BindingText.parse(text);
        commit();
    }

    void rebind(NamedAction action, List<InputControl> controls) {
        if (controls.equals(action.defaults())) {
            changes.remove(action.name());
        } else {
            changes.put(action.name(), BindingText.wordsFor(controls));
        }
        commit();
    }

    void refresh(boolean quietly) {
        for (int i = 0; i < actions.size(); i++) {
            actions.get(i).refresh(quietly);
        }
    }

    void releaseFeeds() {
        for (int i = 0; i < actions.size(); i++) {
            actions.get(i).releaseFeeds();
        }
    }

    private void commit() {
        hub.host.store(SAVE_PREFIX + name, changes.isEmpty() ? null : exportBindings());
        actions.forEach(this::applyChanges);
        refresh(true);
        hub.host.offer(new BindingsChanged(this));
    }

    private void applyChanges(NamedAction action) {
        List<String> words = changes.get(action.name());
        List<InputControl> controls = words == null ? List.of() : BindingText.controlsIn(words);
        // An action that is bound only to controls of a later release would otherwise be out of the player's reach.
        boolean usable = words != null && (words.isEmpty() || !controls.isEmpty());
        action.bind(usable ? NamedAction.distinct(controls) : action.defaults());
    }

    private @Nullable NamedAction find(String actionName) {
        hub.thread.check();
        for (int i = 0; i < actions.size(); i++) {
            if (actions.get(i).name().equals(actionName)) {
                return actions.get(i);
            }
        }
        return null;
    }
}
