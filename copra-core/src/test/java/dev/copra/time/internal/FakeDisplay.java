package dev.copra.time.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A clock, a screen and a driver, with a loop that asks a pacer when to swap. No real time passes. */
final class FakeDisplay {
    enum Driver {
        /** A swap returns at the refresh that shows its frame. */
        BLOCKS,
        /** A swap returns at once until two frames are waiting. */
        QUEUES,
        /** Agrees to vsync and shows every frame at once. */
        IGNORES_VSYNC
    }

    /** When each frame reached the screen. */
    final List<Long> shown = new ArrayList<>();

    final FramePacer pacer = new FramePacer();
    final double refresh;

    /** Starts close to overflow, which a reading of System.nanoTime may. */
    private final long origin = Long.MAX_VALUE - 3_000_000_000L;

    private final Driver driver;
    private final Random jitter = new Random(7);

    long now;
    long work = 2_000_000;
    long workJitter;
    long swapCost;

    FakeDisplay(double hertz, Driver driver) {
        this.refresh = 1e9 / hertz;
        this.driver = driver;
        pacer.setDisplay(hertz, true);
    }

    long clock() {
        return origin + now;
    }

    void run(double seconds) {
        long end = now + Math.round(seconds * 1e9);
        while (now < end) {
            now += pacer.nanosUntilFrame(clock());
            now += work + (long) (jitter.nextDouble() * workJitter);
            now += pacer.nanosUntilPresent(clock());
            long called = clock();
            swap();
            pacer.presented(called, clock());
        }
    }

    /** The time between frames on the screen, from frame {@code first} on. */
    List<Long> gaps(int first) {
        var gaps = new ArrayList<Long>();
        for (int i = first + 1; i < shown.size(); i++) {
            gaps.add(shown.get(i) - shown.get(i - 1));
        }
        return gaps;
    }

    List<Long> gapsInRefreshes(int first) {
        return gaps(first).stream().map(gap -> Math.round(gap / refresh)).toList();
    }

    private void swap() {
        now += swapCost;
        if (driver == Driver.IGNORES_VSYNC) {
            shown.add(now);
            return;
        }
        long free = shown.isEmpty() ? now : Math.max(now, shown.get(shown.size() - 1));
        shown.add((long) Math.ceil((Math.floor(free / refresh) + 1) * refresh) + 1);
        int blocksFor = shown.size() - (driver == Driver.BLOCKS ? 1 : 3);
        if (blocksFor >= 0) {
            now = Math.max(now, shown.get(blocksFor));
        }
    }
}
