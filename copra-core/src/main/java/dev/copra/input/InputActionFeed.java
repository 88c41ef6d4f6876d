package dev.copra.input;

import dev.copra.input.internal.NamedAction;

/** Works an {@link InputAction} from code, as a control on the screen does. */
public sealed interface InputActionFeed permits NamedAction.Feed {
    /** Presses this far, from 0 to 1, until the next call. From 0.5 the action is held. Losing the focus sets it to 0. */
    void set(float value);
}
