package dev.copra.scene;

import dev.copra.scene.internal.Run;
import dev.copra.time.Handle;

/** One playing of an {@link Action} on one node. Cancelling it leaves the node as it is at that moment. */
public sealed interface ActionRun extends Handle permits Run {
    /** Returns the tag that it was started with, or {@link Node#NO_TAG}. */
    int getTag();

    float getSpeed();

    /** Changes how fast this run goes from now on: 2 is twice as fast, and 0 holds it. */
    void setSpeed(float speed);
}
