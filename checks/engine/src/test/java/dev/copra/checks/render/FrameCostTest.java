package dev.copra.checks.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.Texture;
import dev.copra.math.Color;
import dev.copra.math.Rng;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.GradientRect;
import dev.copra.scene.Component;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What frames cost, in the counters that do not depend on the machine. */
@CopraTest
class FrameCostTest {
    private static final int COUNT = 10_000;

    private TestGame game;
    private Scene scene;
    private Node group;
    private final List<Sprite> sprites = new ArrayList<>();

    @BeforeEach
    void start(TestGame game) {
        this.game = game;
        scene = game.start();
        group = scene.addChild(new Node());
    }

    @Test
    void anUnchangedSceneUploadsNothing() {
        addSprites(1);
        scene.addChild(new GradientRect(50, 50, Color.RED, Color.BLUE));
        game.step();
        assertThat(game.stats().uploadedBytes()).isPositive();

        Sprite first = sprites.get(0);
        first.setPosition(first.getX(), first.getY());
        first.setRotation(0);
        first.setOpacity(255);
        new Sprite(first.getFrame()).setPosition(5, 5);
        game.step();

        assertThat(game.stats().uploadedBytes()).isZero();
    }

    @Test
    void movingUploadsEightBytesASprite() {
        addSprites(1);
        sprites.forEach(sprite -> sprite.setX(sprite.getX() + 1));
        game.step();
        assertThat(game.stats().uploadedBytes()).isEqualTo(8L * COUNT);
    }

    @Test
    void movingOneSpriteUploadsOneRow() {
        addSprites(1);
        sprites.get(5000).setX(3.5f);
        game.step();
        assertThat(game.stats().uploadedBytes()).isEqualTo(8L * 1024);
    }

    @Test
    void turningAndFadingAParentUploadsOnlyGroupRecords() {
        addSprites(1);
        group.setRotation(1);
        group.setCascadeOpacity(true);
        group.setOpacity(100);
        game.step();
        assertThat(game.stats().uploadedBytes()).isBetween(32L, 3 * 32L);
    }

    @Test
    void eightTexturesAndAddedLightShareOneDrawCall() {
        addSprites(8);
        sprites.get(77).setBlendMode(BlendMode.ADD);
        game.step();
        assertThat(game.stats().drawCalls()).isEqualTo(1);
        assertThat(game.stats().quads()).isEqualTo(COUNT);
    }

    @Test
    void aNinthTextureOrAnotherBlendFunctionStartsAnotherDrawCall() {
        addSprites(8);
        scene.addChild(new ColorRect(5, 5, Color.RED));
        scene.addChild(new ColorRect(5, 5, Color.RED)).setBlendMode(BlendMode.MULTIPLY);
        game.step();
        assertThat(game.stats().drawCalls()).isEqualTo(3);
    }

    @Test
    void whatCoversManyPixelsIsKeptFromOtherTexturesUpToALimit() {
        Texture dot = game.director().textures().create("dot", 1, 1, new int[] {-1});
        group.addChild(new ColorRect(1, 1, Color.RED));
        group.addChild(new Sprite(dot)).setContentSize(960, 640);
        group.addChild(new ColorRect(1, 1, Color.RED));
        group.addChild(new Sprite(dot));
        game.step();
        assertThat(game.stats().drawCalls()).isEqualTo(3);

        for (int i = 0; i < 200; i++) {
            group.addChild(new ColorRect(300, 300, Color.RED));
            group.addChild(new Sprite(dot));
        }
        game.step();
        assertThat(game.stats().drawCalls()).isEqualTo(33);
    }

    @Test
    void neighbouringCanvasesShareADrawCall() {
        for (int i = 0; i < 20; i++) {
            scene.addChild(new GradientRect(5, 5, Color.RED, Color.BLUE));
        }
        game.step();
        assertThat(game.stats().drawCalls()).isEqualTo(1);
    }

    @Test
    void aBusySteadyFrameAllocatesNothing() {
        addSprites(3);
        Rng random = game.director().random();
        scene.addChild(new GradientRect(50, 50, Color.RED, Color.BLUE));
        scene.schedule(0.05f, dt -> group.setRotation(random.nextFloat(0, 5)));
        scene.scheduleFixed(0.01f, dt -> sprites.get(random.nextInt(COUNT)).setZOrder(random.nextInt(100)));
        scene.addComponent(new Component() {
            @Override
            protected void update(float dt) {
                Sprite sprite = sprites.get(random.nextInt(COUNT));
                sprite.setPosition(random.nextFloat(0, 960), random.nextFloat(0, 640));
                sprite.setScale(random.nextFloat(1, 2));
                sprite.setOpacity(random.nextInt(256));
                sprite.setVisible(random.nextBoolean());
            }
        });
        game.director().afterDraw().connect(() -> sprites.get(0).setRotation(random.nextFloat()));
        game.step(300);

        assertThat(game.steadyAllocation(60)).isZero();
        game.screenshot();
        game.step(2);
        assertThat(game.steadyAllocation(60)).as("on real GL").isZero();
    }

    private void addSprites(int textureCount) {
        List<Texture> textures = new ArrayList<>();
        for (int i = 0; i < textureCount; i++) {
            textures.add(game.director().textures().create("dot " + i, 1, 1, new int[] {-1}));
        }
        for (int i = 0; i < COUNT; i++) {
            Sprite sprite = group.addChild(new Sprite(textures.get(i % textureCount)));
            sprite.setPosition(i % 100 * 9 + 20, i / 100 * 6 + 20);
            sprites.add(sprite);
        }
        game.step();
    }
}
