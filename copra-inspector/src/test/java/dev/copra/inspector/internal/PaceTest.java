package dev.copra.inspector.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.input.Key;
import dev.copra.platform.internal.PlatformEvent;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PaceTest {
    private final Bench bench = Bench.blind(Meadow::new).open();

    @AfterEach
    void close() {
        bench.close();
    }

    @Test
    void aPauseHoldsTheGameAndItsSoundAndLosesNoTime() {
        bench.click("pause");

        assertThat(timeTakenBy(() -> bench.step(100))).isZero();
        assertThat(bench.step()).as("drew").isTrue();
        assertThat(timeTakenBy(() -> bench.press(Key.F8))).isCloseTo(1 / 60.0, within(1e-6));
        assertThat(bench.deviceCalls).containsExactly("setPaused true", "setPaused false");
    }

    @Test
    void aStepIsOneFrameAndHearsTheKeysThatAreHeld() {
        bench.press(Key.F8);
        bench.send(new PlatformEvent.KeyChange(Key.RIGHT, true));
        List<String> heard = ((Meadow) bench.game().getRunningScene()).heard;
        assertThat(heard).isEmpty();

        double passed = timeTakenBy(() -> {
            bench.click("step");
            bench.press(Key.F10);
            bench.settle();
        });

        assertThat(passed).isCloseTo(2 / 60.0, within(1e-6));
        assertThat(heard).containsExactly("down RIGHT");
    }

    @Test
    void slowMotionShortensEachFrameUntilTheInspectorCloses() {
        bench.click("speed 1/10");
        assertThat(timeTakenBy(() -> bench.step(60))).isCloseTo(0.1, within(1e-4));

        bench.press(Key.F8);
        bench.press(Key.F12);

        assertThat(timeTakenBy(() -> bench.step(60))).isCloseTo(1, within(1e-4));
    }

    @Test
    void aPausedGameStaysSilentAfterTheBackgroundAndCanStillQuit() {
        bench.press(Key.F8);
        bench.send(PlatformEvent.Lifecycle.BACKGROUND);
        assertThat(bench.step()).as("drew").isFalse();
        assertThat(bench.inspector.isIdle()).isTrue();

        bench.send(PlatformEvent.Lifecycle.FOREGROUND);
        assertThat(bench.deviceCalls).endsWith("setPaused true");

        bench.send(PlatformEvent.Lifecycle.QUIT);
        assertThat(bench.inspector.hasEnded()).isTrue();
    }

    @Test
    void aStoppedGameIsDrawnForAsLongAsThePanelNeeds() {
        bench.game().stop();
        assertThat(bench.step()).isTrue();
        assertThat(bench.inspector.isIdle()).isFalse();

        bench.inspector.post(new PlatformEvent.KeyChange(Key.F12, true));

        assertThat(bench.step()).as("drew once more, without the panel").isTrue();
        assertThat(bench.step()).isFalse();
        assertThat(bench.inspector.isIdle()).isTrue();
    }

    private double timeTakenBy(Runnable work) {
        double before = bench.game().scheduler().getTime();
        work.run();
        return bench.game().scheduler().getTime() - before;
    }
}
