package dev.copra.time.internal;

/** Work done once a frame while awake. It is awake in one {@link TaskList} at most, and keeps its place through sleep. */
public abstract class Task {
    long arrival;

    // A bit for each of the two lists that it can be in: that of game time, and that of real time.
    byte awakeIn;
    byte listedIn;

    protected abstract void tick(float seconds);

    /** Lower priorities run first, and ties in order of arrival. It must not change. */
    protected int priority() {
        return 0;
    }

    /** Stops the ticks at once. The list lets go of sleeping tasks by itself. */
    public final void sleep() {
        awakeIn = 0;
    }

    public final boolean isAwake() {
        return awakeIn != 0;
    }
}
