package dev.copra.checks.robustness;

import com.sun.management.ThreadMXBean;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;

/** Measures each format, and the running game, at a usual size and at ten times that, by this thread's CPU time and what it allocates. */
public final class Growth {
    private static final int LARGER = 10;

    /** A cost that grows with the square shows as 100. Caches, and lists that double, account for some above 10. */
    private static final double MOST_GROWTH = 25;

    private static final int ROUNDS = 5;
    private static final long WARM_UP_NANOS = 300_000_000;

    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    private Growth() {}

    record Cost(long nanos, long bytes) {}

    /** Takes the formats, or none for all of them and the running game. */
    public static void main(String[] arguments) {
        boolean inStep = true;
        System.out.println(
                "| Format | Usual size | Time at ten times | Memory at ten times |\n| --- | --- | --- | --- |");
        try (Harness harness = new Harness()) {
            for (Format format : Format.chosen(List.of(arguments))) {
                for (Format.Sample sample : format.samples()) {
                    inStep &= compare(format.name(), sample.parts(), sample.usual(), size -> {
                        byte[] file = sample.file().apply(size);
                        return () -> format.use().accept(harness, file);
                    });
                }
            }
            if (arguments.length == 0) {
                inStep &= compare("game", "siblings", 2000, size -> () -> showTree(harness, 1, size));
                inStep &= compare("game", "levels", 25, size -> () -> showTree(harness, size, 20));
                // Fewer would fit the lists that the inbox keeps, and allocate nothing to compare with.
                inStep &= compare("game", "posts", 100_000, size -> () -> post(harness, size));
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

    private static void showTree(Harness harness, int levels, int spritesToALevel) {
        Node root = new Node();
        Node parent = root;
        for (int level = 0; level < levels; level++) {
            for (int i = 0; i < spritesToALevel; i++) {
                parent.addChild(new Sprite(Harness.PAGE));
            }
            parent = parent.addChild(new Node());
        }
        harness.show(root);
    }

    private static void post(Harness harness, int count) {
        for (int i = 0; i < count; i++) {
            harness.director().post(() -> {});
        }
        harness.frame();
    }

    private static boolean compare(String name, String parts, int usualSize, IntFunction<Runnable> workOfSize) {
        Runnable usual = workOfSize.apply(usualSize);
        Runnable large = workOfSize.apply(LARGER * usualSize);
        for (long spent = 0; spent < WARM_UP_NANOS; ) {
            spent += costOf(usual).nanos;
        }
        Cost before = new Cost(Long.MAX_VALUE, Long.MAX_VALUE);
        Cost after = before;
        // In turns, so that both sizes meet the same compiled code.
        for (int round = 0; round < ROUNDS; round++) {
            before = least(before, costOf(usual));
            after = least(after, costOf(large));
        }
        double time = (double) after.nanos / before.nanos;
        double memory = (double) after.bytes / before.bytes;
        boolean inStep = Math.max(time, memory) <= MOST_GROWTH;
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d %s | %.1f | %.1f |%s%n",
                name,
                usualSize,
                parts,
                time,
                memory,
                inStep ? "" : " too much");
        return inStep;
    }

    private static Cost least(Cost one, Cost other) {
        return new Cost(Math.min(one.nanos, other.nanos), Math.min(one.bytes, other.bytes));
    }
}
