package dev.copra.time.internal;

/** Work done once a frame while awake. A task belongs to one {@link TaskList}, and keeps its place through sleep. */
public abstract class Task {
    long arrival;
    boolean awake;
    boolean listed;

    protected abstract void tick(float seconds);

    /** Lower priorities run first, and ties in order of arrival. It must not change. */
    protected int priority() {
        return 0;
    }

    /** Stops the ticks at once. The list lets go of sleeping tasks by itself. */
    public final void sleep() {
        awake = false;
    }

    public final boolean isAwake() {
        return awake;
    }
}
