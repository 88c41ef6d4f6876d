package dev.copra.time.internal;

import static dev.copra.time.internal.FakeDisplay.Driver.BLOCKS;
import static dev.copra.time.internal.FakeDisplay.Driver.IGNORES_VSYNC;
import static dev.copra.time.internal.FakeDisplay.Driver.QUEUES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FramePacerTest {
    private static final long SIXTIETH = 16_666_667;

    @ParameterizedTest
    @ValueSource(ints = {60, 90, 120, 144})
    void withNoCapEveryRefreshGetsOneFrame(int hertz) {
        for (var driver : List.of(BLOCKS, QUEUES)) {
            var display = new FakeDisplay(hertz, driver);
            display.workJitter = 3_000_000;
            display.run(10);

            assertThat(display.gapsInRefreshes(0)).containsOnly(1L);
            assertThat(display.pacer.nanosUntilPresent(display.clock())).isZero();
        }
    }

    @ParameterizedTest(name = "{1} frames a second at {0} Hz last {2} refreshes")
    @CsvSource({
        "60, 60, 1", "60.05, 60, 1", "59.94, 60, 1", "60, 240, 1", "60, 30, 2", "60, 50, 2", "60, 1, 60",
        "90, 60, 2", "120, 60, 2", "119.88, 60, 2", "120.2, 60, 2", "120, 30, 4", "144, 60, 3", "144, 72, 2"
    })
    void aCappedFrameLastsAWholeNumberOfRefreshes(double hertz, int cap, long refreshes) {
        for (var driver : List.of(BLOCKS, QUEUES)) {
            var display = new FakeDisplay(hertz, driver);
            display.workJitter = 5_000_000;
            display.pacer.setFrameInterval(1.0 / cap);
            display.run(10);

            // A driver that queues hides where its refreshes are, so its first gap may be a refresh short.
            assertThat(display.gapsInRefreshes(driver == BLOCKS ? 0 : 1)).containsOnly(refreshes);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {119.8, 120.2})
    void gapsStayEvenWhenTheDisplayIsOffItsNominalRate(double realHertz) {
        var display = new FakeDisplay(realHertz, BLOCKS);
        display.pacer.setDisplay(120, true);
        display.pacer.setFrameInterval(1 / 60.0);
        display.run(60);

        assertThat(display.gapsInRefreshes(0)).containsOnly(2L);
    }

    @Test
    void aCappedGameMayWorkForLongerThanARefresh() {
        var display = new FakeDisplay(60, BLOCKS);
        display.work = 5_000_000;
        display.workJitter = 27_000_000;
        display.pacer.setFrameInterval(1 / 30.0);
        display.run(10);

        assertThat(display.gapsInRefreshes(0)).containsOnly(2L);
    }

    @ParameterizedTest
    @ValueSource(longs = {100_000, 2_000_000, 14_000_000})
    void deadlinesTakeOverWhenTheDriverIgnoresVsync(long work) {
        var display = new FakeDisplay(60, IGNORES_VSYNC);
        display.work = work;
        display.run(1);
        int settled = display.shown.size();
        display.run(9);

        assertThat(settled).isBetween(60, 66);
        assertThat(display.gaps(settled)).containsOnly(SIXTIETH);
    }

    @Test
    void withoutVsyncTheIntervalIsExactHoweverLongTheSwapTakes() {
        var display = new FakeDisplay(60, IGNORES_VSYNC);
        display.pacer.setDisplay(60, false);
        display.pacer.setFrameInterval(1 / 50.0);
        display.swapCost = 12_000_000;
        display.workJitter = 5_000_000;
        display.run(10);

        assertThat(display.gaps(0)).containsOnly(20_000_000L);
    }

    @Test
    void aSlowSwapIsNotMistakenForARefresh() {
        var display = new FakeDisplay(60, IGNORES_VSYNC);
        display.pacer.setFrameInterval(1 / 30.0);
        display.swapCost = 5_000_000;
        display.run(10);

        assertThat(display.shown.size()).isCloseTo(300, within(3));
    }

    @Test
    void anUnknownDisplayRunsAtSixtyOrAtTheInterval() {
        var display = new FakeDisplay(60, IGNORES_VSYNC);
        display.pacer.setDisplay(0, true);
        display.run(1);
        assertThat(display.gaps(0)).containsOnly(SIXTIETH);

        int before = display.shown.size();
        display.pacer.setFrameInterval(1 / 100.0);
        display.run(1);
        assertThat(display.gaps(before - 1)).containsOnly(10_000_000L);
    }

    @Test
    void aSlightlyLateFrameDoesNotMoveTheBeat() {
        var pacer = new FramePacer();
        pacer.setFrameInterval(0.02);
        pacer.presented(0, 0);
        pacer.presented(23_000_000, 23_000_000);

        assertThat(pacer.nanosUntilPresent(23_000_000)).isEqualTo(17_000_000);
    }

    @ParameterizedTest
    @EnumSource
    void aStallIsNotFollowedByABurst(FakeDisplay.Driver driver) {
        var display = new FakeDisplay(120, driver);
        display.pacer.setDisplay(120, driver != IGNORES_VSYNC);
        display.pacer.setFrameInterval(1 / 60.0);
        display.run(1);
        int before = display.shown.size();
        display.now += 5_003_000_000L;
        display.run(1);

        assertThat(display.shown.size() - before).isBetween(60, 62);
        assertThat(display.gapsInRefreshes(before + 1)).containsOnly(2L);
    }

    @Test
    void refillingTheQueueAfterStallsIsNotTakenForABrokenVsync() {
        var display = new FakeDisplay(60, QUEUES);
        for (int stall = 0; stall < 20; stall++) {
            display.run(0.2);
            assertThat(display.pacer.nanosUntilPresent(display.clock())).isZero();
            display.now += 300_000_000;
        }
    }

    @Test
    void aLongIntervalDrawsShortlyBeforeItShowsAndCanBeCutShort() {
        var pacer = new FramePacer();
        pacer.setFrameInterval(10);
        pacer.presented(0, 0);
        assertThat(pacer.nanosUntilFrame(0)).isEqualTo(9_950_000_000L);

        pacer.setFrameInterval(0.02);
        assertThat(pacer.nanosUntilFrame(0)).isZero();
        assertThat(pacer.nanosUntilPresent(0)).isEqualTo(20_000_000);

        pacer.restart();
        assertThat(pacer.nanosUntilPresent(0)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"60, 1", "90, 2", "120, 2", "144, 3"})
    void aLoopThatIsCalledOnEveryRefreshSkipsEvenly(int hertz, int refreshes) {
        var pacer = new FramePacer();
        pacer.setDisplay(hertz, true);
        pacer.setFrameInterval(1 / 60.0);
        var drawn = new ArrayList<Integer>();
        for (int call = 0; call < 10 * hertz; call++) {
            long now = call * 1000L / hertz * 1_000_000; // Browsers round their clocks, here to a millisecond.
            if (pacer.nanosUntilPresent(now) == 0) {
                pacer.presented(now, now);
                drawn.add(call);
            }
        }

        assertThat(drawn).hasSize(10 * hertz / refreshes).allMatch(call -> call % refreshes == 0);
    }
}
