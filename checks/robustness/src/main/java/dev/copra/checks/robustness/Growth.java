package dev.copra.checks.robustness;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;

/** Measures each format at a usual size and at ten times that, by this thread's CPU time and what it allocates. */
public final class Growth {
    private static final int LARGER = 10;

    /** A cost that grows with the square shows as 100. Caches, and lists that double, account for some above 10. */
    private static final double MOST_GROWTH = 25;

    private static final int ROUNDS = 5;
    private static final long WARM_UP_NANOS = 300_000_000;

    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    private Growth() {}

    record Cost(long nanos, long bytes) {}

    /** Takes the formats, or none for all. */
    public static void main(String[] arguments) {
        boolean inStep = true;
        System.out.println(
                "| Format | Usual size | Time at ten times | Memory at ten times |\n| --- | --- | --- | --- |");
        try (Harness harness = new Harness()) {
            for (Format format : Format.chosen(List.of(arguments))) {
                for (Format.Sample sample : format.samples()) {
                    inStep &= compare(harness, format, sample);
                }
            }
        }
        System.exit(inStep ? 0 : 1);
    }

    static Cost costOf(Runnable work) {
        long nanos = THREADS.getCurrentThreadCpuTime();
        long bytes = THREADS.getCurrentThreadAllocatedBytes();
        work.run();
        return new Cost(THREADS.getCurrentThreadCpuTime() - nanos, THREADS.getCurrentThreadAllocatedBytes() - bytes);
    }

    private static boolean compare(Harness harness, Format format, Format.Sample sample) {
        byte[] usual = sample.file().apply(sample.usual());
        byte[] large = sample.file().apply(LARGER * sample.usual());
        for (long spent = 0; spent < WARM_UP_NANOS; ) {
            spent += costOf(() -> format.use().accept(harness, usual)).nanos;
        }
        Cost before = new Cost(Long.MAX_VALUE, Long.MAX_VALUE);
        Cost after = before;
        // In turns, so that both sizes meet the same compiled code.
        for (int round = 0; round < ROUNDS; round++) {
            before = least(before, costOf(() -> format.use().accept(harness, usual)));
            after = least(after, costOf(() -> format.use().accept(harness, large)));
        }
        double time = (double) after.nanos / before.nanos;
        double memory = (double) after.bytes / before.bytes;
        boolean inStep = Math.max(time, memory) <= MOST_GROWTH;
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d %s | %.1f | %.1f |%s%n",
                format.name(),
                sample.usual(),
                sample.parts(),
                time,
                memory,
                inStep ? "" : " too much");
        return inStep;
    }

    private static Cost least(Cost one, Cost other) {
        return new Cost(Math.min(one.nanos, other.nanos), Math.min(one.bytes, other.bytes));
    }
}
