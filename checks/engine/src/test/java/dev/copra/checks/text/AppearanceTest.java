package dev.copra.checks.text;

import static dev.copra.checks.text.Specimens.*;
import static org.assertj.core.api.Assertions.*;

import dev.copra.app.Application;
import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.scene.Camera;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Fading, scaling and the atlas, judged by pixels. */
@CopraTest
class AppearanceTest {
    private TestGame game;
    private Scene scene;

    @BeforeEach
    void start(TestGame game) {
        this.game = game;
        launch();
    }

    private void launch() {
        game.start(Application.of("Text", 320, 120, Scene::new));
        scene = game.scene(Scene.class);
    }

    @Test
    void aFadedLabelIsItsOpaquePictureFaded() {
        Node panel = scene.addChild(new Node());
        panel.setCascadeOpacity(true);
        Label label = add(panel, "Wavy fill", 50);
        label.setTextColor(Color.RED);
        // So wide that each letter lies over its neighbours' outlines.
        label.setOutline(8, Color.BLUE);
        label.setShadow(4, -6, Color.GREEN);
        Screenshot opaque = game.screenshot();
        panel.setOpacity(128);
        Screenshot faded = game.screenshot();

        assertThat(count(opaque, Color.RED::equals)).isGreaterThan(1000);
        assertThat(IntStream.range(0, 320 * 120).filter(pixel -> {
                    Color whole = opaque.pixel(pixel % 320, pixel / 320);
                    Color half = faded.pixel(pixel % 320, pixel / 320);
                    return Math.abs(whole.red() - 2 * half.red()) > 6
                            || Math.abs(whole.green() - 2 * half.green()) > 6
                            || Math.abs(whole.blue() - 2 * half.blue()) > 6;
                }))
                .isEmpty();
        game.loseContext();
        game.screenshot().assertSameAs(faded);
        panel.setOpacity(255);
        game.screenshot().assertSameAs(opaque);
    }

    @Test
    void clearLettersAreHollow() {
        scene.addChild(new ColorRect(320, 120, Color.GREEN));
        Label label = add(scene, "█", 50);
        label.setTextColor(Color.CLEAR);
        label.setOutline(3, Color.BLUE);
        Screenshot picture = game.screenshot();

        assertThat(picture.pixel(160, 60)).isEqualTo(Color.GREEN);
        assertThat(count(picture, Color.BLUE::equals)).isGreaterThan(300);
    }

    @Test
    void isAsSharpScaledAsAtTheLargerSize() {
        add(scene, "Sharp", 80).setOutline(4, Color.RED);
        Screenshot large = game.screenshot();

        launch();
        Node parent = scene.addChild(new Node());
        Label label = add(parent, "Sharp", 10);
        label.setOutline(0.5f, Color.RED);
        label.setPosition(40, 15);
        label.setScale(2);
        for (int frame = 0; frame <= 30; frame++) {
            parent.setScale(1 + frame / 10f);
            game.step();
        }
        Screenshot stretched = game.screenshot();
        game.screenshot().assertSameAs(stretched);
        game.screenshot().assertSameAs(stretched);
        game.step(2);
        game.screenshot().assertSameAs(large);

        launch();
        Node level = scene.addChild(new Node());
        add(level, "Sharp", 20).setOutline(1, Color.RED);
        Camera camera = level.addComponent(new Camera());
        camera.setPosition(160, 60);
        camera.setZoom(4);
        game.screenshot().assertSameAs(large);
    }

    @Test
    void pulsingFadingAndRewritingInAnyScriptAllocateNothing() {
        Label pulsing = add(scene, "Tap to start", 20);
        Label busy = add(scene, "", 14);
        busy.setMaxLineWidth(90);
        busy.setOutline(1, Color.BLUE);
        busy.setOpacity(100);
        StringBuilder text = new StringBuilder(64);
        int[] frame = {0};
        scene.schedule(0, dt -> {
            pulsing.setScale(1 + Math.abs(frame[0] % 40 - 19.5f) / 10);
            text.setLength(0);
            busy.setText(text.append("مرحبا (")
                    .append(10 + frame[0]++ % 40)
                    .append(") 中文 ")
                    .append(FAMILY));
        });
        game.step(100);

        assertThat(game.steadyAllocation(80)).isZero();
    }

    @Test
    void labelsOnScreenStayRightWhileTwentyThousandCharactersPass() {
        game.useSystemFonts(installed("wqy/wqy-microhei.ttc"));
        launch();
        Label passing = add(scene, "", 26);
        passing.setY(-100);
        List<String> kept = new ArrayList<>();
        for (int first = 0x4E00; first < 0x4E00 + 20_000; first += 500) {
            passing.setText(new String(IntStream.range(first, first + 500).toArray(), 0, 500));
            kept.add(Character.toString(first + 250));
            addInGrid(kept);
            game.step();
        }
        Screenshot afterwards = game.screenshot();

        launch();
        for (int count = 1; count <= kept.size(); count++) {
            addInGrid(kept.subList(0, count));
        }
        game.screenshot().assertSameAs(afterwards);
    }

    private void addInGrid(List<String> texts) {
        int last = texts.size() - 1;
        add(scene, texts.get(last), 26).setPosition(20 + last % 10 * 30, 15 + last / 10 * 30);
    }

    private static Label add(Node parent, String text, float size) {
        Label label = parent.addChild(new Label(text, size));
        label.setPosition(160, 60);
        return label;
    }
}
