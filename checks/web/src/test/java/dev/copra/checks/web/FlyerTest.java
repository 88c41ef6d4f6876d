package dev.copra.checks.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.MouseButton;
import dev.copra.math.Vec2;
import dev.copra.nodes.Label;
import dev.copra.samples.flyer.Flyer;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The unchanged flyer gets the same clicks and frames in the browser and on the desktop, and must look the same. */
@CopraTest
@ExtendWith(Chromium.class)
class FlyerTest {
    private static final int WIDTH = 640;
    private static final int HEIGHT = 360;
    private static final int FRAME_MILLIS = 80;

    /** The hint's text, which the browser rasterises in its own way, lies below this row. */
    private static final int HINT_TOP = 318;

    /** Chromium's software renderer rounds corners to a sixteenth of a pixel, which shows where black meets white. */
    private static final int SHARP_EDGE_TOLERANCE = 16;

    @ParameterizedTest
    @EnumSource
    void aFlightScoresAndTheBestScoreOutlastsAReload(Code code, Tab tab, TestGame desktop) {
        var both = Both.start(code, tab, desktop);
        both.step(4);
        both.assertAlike("title");
        Picture firstHint = hint(tab.screenshot());

        both.click(320, 260);
        both.step(12);
        for (int flap = 0; flap < 4; flap++) {
            both.click(100, 200);
            both.step(8);
        }
        both.assertAlike("flying");
        both.step(32);
        assertThat(desktop.director().saves().getInt("best", 0)).isEqualTo(1);

        tab.reload();
        tab.runFirstFrame();
        both.startDesktop();
        both.step(4);
        assertThat(desktop.scene(Scene.class).getDescendants(Label.class))
                .extracting(Label::getText)
                .contains("Your best: 1. Tap to beat it!");
        both.assertAlike("best");
        assertThat(hint(tab.screenshot()).fractionUnlike(firstHint, 64)).isGreaterThan(0.03);
        assertThat(tab.complaints()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void thePictureComesBackAfterEachLostContext(Code code, Tab tab) {
        tab.resize(WIDTH, HEIGHT, 1);
        tab.play(Sites.flyer(), code);
        Picture before = tab.screenshot();
        tab.eval("void (window.loser = copraPage.gl.getExtension('WEBGL_lose_context'))");

        for (int loss = 0; loss < 3; loss++) {
            tab.eval("loser.loseContext()");
            tab.awaitState("waiting");
            tab.step(3, 1000);
            tab.eval("loser.restoreContext()");
            tab.awaitState("running");
            tab.step(1, 1000);

            tab.screenshot().assertLike(before, "restored-" + code.word(), 0, 0);
        }
    }

    @Test
    void eachBuildsCodeIsUnder400KilobytesGzipped() throws IOException {
        assertThat(gzippedBytes("index.html|service-worker.js|game-.*wasm|wasm-runtime-.*js", 4))
                .isLessThan(400_000);
        assertThat(gzippedBytes("index.html|service-worker.js|game-.*js", 3)).isLessThan(400_000);
    }

    private static int gzippedBytes(String names, int count) throws IOException {
        var compressed = new ByteArrayOutputStream();
        try (Stream<Path> walk = Files.walk(Sites.flyer())) {
            var files = walk.filter(file -> file.getFileName().toString().matches(names))
                    .toList();
            assertThat(files).hasSize(count);
            for (Path file : files) {
                try (var gzip = new GZIPOutputStream(compressed)) {
                    Files.copy(file, gzip);
                }
            }
        }
        return compressed.size();
    }

    private static Picture hint(Picture screen) {
        return screen.part(WIDTH / 4, HINT_TOP, WIDTH / 2, HEIGHT - HINT_TOP);
    }

    private record Both(Code code, Tab tab, TestGame desktop) {
        static Both start(Code code, Tab tab, TestGame desktop) {
            tab.resize(WIDTH, HEIGHT, 1);
            tab.play(Sites.flyer(), code);
            var both = new Both(code, tab, desktop);
            both.startDesktop();
            return both;
        }

        void startDesktop() {
            desktop.start(new Flyer());
            desktop.resize(WIDTH, HEIGHT);
        }

        void step(int frames) {
            tab.step(frames, FRAME_MILLIS);
            desktop.step(frames, FRAME_MILLIS / 1000.0);
        }

        void click(int x, int y) {
            tab.click(x, y);
            Vec2 point = desktop.director().view().pixelToWorld(x, y);
            desktop.mouseDown(MouseButton.LEFT, point.x(), point.y());
            desktop.mouseUp(MouseButton.LEFT, point.x(), point.y());
        }

        void assertAlike(String moment) {
            Picture browser = tab.screenshot();
            Picture expected = Picture.of(desktop.screenshot());
            String name = moment + "-" + code.word();
            Picture art = browser.part(0, 0, WIDTH, HINT_TOP);
            art.assertLike(expected.part(0, 0, WIDTH, HINT_TOP), name, 4, 0.01);
            art.assertLike(expected.part(0, 0, WIDTH, HINT_TOP), name, SHARP_EDGE_TOLERANCE, 0.0001);
            hint(browser).assertLike(hint(expected), name + "-hint", 64, 0.01);
        }
    }
}
