package dev.copra.time.internal;

import dev.copra.time.Handle;
import org.jspecify.annotations.Nullable;

/** One timer in a {@link TimerGroup}. */
abstract class Timer implements Handle {
    final TimerGroup group;
    final @Nullable String name;
    private boolean active = true;

    Timer(TimerGroup group, @Nullable String name) {
        this.group = group;
        this.name = name;
    }

    abstract void advance(float seconds);

    abstract Activity describe();

    /** Tells whether to go on catching up: a callback may have cancelled this timer or paused its owner. */
    final boolean mayFire() {
        return active && group.isAwake();
    }

    @Override
    public final void cancel() {
        group.checkThread();
        active = false;
    }

    @Override
    public final boolean isActive() {
        return active;
    }
}
