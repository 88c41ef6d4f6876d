package dev.copra.time;

import dev.copra.time.internal.TaskScheduler;

/**
 * The game's clock. Each frame it advances actions, then updates, then timers; all of these are scheduled on nodes.
 * Work that should outlive a scene belongs on the Director's overlay.
 */
public sealed interface Scheduler permits TaskScheduler {
    /** Multiplies the time that actions, updates and timers see: 0.5 is slow motion, and 0 calls updates with 0. */
    void setTimeScale(float scale);

    float getTimeScale();

    /** Returns the seconds of game time so far: scaled, and not counting pauses. */
    double getTime();

    /** Returns the sum of all frames' delta times, which neither the time scale nor a pause affects. */
    double getRealTime();

    FixedSteps newFixedSteps();
}
