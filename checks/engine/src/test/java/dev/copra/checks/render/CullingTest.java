package dev.copra.checks.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.Application;
import dev.copra.graphics.BlendMode;
import dev.copra.graphics.Texture;
import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class CullingTest {
    private static final int SIZE = 96;

    @Test
    void aLargeWorldSendsLittleMoreThanIsOnScreen(TestGame game) {
        Node world = game.start().addChild(new Node());
        Random random = new Random(1);
        for (int i = 0; i < 50_000; i++) {
            world.addChild(new ColorRect(8, 8, Color.RED)).setPosition(random.nextInt(9600), random.nextInt(3200));
        }
        game.step();
        int framesThatSentAnOrder = 0;

        for (int frame = 0; frame < 200; frame++) {
            world.setPosition(-500 - 3 * frame, -500 - 2 * frame);
            game.step();
            assertThat(game.stats().quads()).isBetween(900, 1700);
            framesThatSentAnOrder += game.stats().uploadedBytes() > 100 ? 1 : 0;
        }

        assertThat(framesThatSentAnOrder).isBetween(5, 12);
        game.step();
        assertThat(game.stats().uploadedBytes()).isZero();
    }

    @Test
    void aBatchThatIsAllFarAwayCostsNoDrawCall(TestGame game) {
        Scene scene = game.start();
        scene.addChild(new ColorRect(8, 8, Color.RED));
        for (int i = 0; i < 1000; i++) {
            ColorRect far = scene.addChild(new ColorRect(8, 8, Color.RED));
            far.setPosition(5000, 0);
            far.setBlendMode(i % 2 == 0 ? BlendMode.MULTIPLY : BlendMode.SCREEN);
        }
        game.step();
        assertThat(game.stats().drawCalls()).isEqualTo(1);
    }

    @Test
    void parentsThatComeAndGoBetweenTwoFramesDoNoHarm(TestGame game) {
        Scene scene = game.start();
        for (int i = 0; i < 1000; i++) {
            scene.addChild(new ColorRect(8, 8, Color.RED)).setPosition(i == 0 ? 0 : 5000, 0);
        }
        game.step();
        Node brief = scene.addChild(new Node());
        for (int i = 0; i < 3000; i++) {
            brief.addChild(new Node()).addChild(new ColorRect(8, 8, Color.RED));
        }
        brief.removeFromParent();
        game.step();

        assertThat(game.stats().quads()).isEqualTo(1);
    }

    /** The plain painter never culls, so anything wrongly left out shows as a difference. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void nothingOnScreenIsEverLeftOut(long seed, TestGame game) {
        Random random = new Random(seed);
        game.start(Application.of("Culling", SIZE, SIZE, Scene::new));
        Scene scene = game.scene(Scene.class);
        int[] white = {-1};
        Texture texture = game.director().textures().create("dot", 1, 1, white);
        Node world = scene.addChild(new Node());
        List<Node> parents = new ArrayList<>(List.of(world));
        List<Node> sprites = new ArrayList<>();
        for (int i = 0; i < 2600; i++) {
            Sprite sprite =
                    parents.get(random.nextBoolean() ? 0 : parents.size() - 1).addChild(new Sprite(texture));
            sprite.setContentSize(2 + random.nextInt(i % 100 == 0 ? 150 : 10), 2 + random.nextInt(10));
            sprite.setColor(random.nextInt(256), random.nextInt(256), 255);
            sprite.setPosition(random.nextFloat(-200, 300), random.nextFloat(-200, 300));
            sprites.add(sprite);
            if (i % 400 == 0) {
                parents.add(world.addChild(new Node()));
            }
        }
        Set<Boolean> culled = new HashSet<>();

        for (int round = 0; round < 200; round++) {
            disturb(random, world, parents, sprites);
            if (round % 50 == 49) {
                game.loseContext();
            }
            game.step();
            culled.add(game.stats().quads() < sprites.size());

            PlainPainter plain = new PlainPainter(SIZE, Map.of(texture, white));
            plain.paint(scene);
            assertThat(plain.disagreementsWith(game.screenshot()))
                    .as("round " + round)
                    .isEmpty();
        }
        assertThat(culled).containsExactlyInAnyOrder(true, false);
    }

    private static void disturb(Random random, Node world, List<Node> parents, List<Node> sprites) {
        Node parent = parents.get(random.nextInt(parents.size()));
        Node sprite = sprites.get(random.nextInt(sprites.size()));
        switch (random.nextInt(10)) {
            case 0, 1, 2 -> world.setPosition(world.getX() * 0.95f + random.nextFloat(-9, 12), random.nextFloat(0, 20));
            case 3 -> parent.setRotation(parent.getRotation() + random.nextFloat(-20, 20));
            case 4 -> parent.setPosition(random.nextFloat(-30, 30), random.nextFloat(-30, 30));
            case 5 -> world.setScale(random.nextInt(3) == 0 ? 0.1f : random.nextFloat(0.8f, 1.5f));
            case 6 -> sprite.setScale(random.nextFloat(1, 30), 1);
            case 7 -> sprite.setZOrder(random.nextInt(9));
            default -> {
                if (random.nextBoolean()) {
                    sprite.removeFromParent();
                    parent.addChild(sprite);
                }
                sprite.setPosition(sprite.getParent().convertToNodeSpace(random.nextInt(SIZE), random.nextInt(SIZE)));
            }
        }
    }
}
