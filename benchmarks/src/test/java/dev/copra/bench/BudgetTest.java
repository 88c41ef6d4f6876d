package dev.copra.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.copra.bench.api.Contender;
import dev.copra.bench.api.Scenario;
import dev.copra.bench.api.StubDriver;
import dev.copra.bench.copra.CopraContender;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds each scenario to the counts that its speed rests on. Unlike times, they are the same on every machine. */
class BudgetTest {
    private static final int FRAMES = 20;
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    /** Only churn and game-mix may allocate: the nodes that the game itself makes. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            # scenario, draw calls, uploaded, allocated
            static-100k,        1,          0,         0
            moving-100k,        1,     800000,         0
            update-100k,        1,     800000,         0
            sparse-100k,        1,     800000,         0
            shuffled-100k,      1,     800000,         0
            actions-100k,       1,    2400000,         0
            mixed-100k,         1,     800000,         0
            hierarchy-100k,     1,      32100,         0
            churn-50k,          1,    2200000,     80000
            zsort-50k,          1,     200000,         0
            game-mix,           2,     280000,      7000
            particles-100k,     1,    1600000,         0
            tiles,              1,      26000,         0
            labels-1k,          1,     400000,         0
            world-100k,         1,       1000,         0
            """)
    void aFrameStaysWithinItsCounts(String name, long drawCalls, long uploaded, long allocated) {
        var driver = new StubDriver();
        try (Contender copra = new CopraContender(Scenario.named(name), driver)) {
            play(copra);
            long leastAllocated = Long.MAX_VALUE;
            // The JVM allocates a little now and then as it compiles, so one clean stretch of several is the proof.
            for (int stretch = 0; stretch < 8 && leastAllocated > allocated * FRAMES; stretch++) {
                long drawCallsBefore = driver.drawCalls();
                long uploadedBefore = driver.uploadedBytes();
                leastAllocated = Math.min(leastAllocated, play(copra));

                assertThat(driver.drawCalls() - drawCallsBefore).isEqualTo(drawCalls * FRAMES);
                assertThat(driver.uploadedBytes() - uploadedBefore).isLessThanOrEqualTo(uploaded * FRAMES);
            }
            assertThat(leastAllocated).isLessThanOrEqualTo(allocated * FRAMES);
        }
    }

    /** Returns the bytes allocated. */
    private static long play(Contender contender) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < FRAMES; frame++) {
            contender.step(Contender.FRAME_SECONDS);
        }
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }
}
