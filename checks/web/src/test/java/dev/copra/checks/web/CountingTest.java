package dev.copra.checks.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.TouchPhase;
import dev.copra.math.Vec2;
import dev.copra.samples.counting.Counting;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Finger;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The unchanged counting game gets the same fingers and frames in the browser and on the desktop. */
@CopraTest
@ExtendWith(Chromium.class)
class CountingTest {
    private static final int WIDTH = 400;
    private static final int HEIGHT = 300;
    private static final int FRAME_MILLIS = 100;
    private static final String GUEST = "guest for ";

    @ParameterizedTest
    @CsvSource({"WASM, zh-CN", "JS, en-GB"})
    void aPicnicIsPlayedWithSeveralFingersBesideAPalm(Code code, String language, Tab tab, TestGame desktop) {
        tab.inject("Object.defineProperty(navigator, 'languages', {value: ['" + language + "']});");
        tab.resize(WIDTH, HEIGHT, 1);
        tab.playSample("counting", code);
        desktop.setLanguages(language);
        desktop.start(new Counting());
        desktop.resize(WIDTH, HEIGHT);
        var both = new Both(tab, desktop);
        both.step(2);
        both.assertAlike("counting-title-" + code.word());

        both.touch(TouchPhase.BEGAN, both.named("play"));
        both.touch(TouchPhase.ENDED, both.named("play"));
        both.awaitNextScene();
        for (int round = 1; round <= 5; round++) {
            both.restPalm();
            both.playRound("counting-round-" + round + "-" + code.word());
            both.awaitNextScene();
            both.liftPalm();
        }

        both.assertAlike("counting-party-" + code.word());
        assertThat((String) tab.eval("Object.values(localStorage).join()")).contains("rounds\t5");
        assertThat(tab.complaints()).isEmpty();
    }

    /** The desktop's game tells where things are, by their names. */
    private record Both(Tab tab, TestGame desktop) {
        private static final int PALM = 9;

        /** Takes everything at once, a finger on each thing. */
        void playRound(String name) {
            List<Node> things = new ArrayList<>(named("balloon"));
            List<Node> goals = new ArrayList<>(things);
            for (Node guest : named(GUEST + ".*")) {
                List<Node> dishes = named(String.valueOf(guest.getName()).substring(GUEST.length()));
                things.addAll(dishes);
                goals.addAll(Collections.nCopies(dishes.size(), guest));
            }
            assertThat(things).hasSizeGreaterThan(1);
            touch(TouchPhase.BEGAN, things);
            touch(TouchPhase.MOVED, goals);
            step(3);
            assertAlike(name);
            touch(TouchPhase.ENDED, goals);
        }

        void restPalm() {
            send(TouchPhase.BEGAN, PALM, 5, HEIGHT - 5);
        }

        void liftPalm() {
            send(TouchPhase.ENDED, PALM, 5, HEIGHT - 5);
        }

        List<Node> named(String pattern) {
            return desktop.scene(Scene.class).getDescendants(Node.class).stream()
                    .filter(node -> String.valueOf(node.getName()).matches(pattern))
                    .toList();
        }

        void touch(TouchPhase phase, List<Node> nodes) {
            for (int finger = 0; finger < nodes.size(); finger++) {
                Node node = nodes.get(finger);
                Vec2 world = node.convertToWorldSpace(node.getWidth() / 2, node.getHeight() / 2);
                Vec2 pixel = desktop.director().view().worldToPixel(world.x(), world.y());
                send(phase, finger, Math.round(pixel.x()), Math.round(pixel.y()));
            }
        }

        void step(int frames) {
            tab.step(frames, FRAME_MILLIS);
            desktop.step(frames, FRAME_MILLIS / 1000.0);
        }

        void awaitNextScene() {
            Director director = desktop.director();
            Scene before = director.getRunningScene();
            int frames = 0;
            while (director.getRunningScene() == before || director.isInTransition()) {
                assertThat(++frames).as("frames until the next scene").isLessThan(200);
                desktop.step(1, FRAME_MILLIS / 1000.0);
            }
            tab.step(frames, FRAME_MILLIS);
            step(2);
        }

        /** The tolerance is for the edges of text, which the browser rasterises in its own way. */
        void assertAlike(String name) {
            tab.screenshot().assertLike(Picture.of(desktop.screenshot()), name, 64, 0.005);
        }

        private void send(TouchPhase phase, int finger, int x, int y) {
            String type = switch (phase) {
                case BEGAN -> "touchStart";
                case MOVED -> "touchMove";
                default -> "touchEnd";
            };
            tab.touch(type, finger, x, y);
            desktop.touch(phase, new Finger(finger, x, y));
        }
    }
}
