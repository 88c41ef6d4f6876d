package dev.copra.scene;

import dev.copra.math.Ease;
import dev.copra.scene.internal.ActionSpec;

/**
 * A change over time, such as a move or a fade. An action is an immutable description that any number of nodes can run
 * at once. Make them with the factories in {@code dev.copra.actions.Actions}.
 */
public sealed interface Action permits ActionSpec {
    /** Returns the length in seconds, which is infinite for an endless action. */
    float duration();

    /**
     * Returns the action that undoes this one.
     *
     * @throws UnsupportedOperationException if any part has no way back, as a {@code To} action has not
     */
    Action reversed();

    /**
     * Returns this action with its progress bent by a curve. Around a sequence, one curve spans all the parts.
     *
     * @throws IllegalArgumentException if this action is endless
     */
    Action ease(Ease ease);

    /**
     * Returns this action played {@code factor} times as fast. When the result is run directly, the factor is the run's
     * first {@linkplain ActionRun#getSpeed speed}.
     */
    Action speed(float factor);
}
