package dev.copra.desktop.internal;

import static dev.copra.actions.Actions.moveBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.app.Application;
import dev.copra.app.internal.Engine;
import dev.copra.desktop.internal.services.ClasspathAssets;
import dev.copra.desktop.internal.services.FreeTypeFonts;
import dev.copra.desktop.internal.services.StbImages;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.platform.internal.MemorySaveStore;
import dev.copra.platform.internal.Platform;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.PlatformEvent.Lifecycle;
import dev.copra.platform.internal.SilentAudio;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.time.internal.FramePacer;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real loop and engine on a fake display and clock. */
class WindowLoopTest {
    private static final long SECOND = 1_000_000_000;

    /** A picture on the screen: when it came, and where the moving node was in it. */
    private record Shown(long time, float x) {}

    private final List<Shown> shown = new ArrayList<>();
    private final TreeMap<Long, Consumer<Window.Listener>> script = new TreeMap<>();
    private Node mover;
    private Engine engine;
    private int hertz;
    private long now;
    private int pumps;

    @ParameterizedTest(name = "{0} Hz with a cap of {1}: {2} refreshes a frame")
    @CsvSource({"60, 0, 1", "90, 0, 1", "120, 0, 1", "144, 0, 1", "60, 60, 1", "90, 60, 2", "120, 60, 2", "144, 60, 3"})
    void framesAreEvenAndAMoveTakesItsTimeAtEveryRate(int hertz, int cap, int refreshes) {
        at(10, Lifecycle.QUIT);
        play(hertz, cap == 0 ? 0 : 1.0 / cap, Long.MAX_VALUE);

        long frame = refreshes * SECOND / hertz;
        assertThat(shown.size()).isCloseTo(10 * hertz / refreshes, within(1));
        assertThat(gaps()).allSatisfy(gap -> assertThat(gap).isCloseTo(frame, within(2L)));
        Shown arrival = shown.stream().filter(s -> s.x == 200).findFirst().orElseThrow();
        assertThat(arrival.time - shown.get(0).time).isCloseTo(2 * SECOND, within(frame + 2));
    }

    @Test
    void aMinimisedGameWakesTenTimesASecondAndResumesWhereItWas() {
        at(1, Lifecycle.BACKGROUND);
        at(601, Lifecycle.FOREGROUND);
        at(602, Lifecycle.QUIT);
        play(60, 0, Long.MAX_VALUE);

        assertThat(pumps - shown.size()).isCloseTo(6000, within(3));
        List<Shown> after = shown.stream().filter(s -> s.time > 2 * SECOND).toList();
        assertThat(after.get(0).time).isBetween(601 * SECOND, 601 * SECOND + SECOND / 30);
        assertThat(after.subList(0, 3)).allSatisfy(s -> assertThat(s.x).isCloseTo(100, within(5f)));
        assertThat(after.size()).isCloseTo(60, within(1));
    }

    @Test
    void theFirstFrameKnowsTheTime() {
        OffsetDateTime before = OffsetDateTime.now().withSecond(0).withNano(0);
        play(60, 0, 1);

        assertThat(engine.director().device().dateTime()).isBetween(before, OffsetDateTime.now());
    }

    @Test
    void aStoppedGameIdlesUntilItIsStarted() {
        script.put(SECOND, listener -> engine.director().stop());
        script.put(11 * SECOND, listener -> engine.director().start());
        at(12, Lifecycle.QUIT);
        play(60, 0, Long.MAX_VALUE);

        assertThat(pumps - shown.size()).isCloseTo(100, within(4));
        assertThat(shown.size()).isCloseTo(120, within(3));
    }

    @Test
    void aLongIntervalDoesNotDelayResizingOrQuitting() {
        at(25, new PlatformEvent.Resize(8, 8, 1));
        at(27, Lifecycle.QUIT);
        play(60, 10, Long.MAX_VALUE);

        assertThat(shown).extracting(s -> Math.round(s.time / 1e9)).containsExactly(0L, 10L, 20L, 25L);
        assertThat(now).isEqualTo(27 * SECOND);
    }

    @Test
    void aMoveToAFasterDisplayKeepsTheCap() {
        script.put(SECOND, listener -> {
            hertz = 120;
            listener.onDisplay(hertz, true);
        });
        at(3, Lifecycle.QUIT);
        play(60, 1 / 60.0, Long.MAX_VALUE);

        assertThat(gaps().subList(62, 175)).allSatisfy(gap -> assertThat(gap).isCloseTo(SECOND / 60, within(2L)));
    }

    @Test
    void framesDrawnDuringADragCountTowardsTheLimit() {
        script.put(SECOND / 20, listener -> IntStream.range(0, 50).forEach(i -> listener.onLiveRedraw()));
        play(60, 0, 20);

        assertThat(shown).hasSize(20);
        assertThat(pumps).isLessThan(6);
    }

    private void at(int seconds, PlatformEvent event) {
        script.put(seconds * SECOND, listener -> listener.onEvent(event));
    }

    private List<Long> gaps() {
        return IntStream.range(1, shown.size())
                .mapToObj(i -> shown.get(i).time - shown.get(i - 1).time)
                .toList();
    }

    private void play(int hertz, double interval, long frames) {
        this.hertz = hertz;
        var game = Application.of("Loop", 8, 8, () -> {
            Director.current().setFrameInterval(interval);
            var scene = new Scene();
            mover = scene.addChild(new Node());
            mover.runAction(moveBy(2, 200, 0));
            return scene;
        });
        var pacer = new FramePacer();
        try (var context = OffscreenContext.open(8, 8);
                var fonts = new FreeTypeFonts()) {
            var platform = new Platform(
                    pacer::setFrameInterval,
                    new ClasspathAssets(getClass().getClassLoader()),
                    new StbImages(),
                    fonts,
                    new SilentAudio(),
                    new MemorySaveStore(),
                    System.err::println);
            context.makeCurrent();
            engine = new Engine(game, platform, new GlRenderer(new LwjglGl()), 1);
            new WindowLoop(engine, new FakeWindow(), pacer, frames, () -> now += 2_000_000).run();
            engine.close();
        }
    }

    /** Its swap blocks until the next refresh, and its events come from the script. */
    private final class FakeWindow implements Window {
        private Listener listener;

        @Override
        public void show(Listener listener) {
            this.listener = listener;
            listener.onEvent(new PlatformEvent.Resize(8, 8, 1));
            listener.onDisplay(hertz, true);
        }

        @Override
        public void pumpEvents(long timeout) {
            assertThat(++pumps).as("turns of the loop").isLessThan(100_000);
            now = Math.max(now, Math.min(now + timeout, script.isEmpty() ? Long.MAX_VALUE : script.firstKey()));
            while (!script.isEmpty() && script.firstKey() <= now) {
                script.pollFirstEntry().getValue().accept(listener);
            }
        }

        @Override
        public long now() {
            return now;
        }

        @Override
        public void holdUntil(long deadline) {
            assertThat(deadline - now).as("time deaf to events").isLessThan(SECOND / 10);
            now = deadline;
        }

        @Override
        public void swap() {
            now = (now * hertz / SECOND + 1) * SECOND / hertz;
            shown.add(new Shown(now, mover.getX()));
        }
    }
}
