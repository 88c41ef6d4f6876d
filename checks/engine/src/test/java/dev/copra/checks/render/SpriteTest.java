package dev.copra.checks.render;

import static dev.copra.math.Color.BLACK;
import static dev.copra.math.Color.BLUE;
import static dev.copra.math.Color.GREEN;
import static dev.copra.math.Color.RED;
import static dev.copra.math.Color.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.app.Application;
import dev.copra.graphics.BlendMode;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.math.Color;
import dev.copra.math.Size;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.GradientRect;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest
class SpriteTest {
    private TestGame game;
    private Scene scene;
    private Texture quarters;

    @BeforeEach
    void start(TestGame game) {
        this.game = game;
        game.start(Application.of("Sprites", 40, 40, Scene::new));
        scene = game.scene(Scene.class);
        quarters = texture(2, 2, 0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF);
    }

    @Test
    void showsItsPictureUprightAboutItsCentre() {
        Sprite sprite = middle(quarters);
        sprite.setContentSize(20, 20);

        assertThat(corners()).containsExactly(RED, GREEN, BLUE, WHITE);
        Screenshot shot = game.screenshot();
        assertThat(shot.pixel(10, 10)).isEqualTo(RED);
        assertThat(shot.pixel(9, 10)).isEqualTo(BLACK);
        assertThat(shot.pixel(29, 29)).isEqualTo(WHITE);
        assertThat(shot.pixel(29, 30)).isEqualTo(BLACK);
    }

    @Test
    void flips() {
        Sprite sprite = middle(quarters);
        sprite.setFlippedX(true);
        assertThat(corners()).containsExactly(GREEN, RED, WHITE, BLUE);
        sprite.setFlippedY(true);
        assertThat(corners()).containsExactly(WHITE, BLUE, GREEN, RED);
    }

    @Test
    void turnsClockwise() {
        middle(quarters).setRotation(90);
        assertThat(corners()).containsExactly(BLUE, RED, WHITE, GREEN);
    }

    @Test
    void showsOneFrameOfATexture() {
        Sprite sprite = middle(quarters);
        sprite.setFrame(SpriteFrame.grid(quarters, 2, 2).get(2));
        assertThat(corners()).containsOnly(BLUE);
    }

    @Test
    void takesItsSizeFromTheFrameUntilGivenOne() {
        Sprite sprite = new Sprite(quarters);
        sprite.setFrame(new SpriteFrame(quarters, 0, 0, 1, 2));
        assertThat(sprite.getContentSize()).isEqualTo(new Size(1, 2));

        sprite.setContentSize(8, 8);
        sprite.setFrame(quarters.frame());
        assertThat(sprite.getContentSize()).isEqualTo(new Size(8, 8));
    }

    @Test
    void isTintedAndFaded() {
        Sprite sprite = middle(quarters);
        sprite.setColor(255, 100, 0);
        sprite.setOpacity(51);
        assertThat(corners()).containsExactly(new Color(51, 0, 0), new Color(0, 20, 0), BLACK, new Color(51, 20, 0));
    }

    @Test
    void clearPixelsLeaveNoFringeWhenSmoothed() {
        game.director().setClearColor(WHITE);
        Texture whiteToClearBlack = texture(2, 1, 0xFFFFFFFF, 0x00000000);
        whiteToClearBlack.setSmooth(true);
        middle(whiteToClearBlack);

        Screenshot shot = game.screenshot();
        for (int x = 0; x < 40; x++) {
            assertThat(shot.pixel(x, 20).red()).isGreaterThanOrEqualTo(254);
        }
    }

    @Test
    void blendsInEachMode() {
        game.director().setClearColor(new Color(102, 102, 255));
        Sprite sprite = middle(texture(1, 1, 0xFF33FF00));
        assertThat(corners()).containsOnly(new Color(51, 255, 0));
        sprite.setBlendMode(BlendMode.ADD);
        assertThat(corners()).containsOnly(new Color(153, 255, 255));
        sprite.setBlendMode(BlendMode.MULTIPLY);
        assertThat(corners()).containsOnly(new Color(20, 102, 0));
        sprite.setBlendMode(BlendMode.SCREEN);
        assertThat(corners()).containsOnly(new Color(133, 255, 255));
    }

    @Test
    void gradientRunsBetweenItsColours() {
        GradientRect gradient = scene.addChild(new GradientRect(40, 40, RED, BLUE));
        Screenshot vertical = game.screenshot();
        assertThat(vertical.pixel(5, 0).red()).isCloseTo(252, within(1));
        assertThat(vertical.pixel(35, 20).red()).isCloseTo(124, within(1));
        assertThat(vertical.pixel(5, 39).blue()).isCloseTo(252, within(1));

        gradient.setHorizontal(BLACK, GREEN);
        assertThat(game.screenshot().pixel(30, 3).green()).isCloseTo(194, within(1));
    }

    @Test
    void nothingShowsInTheBarsBesideTheDesignArea() {
        scene.addChild(new ColorRect(400, 400, RED)).setPosition(-200, -200);
        game.resize(80, 40);

        Screenshot shot = game.screenshot();
        assertThat(List.of(shot.pixel(19, 20), shot.pixel(20, 20), shot.pixel(59, 20), shot.pixel(60, 20)))
                .containsExactly(BLACK, RED, RED, BLACK);
    }

    private Texture texture(int width, int height, int... argb) {
        Texture texture = game.director().textures().create("test", width, height, argb);
        texture.setSmooth(false);
        return texture;
    }

    private Sprite middle(Texture texture) {
        Sprite sprite = scene.addChild(new Sprite(texture));
        sprite.setContentSize(40, 40);
        sprite.setPosition(20, 20);
        return sprite;
    }

    /** Top left, top right, bottom left, bottom right. */
    private List<Color> corners() {
        Screenshot shot = game.screenshot();
        return List.of(shot.pixel(15, 15), shot.pixel(25, 15), shot.pixel(15, 25), shot.pixel(25, 25));
    }
}
