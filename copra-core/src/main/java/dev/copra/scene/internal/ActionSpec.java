package dev.copra.scene.internal;

import dev.copra.scene.Action;
import dev.copra.scene.Node;

/** The engine's side of an {@link Action}. */
public abstract non-sealed class ActionSpec implements Action {
    /** Begins a run. It reads its start values from the target, but changes nothing until it is advanced. */
    public abstract Run start(Node target);
}
