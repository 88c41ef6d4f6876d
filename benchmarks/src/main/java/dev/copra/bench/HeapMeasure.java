package dev.copra.bench;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.copra.bench.api.Contender;
import dev.copra.bench.api.Kind;
import dev.copra.bench.api.Scenario;
import dev.copra.bench.api.StubDriver;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;

/**
 * Heap per sprite: what a running scene of 100,000 keeps alive beyond what a scene of one does. The static and actions
 * games keep no arrays of their own, so all of it is the nodes', their actions' and the engine's.
 */
final class HeapMeasure {
    /** A collector that leaves no dead objects behind and does not round large arrays up to whole regions. */
    static final List<String> JVM_OPTIONS = List.of("-XX:+UseSerialGC", "-XX:MarkSweepAlwaysCompactCount=1");

    private static final int SPRITES = 100_000;
    private static final int FRAMES = 5;

    private HeapMeasure() {}

    static void run(List<Entrant> entrants, ObjectNode out) {
        for (Entrant entrant : entrants) {
            out.put(entrant.key("BytesPerSprite"), bytesPerSprite(entrant, Kind.STATIC));
            out.put(entrant.key("BytesWithAction"), bytesPerSprite(entrant, Kind.ACTIONS));
        }
    }

    private static double bytesPerSprite(Entrant entrant, Kind kind) {
        var loader = new IsolatingLoader();
        long few = heapWhileRunning(entrant, new Scenario(kind, 1), loader);
        long many = heapWhileRunning(entrant, new Scenario(kind, SPRITES), loader);
        return (double) (many - few) / (SPRITES - 1);
    }

    private static long heapWhileRunning(Entrant entrant, Scenario scenario, ClassLoader loader) {
        try (Contender contender = entrant.start(scenario, new StubDriver(), loader)) {
            for (int frame = 0; frame < FRAMES; frame++) {
                contender.step(Contender.FRAME_SECONDS);
            }
            System.gc();
            System.gc();
            // Usage as the collection left it, without the block that a thread then reserves for new objects.
            return ManagementFactory.getMemoryPoolMXBeans().stream()
                    .filter(pool -> pool.getType() == MemoryType.HEAP)
                    .map(MemoryPoolMXBean::getCollectionUsage)
                    .mapToLong(usage -> usage.getUsed())
                    .sum();
        }
    }
}
