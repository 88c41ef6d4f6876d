package dev.copra.ui;

import dev.copra.graphics.Painter;
import dev.copra.input.BindingsChanged;
import dev.copra.input.GamepadButton;
import dev.copra.input.InputAction;
import dev.copra.input.InputControl;
import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import dev.copra.nodes.Label;
import dev.copra.time.Handle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Shows one binding of a named action. Clicked, it waits for a press and binds that instead, which is saved. Any other
 * action of the map that had the control gets the old one in exchange.
 *
 * <p>Escape, a press on another device, a touch, a left click elsewhere or five seconds of nothing call it off.
 */
public final class BindingButton extends Control {
    public static final StyleKey STYLE = StyleKey.of("binding button", theme -> widened(theme, Button.STYLE));

    /** While it waits for a press. */
    public static final StyleKey WAITING =
            StyleKey.of("waiting binding button", theme -> widened(theme, Button.PRIMARY));

    private static final float PATIENCE_SECONDS = 5;
    private static final String UNBOUND = "–";

    private final InputAction action;
    private final boolean onGamepad;
    private final int slot;
    private final Label label;

    /** All that the wait has set up, so empty while there is none. */
    private final List<Handle> waits = new ArrayList<>();

    private String prompt;
    private Function<InputControl, String> names;
    private Consumer<List<InputAction>> onRebind = others -> {};

    private BindingButton(InputAction action, boolean onGamepad, int slot) {
        super(STYLE);
        if (slot < 0) {
            throw new IllegalArgumentException("Bindings are counted from 0, so there is no slot " + slot + ".");
        }
        this.action = action;
        this.onGamepad = onGamepad;
        this.slot = slot;
        prompt = onGamepad ? "Press a button…" : "Press a key…";
        names = action.map()::nameOf;
        label = addChild(new Label("", style().font(), style().fontSize()));
        on(BindingsChanged.class, change -> refresh());
        refresh();
    }

    /** Makes a button for the action's first key or mouse button. */
    public static BindingButton forKeyboard(InputAction action) {
        return forKeyboard(action, 0);
    }

    /** Makes a button for one of the action's keys and mouse buttons, counted from 0. */
    public static BindingButton forKeyboard(InputAction action, int slot) {
        return new BindingButton(action, false, slot);
    }

    public static BindingButton forGamepad(InputAction action) {
        return forGamepad(action, 0);
    }

    public static BindingButton forGamepad(InputAction action, int slot) {
        return new BindingButton(action, true, slot);
    }

    /** Sets what it says while it waits. */
    public BindingButton setPrompt(CharSequence text) {
        prompt = text.toString();
        refresh();
        return this;
    }

    /** Replaces the English names of controls, as with translated ones. */
    public BindingButton setNames(Function<InputControl, String> newNames) {
        names = Objects.requireNonNull(newNames, "names");
        refresh();
        return this;
    }

    /** Calls back when the player has chosen a control, with the other actions that it was taken from. */
    public BindingButton onRebind(Consumer<List<InputAction>> listener) {
        onRebind = Objects.requireNonNull(listener, "listener");
        return this;
    }

    public boolean isWaiting() {
        return !waits.isEmpty();
    }

    public String getText() {
        return label.getText();
    }

    @Override
    protected void onClick() {
        stopWaiting();
        Handle capture = action.map().captureNext(control -> isUsable(), this::take);
        waits.add(capture);
        waits.add(scheduleOnce(PATIENCE_SECONDS, this::stopWaiting));
        // Something else may have begun to capture, or have hidden or disabled the button.
        waits.add(schedule(0, dt -> {
            if (!capture.isActive() || !isUsable()) {
                stopWaiting();
            }
        }));
        waits.add(getDirector().events().onTouch(Navigator.PRIORITY, touch -> {
            stopWaiting();
            return false;
        }));
        refresh();
    }

    @Override
    protected void onEnter() {
        refresh();
    }

    @Override
    protected void onExit() {
        stopWaiting();
    }

    @Override
    protected float measureWidth() {
        return label.getWidth() + style().padding().left() + style().padding().right();
    }

    @Override
    protected float measureHeight(float width) {
        return label.getHeight() + style().padding().top() + style().padding().bottom();
    }

    @Override
    protected void layOut() {
        place(label, (getWidth() - label.getWidth()) / 2, getHeight() / 2, label.getWidth(), 0);
    }

    @Override
    protected void paint(Painter painter) {
        look().skin(state()).paint(painter, 0, 0, getWidth(), getHeight());
    }

    @Override
    protected void onLookChanged() {
        look().applyTo(label, state());
    }

    private Style look() {
        return isWaiting() ? style(WAITING) : style();
    }

    private void take(InputControl control) {
        stopWaiting();
        boolean backsOut =
                control == Key.ESCAPE || control == Key.BACK || (control == MouseButton.LEFT && !isHovered());
        if (backsOut || !suits(control)) {
            return;
        }
        InputControl old = bound();
        List<InputAction> others = action.map().conflicts(action, control);
        for (InputAction other : others) {
            other.setBindings(exchanged(other.bindings(), control, old));
        }
        action.setBindings(exchanged(action.bindings(), old, control));
        onRebind.accept(others);
    }

    /** Puts one control in the place of another, and the other way round. Null stands for an empty place at the end. */
    private static List<InputControl> exchanged(
            List<InputControl> controls, @Nullable InputControl first, @Nullable InputControl second) {
        List<@Nullable InputControl> places = new ArrayList<>(controls);
        places.add(null);
        List<InputControl> result = new ArrayList<>();
        for (InputControl control : places) {
            InputControl next = control == first ? second : control == second && control != null ? first : control;
            if (next != null) {
                result.add(next);
            }
        }
        return result;
    }

    private @Nullable InputControl bound() {
        List<InputControl> suited = new ArrayList<>(action.bindings());
        suited.removeIf(control -> !suits(control));
        return slot < suited.size() ? suited.get(slot) : null;
    }

    private boolean suits(InputControl control) {
        return control instanceof GamepadButton == onGamepad;
    }

    private void stopWaiting() {
        waits.forEach(Handle::cancel);
        waits.clear();
        refresh();
    }

    private void refresh() {
        InputControl control = bound();
        label.setText(isWaiting() ? prompt : control == null ? UNBOUND : names.apply(control));
        showLook();
        invalidateLayout();
    }

    /** Wide enough for the prompt and most names, so that a table of them holds still. */
    private static Style widened(Theme theme, StyleKey key) {
        return theme.get(key).withMinSize(theme.em(11.5f), theme.controlHeight());
    }
}
