package dev.copra.checks.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.input.Key;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.Director;
import dev.copra.scene.Listener;
import dev.copra.scene.Node;
import dev.copra.scene.ResolutionPolicy;
import dev.copra.scene.Scene;
import dev.copra.scene.Transition;
import dev.copra.scene.View;
import dev.copra.scene.ViewChanged;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import dev.copra.time.FloatConsumer;
import dev.copra.time.Handle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@CopraTest
class DirectorTest {
    private final List<String> log = new ArrayList<>();

    @Test
    void theApplicationHearsItsLifecycleOnce(TestGame game) {
        game.start(new LoggingApplication());
        game.suspend();
        game.suspend();
        game.resume();
        game.resume();
        game.director().end();
        assertThat(game.hasEnded()).isFalse();
        game.step(2);

        assertThat(game.hasEnded()).isTrue();
        assertThat(log).containsExactly("launch", "enter", "background", "foreground", "terminate", "exit", "cleanup");
    }

    @Test
    void nothingRunsInTheBackground(TestGame game) {
        game.start();
        game.director().beforeDraw().connect(() -> log.add("frame"));
        game.suspend();
        game.step(3);
        assertThat(log).isEmpty();
        game.resume();
        game.step();
        assertThat(log).containsExactly("frame");
    }

    @Test
    void pausedItDrawsAndTakesInputButDoesNotTick(TestGame game) {
        watchEverything(game);
        game.director().pause();
        game.director().post(() -> log.add("posted"));
        game.tap(5, 5);
        game.step();
        assertThat(log).containsExactly("tap", "draw");

        log.clear();
        game.director().resume();
        game.step();
        assertThat(log).containsExactly("update 0.0", "posted", "draw");
    }

    @Test
    void stoppedItDoesNeither(TestGame game) {
        watchEverything(game);
        game.touchDown(1, 5, 5);
        game.director().stop();
        game.step(3);
        game.touchUp(1, 5, 5);
        game.tap(5, 5);
        assertThat(log).isEmpty();

        game.director().start();
        game.step();
        assertThat(log).containsExactly("update 0.0", "draw");
    }

    @Test
    void restartLaunchesAfreshAndKeepsSaves(TestGame game) {
        game.start(new LoggingApplication());
        Director director = game.director();
        Node toast = director.overlay().addChild(new Node());
        Handle signal = director.beforeDraw().connect(() -> log.add("old signal"));
        Listener listener = director.events().on(String.class, 1, log::add);
        director.saves().putInt("level", 3);
        director.scheduler().setTimeScale(0);
        director.pause();
        log.clear();

        director.restart();
        assertThat(log).isEmpty();
        game.step();

        assertThat(log).containsExactly("exit", "cleanup", "launch", "enter");
        assertThat(List.of(toast.isRunning(), signal.isActive(), listener.isActive(), director.isPaused()))
                .containsOnly(false);
        assertThat(director.scheduler().getTimeScale()).isEqualTo(1);
        assertThat(director.getStackDepth()).isEqualTo(1);
        assertThat(director.saves().getInt("level", 0)).isEqualTo(3);
    }

    @Test
    void poppingTheLastSceneEndsTheGameUnlessAnotherFollows(TestGame game) {
        game.start();
        game.director().popScene();
        game.director().pushScene(new Scene());
        game.step(2);
        assertThat(game.hasEnded()).isFalse();

        game.director().popScene();
        game.step();
        assertThat(game.hasEnded()).isTrue();
    }

    @Test
    void theOverlayOutlivesScenesAndIsInFrontOfThem(TestGame game) {
        game.start();
        ColorRect badge = game.director().overlay().addChild(new ColorRect(10, 10, Color.GREEN));
        badge.onTap(touch -> log.add("badge"));
        badge.scheduleOnce(0.1f, () -> log.add("timer"));
        Scene next = new Scene();
        next.addChild(new ColorRect(960, 640, Color.RED)).setGlobalZOrder(100);
        next.onTap(touch -> log.add("scene"));

        game.director().replaceScene(next);
        game.step(10);
        game.tap(5, 5);

        assertThat(log).containsExactly("timer", "badge");
        assertThat(game.screenshot().pixel(5, 635)).isEqualTo(Color.GREEN);
    }

    @Test
    void anExceptionEndsTheGameCleanlyAndComesOutAsItWas(TestGame game) {
        game.start(new LoggingApplication());
        RuntimeException bug = new IllegalStateException("the game's own");
        game.scene(Scene.class).scheduleOnce(0, () -> {
            game.director().saves().putInt("coins", 7);
            throw bug;
        });

        assertThatThrownBy(() -> game.step(2)).isSameAs(bug);

        assertThat(game.hasEnded()).isTrue();
        assertThat(log).endsWith("terminate", "exit", "cleanup");
        game.start();
        assertThat(game.director().saves().getInt("coins", 0)).isEqualTo(7);
    }

    @Test
    void aSecondExceptionOnTheWayOutNeitherHidesTheFirstNorLosesTheSaves(TestGame game) {
        RuntimeException first = new IllegalStateException("first");
        RuntimeException second = new IllegalStateException("second");
        game.start(() -> new Scene() {
            @Override
            protected void onExit() {
                throw second;
            }
        });
        game.director().saves().putInt("coins", 7);
        game.scene(Scene.class).onKey(Key.X, () -> {
            throw first;
        });

        assertThatThrownBy(() -> game.press(Key.X)).isSameAs(first).hasSuppressedException(second);

        game.start();
        assertThat(game.director().saves().getInt("coins", 0)).isEqualTo(7);
    }

    @Test
    void anyThreadMayPostAndEachKeepsItsOrder(TestGame game) throws InterruptedException {
        game.start();
        Director director = game.director();
        Thread gameThread = Thread.currentThread();
        int[] received = new int[4];
        List<Thread> posters = new ArrayList<>();
        for (int i = 0; i < received.length; i++) {
            int poster = i;
            posters.add(new Thread(() -> IntStream.range(0, 5000)
                    .forEach(number -> director.post(() -> {
                        assertThat(Thread.currentThread()).isSameAs(gameThread);
                        assertThat(received[poster]++).isEqualTo(number);
                    }))));
        }

        posters.forEach(Thread::start);
        game.step(50);
        for (Thread poster : posters) {
            poster.join();
        }
        game.step();

        assertThat(received).containsOnly(5000);
    }

    @Test
    void aResizeRefitsTheSceneAndTellsItsListeners(TestGame game) {
        game.start(
                Application.of(new GameConfig("Fit", 400, 200).withPolicy(ResolutionPolicy.FIXED_HEIGHT), Scene::new));
        Scene scene = game.scene(Scene.class);
        Node corner = scene.addChild(new Node());
        corner.setNormalizedPosition(1, 1);
        List<ViewChanged> changes = new ArrayList<>();
        scene.on(ViewChanged.class, changes::add);

        game.resize(1200, 400, 2);
        game.resize(1200, 400, 2);

        assertThat(changes).containsExactly(new ViewChanged(new Rect(0, 0, 600, 200), new Rect(0, 0, 600, 200)));
        assertThat(corner.getPosition()).isEqualTo(new Vec2(600, 200));
        assertThat(game.director().view().getDensity()).isEqualTo(2);
    }

    @Test
    void aCoveredSceneHearsOfAResizeWhenItReturns(TestGame game) {
        Scene covered = game.start();
        List<ViewChanged> changes = new ArrayList<>();
        covered.on(ViewChanged.class, changes::add);
        game.director().pushScene(new Scene());
        game.step();
        game.director().view().setDesignResolution(100, 50, ResolutionPolicy.EXACT_FIT);
        assertThat(changes).isEmpty();

        game.director().popScene();
        game.step();

        assertThat(changes).containsExactly(new ViewChanged(new Rect(0, 0, 100, 50), new Rect(0, 0, 100, 50)));
        assertThat(covered.getContentSize()).isEqualTo(new Size(100, 50));
    }

    @Test
    void aListenerMayChooseTheDesignResolutionForEachNewScreen(TestGame game) {
        Scene scene = game.start();
        View view = game.director().view();
        scene.on(ViewChanged.class, change -> {
            boolean wide = view.getFrameSize().width() > view.getFrameSize().height();
            view.setDesignResolution(wide ? 800 : 400, wide ? 400 : 800, ResolutionPolicy.SHOW_ALL);
        });
        List<Rect> heard = new ArrayList<>();
        scene.on(ViewChanged.class, change -> heard.add(change.visibleRect()));
        game.resize(300, 600);

        assertThat(heard).last().isEqualTo(new Rect(0, 0, 400, 800));
    }

    @Test
    void aPausedNodeIsStillDrawnAndSoHearsOfAResize(TestGame game) {
        Node level = game.start().addChild(new Node());
        level.on(ViewChanged.class, change -> log.add("laid out"));
        level.setTreePaused(true);
        game.resize(300, 600);

        assertThat(log).containsExactly("laid out");
    }

    @Test
    void aGameThatStartsNoSceneIsToldWhyItsWindowIsEmpty(TestGame game) {
        game.start(new Application() {
            @Override
            public GameConfig config() {
                return new GameConfig("Empty", 100, 100);
            }

            @Override
            public void didFinishLaunching(Director director) {}
        });
        game.step(3);
        assertThat(game.warnings()).singleElement().asString().contains("runWithScene");

        game.start();
        assertThat(game.warnings()).isEmpty();
    }

    @Test
    void eachOfTwoGamesOnOneThreadHasItsOwnOverlay(TestGame game) {
        game.start();
        try (TestGame other = new TestGame()) {
            other.start();
            assertThat(game.director().overlay().getDirector()).isSameAs(game.director());
        }
    }

    @Test
    void aTransitionThatThrowsStillLetsTheOldSceneExit(TestGame game) {
        game.start(new LoggingApplication());
        game.director().replaceScene(new Scene(), new Transition(1) {
            @Override
            protected FloatConsumer begin(Scene outgoing, Scene incoming, Node cover) {
                throw new IllegalStateException("broken");
            }
        });

        assertThatThrownBy(game::step).hasMessage("broken");
        assertThat(log).containsExactly("launch", "enter", "terminate", "exit", "cleanup");
    }

    @Test
    void statsMeasureTheFrameRateAndShowEvenWhilePaused(TestGame game) {
        game.start();
        game.director().setClearColor(Color.WHITE);
        game.director().pause();
        Screenshot without = game.screenshot();

        game.director().setStatsVisible(true);
        game.step(150, 1.0 / 120);
        assertThat(game.stats().framesPerSecond()).isCloseTo(120, within(0.1f));
        assertThat(game.stats().frameMillis()).isPositive();
        assertThat(game.stats().quads()).isGreaterThan("120fps0.00ms1drawcall".length());
        assertThat(game.screenshot().pixel(1, 638)).isEqualTo(new Color(85, 85, 85));

        game.director().setStatsVisible(false);
        game.step();
        game.screenshot().assertSameAs(without);
    }

    @Test
    void theSameSeedGivesTheSameNumbers(TestGame game) {
        List<Float> draws = new ArrayList<>();
        for (long seed : new long[] {5, 5, 6}) {
            game.useSeed(seed).start();
            draws.add(game.director().random().nextFloat());
        }
        assertThat(draws.get(0)).isEqualTo(draws.get(1)).isNotEqualTo(draws.get(2));
    }

    private void watchEverything(TestGame game) {
        Scene scene = game.start(() -> new Scene() {
            @Override
            protected void update(float dt) {
                log.add("update " + dt);
            }
        });
        scene.scheduleUpdate();
        scene.onTap(touch -> log.add("tap"));
        game.director().afterDraw().connect(() -> log.add("draw"));
    }

    private final class LoggingApplication implements Application {
        @Override
        public GameConfig config() {
            return new GameConfig("Logging", 100, 100);
        }

        @Override
        public void didFinishLaunching(Director director) {
            log.add("launch");
            director.runWithScene(new Scene() {
                @Override
                protected void onEnter() {
                    log.add("enter");
                }

                @Override
                protected void onExit() {
                    log.add("exit");
                }

                @Override
                protected void onCleanup() {
                    log.add("cleanup");
                }
            });
        }

        @Override
        public void didEnterBackground(Director director) {
            log.add("background");
        }

        @Override
        public void willEnterForeground(Director director) {
            log.add("foreground");
        }

        @Override
        public void willTerminate(Director director) {
            log.add("terminate");
        }
    }
}
