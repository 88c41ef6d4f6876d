package dev.copra.checks.render;

import static dev.copra.checks.render.Rig.assertEveryPixel;
import static dev.copra.checks.render.Rig.in;
import static dev.copra.checks.render.Rig.rect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.graphics.BlendMode;
import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.scene.Mask;
import dev.copra.scene.Node;
import dev.copra.scene.RenderTexture;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import dev.copra.time.Handle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

@CopraTest
class RenderTextureTest {
    @Test
    void aTreeDrawnIntoATextureLooksAsItDoesOnScreen(TestGame game) {
        Scene scene = Rig.start(game);
        Node medley = Rig.medley(scene);
        medley.addComponent(new Mask(new ColorRect(20, 20, Color.WHITE))).setInverted(true);
        Screenshot direct = game.screenshot();

        RenderTexture canvas = new RenderTexture(200, 100);
        canvas.draw(medley);
        medley.removeFromParent();
        show(scene, canvas);
        game.screenshot().assertSameAs(direct);

        canvas.clear();
        assertEveryPixel(game.screenshot(), (x, y) -> Color.BLACK);
        canvas.draw(medley);
        game.screenshot().assertSameAs(direct);
    }

    @Test
    void aBrushLeavesEachOfItsStampsAndAnEraserRubsThemOut(TestGame game) {
        Scene scene = Rig.start(game);
        rect(scene, 0, 0, 200, 100, Color.BLUE);
        RenderTexture canvas = new RenderTexture(200, 100, 2);
        show(scene, canvas);
        ColorRect brush = new ColorRect(10, 10, Color.RED);
        for (int x = 0; x < 50; x += 10) {
            brush.setPosition(x, 20);
            canvas.draw(brush);
        }
        brush.setX(20);
        brush.setBlendMode(BlendMode.ERASE);
        canvas.draw(brush);

        assertThat(canvas.texture().width()).isEqualTo(400);
        assertEveryPixel(
                game.screenshot(),
                (x, y) -> in(x, y, 0, 20, 20, 10) || in(x, y, 30, 20, 20, 10) ? Color.RED : Color.BLUE);
    }

    @Test
    void aChildIsDrawnWhereItIsInItsParent(TestGame game) {
        Node parent = Rig.start(game).addChild(new Node());
        parent.setPosition(70, 30);
        parent.setRotation(90);
        RenderTexture canvas = new RenderTexture(3, 2);

        canvas.draw(rect(parent, 1, 0, 1, 1, Color.RED));

        assertThat(canvas.readPixels()).containsExactly(0, 0, 0, 0, 0xFFFF0000, 0);
    }

    @Test
    void softWhiteTextLeavesNoGreyFringe(TestGame game) throws IOException {
        Scene scene = Rig.start(game);
        game.director().setClearColor(Color.WHITE);
        RenderTexture canvas = new RenderTexture(200, 100);
        Label text = new Label("Soft edges", 30);
        text.setPosition(100, 50);
        canvas.draw(text);
        Sprite sprite = show(scene, canvas);

        assertEveryPixel(game.screenshot(), (x, y) -> Color.WHITE);
        sprite.setOpacity(128);
        assertEveryPixel(game.screenshot(), (x, y) -> Color.WHITE);

        BufferedImage saved = ImageIO.read(new ByteArrayInputStream(canvas.toPng()));
        int[] pixels = saved.getRGB(0, 0, 200, 100, null, 0, 200);
        assertThat(pixels).isEqualTo(canvas.readPixels());
        assertThat(IntStream.of(pixels).filter(argb -> argb >>> 24 > 0 && argb >>> 24 < 255))
                .hasSizeGreaterThan(100)
                .allMatch(argb -> (argb & 0xFFFFFF) == 0xFFFFFF);
    }

    @Test
    void whatHasRestedOutlivesEachLostContextUnannounced(TestGame game) {
        Scene scene = Rig.start(game);
        RenderTexture canvas = new RenderTexture(200, 100);
        List<String> told = new ArrayList<>();
        canvas.lost().connect(() -> told.add("lost"));
        canvas.draw(Rig.medley(new Node()));
        show(scene, canvas);
        game.advance(0.6);
        Screenshot original = game.screenshot();

        for (int loss = 0; loss < 3; loss++) {
            game.loseContext();
            game.step();
            game.screenshot().assertSameAs(original);
        }
        assertThat(Rig.at(original, 15, 15)).isEqualTo(Color.RED);
        assertThat(told).isEmpty();
    }

    @Test
    void theOwnerIsToldEachTimeThatFreshDrawingIsLost(TestGame game) {
        Scene scene = Rig.start(game);
        RenderTexture canvas = new RenderTexture(200, 100);
        Node medley = Rig.medley(new Node());
        List<String> told = new ArrayList<>();
        canvas.lost().connect(() -> {
            told.add("lost");
            canvas.draw(medley);
        });
        canvas.draw(medley);
        show(scene, canvas);
        Screenshot original = game.screenshot();

        for (int loss = 1; loss <= 3; loss++) {
            game.loseContext();
            game.step();
            game.screenshot().assertSameAs(original);
            assertThat(told).hasSize(loss);
        }
    }

    @Test
    void paintingDoesNotHideFromTheCullerThatASpriteCameIntoView(TestGame game) {
        Scene scene = Rig.start(game);
        ColorRect traveller = rect(scene, 5000, 0, 10, 10, Color.RED);
        for (int i = 0; i < 2000; i++) {
            rect(scene, 5000 + i, 0, 10, 10, Color.BLUE);
        }
        RenderTexture canvas = new RenderTexture(4, 4);
        game.step(2);

        traveller.setPosition(0, 0);
        canvas.draw(new Node());

        assertThat(Rig.at(game.screenshot(), 5, 5)).isEqualTo(Color.RED);
    }

    @Test
    void aRestartDropsTheListenersOfTheGameBefore(TestGame game) {
        Rig.start(game);
        RenderTexture canvas = new RenderTexture(4, 4);
        Handle listening = canvas.lost().connect(canvas::clear);

        game.director().restart();
        game.step();

        assertThat(listening.isActive()).isFalse();
    }

    @Test
    void misuseIsNamed(TestGame game) {
        Scene scene = Rig.start(game);
        RenderTexture canvas = new RenderTexture(20, 20);
        Sprite itself = show(scene, canvas);
        rect(scene, 100, 0, 10, 10, Color.RED);

        assertThatThrownBy(() -> canvas.draw(itself)).hasMessageContaining("cannot be drawn into itself");
        assertThat(Rig.at(game.screenshot(), 105, 5)).isEqualTo(Color.RED);
        assertThatThrownBy(() -> new RenderTexture(100_000, 1)).hasMessageContaining("100000x1");
        assertThatThrownBy(() -> new RenderTexture(0, 1)).hasMessageContaining("width must be");
        scene.watchSight(sight -> canvas.clear());
        assertThatThrownBy(game::step).hasMessageContaining("while nodes are being drawn");
    }

    @Test
    void aClosedTextureCannotBePainted(TestGame game) {
        Rig.start(game);
        RenderTexture canvas = new RenderTexture(20, 20);
        canvas.clear(Color.RED);
        canvas.close();
        game.step(40);

        assertThatThrownBy(canvas::clear).hasMessageContaining("used after it was closed");
    }

    private static Sprite show(Scene scene, RenderTexture canvas) {
        Sprite sprite = scene.addChild(new Sprite(canvas.texture()));
        sprite.setAnchorPoint(0, 0);
        return sprite;
    }
}
