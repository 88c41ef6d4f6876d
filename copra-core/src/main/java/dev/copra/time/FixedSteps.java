package dev.copra.time;

import dev.copra.time.internal.FrameWindow;

/**
 * Marks the steps of a simulation that keeps its own time, so that exactly one of them sees each press of a named
 * action, however many or few a frame has. {@code scheduleFixed} does this by itself.
 */
public sealed interface FixedSteps permits FrameWindow.Steps {
    /** Call this in each frame that the simulation runs, even with no step due. Other frames' presses are dropped. */
    void beginFrame();

    void beginStep();

    void endStep();
}
