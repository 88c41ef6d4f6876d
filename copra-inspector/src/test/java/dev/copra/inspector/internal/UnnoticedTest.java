package dev.copra.inspector.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.copra.math.Vec2;
import dev.copra.nodes.Label;
import dev.copra.replay.internal.Replayer;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.Screenshot;
import dev.copra.ui.Widget;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The game must run the same whether or not anybody looks. */
class UnnoticedTest {
    @Test
    void theHashesAndThePictureAreThoseOfARunWithoutIt() {
        Screenshot inspected;
        byte[] inspectedTape;
        long frames;
        try (var bench = Bench.withPictures(Meadow::new).open()) {
            bench.click(bench.label(bench.widget("tree", Widget.class), "#score"));
            for (String tab : List.of("Actions", "Time", "Textures", "Draws", "Nodes")) {
                bench.showTab(tab);
            }
            bench.click("close");
            frames = bench.game().stats().frameCount();
            inspectedTape = bench.recorder.tape().toFile();
            inspected = bench.screenshot();
        }
        try (var bench = Bench.withPictures(Meadow::new)) {
            bench.step((int) frames - 1);

            // A recording holds each frame's time, events and hash.
            assertThat(bench.recorder.tape().toFile()).isEqualTo(inspectedTape);
            bench.screenshot().assertSameAs(inspected);
            assertThat(bench.inspector.panelDirector())
                    .as("an engine for the panel")
                    .isNull();
        }
    }

    @Test
    void aRunThatWasPausedSteppedSlowedAndPlayedReplaysWithoutIt() {
        try (var bench = Bench.blind(Meadow::new).open()) {
            Vec2 hero = bench.pixelInGame(bench.node("hero", Node.class));
            bench.click(hero);
            bench.click("speed 1/4");
            bench.settle();
            bench.click("pause");
            bench.click(hero);
            bench.click("step");
            bench.click("pick");
            bench.click(hero);
            bench.resize(900, 700, 1);
            bench.click("close");
            bench.settle();

            try (Replayer replay = bench.replay()) {
                while (!replay.isOver()) {
                    replay.advance(false);
                }
                assertThat(replay.frames()).isEqualTo(bench.game().stats().frameCount());
                assertThat(replay.game()
                                .director()
                                .getRunningScene()
                                .getDescendant("score", Label.class)
                                .getText())
                        .isEqualTo("Taps: 2");
            }
            assertThat(bench.edits).isZero();
        }
    }

    @Test
    void onceClosedItAllocatesNothing() {
        try (var bench = Bench.blind(Scene::new).open()) {
            bench.showTab("Draws");
            bench.click("close");
            bench.recorder.stop("its tape would grow");
            ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
            long least = Long.MAX_VALUE;
            for (int stretch = 0; stretch < 5; stretch++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                bench.step(50);
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }

            assertThat(least).isZero();
        }
    }
}
