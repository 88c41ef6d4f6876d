package dev.copra.bench.api;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.stream.Collectors;

/** The work and the records of a game whose pacing is measured. */
public final class Pacing {
    public static final int HERTZ = 60;

    /** Small, so that presenting on a software rasteriser hides little of the limiter's own error and cost. */
    public static final int WINDOW_SIZE = 64;

    private static final int WARM_UP_FRAMES = 60;
    private static final int FRAMES = 300;
    private static final long WORK_NANOS = 2_000_000;

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final long[] starts = new long[FRAMES + 1];
    private int frame = -WARM_UP_FRAMES;
    private long cpuAtFrameEnd;
    private long cpuBetweenFrames;

    /** Notes the time, then does the frame's work. */
    public void frameStarted() {
        long now = System.nanoTime();
        long cpu = threads.getCurrentThreadCpuTime();
        if (frame >= 0 && frame <= FRAMES) {
            starts[frame] = now;
            cpuBetweenFrames += frame > 0 ? cpu - cpuAtFrameEnd : 0;
        }
        while (System.nanoTime() - now < WORK_NANOS) {
            Thread.onSpinWait();
        }
    }

    /**
     * Returns true after the last frame, having printed a line of nanoseconds: the CPU time between frames, then each
     * frame's start.
     */
    public boolean frameEnded() {
        cpuAtFrameEnd = threads.getCurrentThreadCpuTime();
        if (frame++ != FRAMES) {
            return false;
        }
        System.out.println(Probe.RESULT + cpuBetweenFrames + " "
                + Arrays.stream(starts).mapToObj(Long::toString).collect(Collectors.joining(" ")));
        return true;
    }
}
