package dev.copra.time.internal;

import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Shares out the time of a frame among its phases. Unless it has been started, it does not so much as read a clock. */
public final class PhaseWatch {
    private final long[] nanos = new long[Phase.values().length];
    private @Nullable LongSupplier clock;
    private Phase phase = Phase.EVENTS;
    private long since;

    /** Starts timing a frame, which begins with its events, by a clock of nanoseconds. */
    public void start(LongSupplier nanoClock) {
        Arrays.fill(nanos, 0);
        clock = nanoClock;
        phase = Phase.EVENTS;
        since = nanoClock.getAsLong();
    }

    /** Counts the time from now on towards a phase, which may have had some already. */
    public void enter(Phase next) {
        if (clock != null) {
            long now = clock.getAsLong();
            nanos[phase.ordinal()] += now - since;
            since = now;
            phase = next;
        }
    }

    public void stop() {
        enter(phase);
        clock = null;
    }

    /** Returns what a phase took between the latest start and stop. */
    public long nanosOf(Phase part) {
        return nanos[part.ordinal()];
    }
}
