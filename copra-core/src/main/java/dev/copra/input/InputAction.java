package dev.copra.input;

import dev.copra.input.internal.NamedAction;
import java.util.List;

/**
 * Something that the player can do, such as "jump", whatever it is done with. See {@link InputMap#define}.
 *
 * <p>A press that a listener keeps with {@code stopPropagation}, and a click that a node swallows, do not count. So
 * working a menu does not work the game behind it.
 */
public sealed interface InputAction permits NamedAction {
    String name();

    InputMap map();

    /** Tells whether anything that is bound to this action, or feeds it, is down. */
    boolean isHeld();

    /**
     * Tells whether the action began to be held since the previous frame, even if it has been released again. Within a
     * {@code scheduleFixed} callback it is since that callback's previous step, so exactly one step sees each press.
     */
    boolean wasPressed();

    /** Like {@link #wasPressed}, for the release. */
    boolean wasReleased();

    /** Counts the presses so far. Code that keeps its own time, or must tell two presses in a frame apart, compares it. */
    int pressCount();

    /** Returns how far the action is pressed, from 0 to 1. Sticks and triggers give values in between. */
    float value();

    /** Makes one more way to work this action from code. Each control on the screen should have its own. */
    InputActionFeed newFeed();

    /** Returns what the action is bound to now. The list does not change. */
    List<InputControl> bindings();

    /** Returns what it was defined with. */
    List<InputControl> defaults();

    /** Replaces the bindings, and saves them. Other actions keep theirs: see {@link InputMap#conflicts}. */
    void setBindings(List<? extends InputControl> controls);

    /** Goes back to the defaults, and saves that. */
    void resetBindings();
}
