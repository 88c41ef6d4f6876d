package dev.copra.bench;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.management.ThreadMXBean;
import dev.copra.bench.api.Contender;
import dev.copra.bench.api.Scenario;
import dev.copra.bench.api.StubDriver;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;

/** Engine CPU: the game thread's time on a stub GL, with the counts of a mean frame. */
final class CpuMeasure {
    static final Rounds STANDARD = new Rounds(7, 1.5, 0.25);

    private CpuMeasure() {}

    static void run(Scenario scenario, List<Entrant> entrants, Rounds rounds, ObjectNode out) {
        List<StubRunner> runners =
                entrants.stream().map(each -> new StubRunner(each, scenario)).toList();
        try {
            rounds.run(scenario, runners, out);
            runners.forEach(runner -> runner.writeCounts(out));
        } finally {
            runners.forEach(runner -> runner.contender.close());
        }
        out.put("java", Runtime.version().toString());
        ManagementFactory.getGarbageCollectorMXBeans().stream()
                .map(GarbageCollectorMXBean::getName)
                .forEach(out.putArray("collectors")::add);
    }

    private static final class StubRunner implements Rounds.Runner {
        private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        private final StubDriver driver = new StubDriver();
        private final Entrant entrant;
        private final Contender contender;
        private long stepCount;
        private long allocatedBytes;
        private long drawCallsBefore;
        private long uploadedBytesBefore;

        StubRunner(Entrant entrant, Scenario scenario) {
            this.entrant = entrant;
            contender = entrant.start(scenario, driver);
        }

        @Override
        public Entrant entrant() {
            return entrant;
        }

        @Override
        public long time(int steps, float dt) {
            long allocatedBefore = threads.getCurrentThreadAllocatedBytes();
            long start = threads.getCurrentThreadCpuTime();
            for (int step = 0; step < steps; step++) {
                contender.step(dt);
            }
            long nanos = threads.getCurrentThreadCpuTime() - start;
            allocatedBytes += threads.getCurrentThreadAllocatedBytes() - allocatedBefore;
            stepCount += steps;
            return nanos;
        }

        @Override
        public void warmedUp() {
            stepCount = 0;
            allocatedBytes = 0;
            drawCallsBefore = driver.drawCalls();
            uploadedBytesBefore = driver.uploadedBytes();
        }

        void writeCounts(ObjectNode out) {
            double steps = (double) stepCount;
            out.put(entrant.key("DrawCalls"), (driver.drawCalls() - drawCallsBefore) / steps);
            out.put(entrant.key("UploadedBytes"), (driver.uploadedBytes() - uploadedBytesBefore) / steps);
            out.put(entrant.key("AllocatedBytes"), allocatedBytes / steps);
        }
    }
}
