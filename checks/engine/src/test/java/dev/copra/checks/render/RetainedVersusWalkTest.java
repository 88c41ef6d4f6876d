package dev.copra.checks.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.Application;
import dev.copra.graphics.BlendMode;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.graphics.Textures;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.scene.DrawableNode;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The retained renderer against a plain walk of the tree. After each round of random edits the scene is drawn as
 * usual, and then a painter that knows nothing of slots, groups or dirty rows draws it again from the public getters.
 */
@CopraTest
class RetainedVersusWalkTest {
    private static final int SIZE = 96;

    private final List<Node> nodes = new ArrayList<>();
    private final List<SpriteFrame> frames = new ArrayList<>();
    private final Map<Texture, int[]> pixels = new HashMap<>();
    private Random random;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void drawsWhatAWalkOfTheTreeWould(long seed, TestGame game) {
        random = new Random(seed);
        game.start(Application.of("Walk", SIZE, SIZE, Scene::new));
        Scene scene = game.scene(Scene.class);
        makeFrames(game.director().textures());
        nodes.add(scene);
        long litPixels = 0;

        for (int round = 0; round < 150; round++) {
            for (int edits = random.nextInt(round < 5 ? 60 : 12); edits >= 0; edits--) {
                edit();
            }
            if (random.nextInt(40) == 0) {
                game.loseContext();
            }
            game.step(random.nextInt(3));

            Screenshot shot = game.screenshot();
            PlainPainter plain = new PlainPainter(SIZE, pixels);
            plain.paint(scene);
            assertThat(plain.disagreementsWith(shot)).as("round " + round).isEmpty();
            litPixels += plain.litPixelsChecked();
        }
        assertThat(litPixels).isGreaterThan(150L * SIZE * SIZE / 10);
    }

    /** More textures than one draw call takes. */
    private void makeFrames(Textures textures) {
        for (int i = 0; i < 11; i++) {
            int[] argb = new int[16];
            Arrays.setAll(argb, pixel -> random.nextInt() | 0x80000000);
            Texture texture = textures.create("noise " + i, 4, 4, argb);
            texture.setSmooth(false);
            pixels.put(texture, argb);
            frames.add(texture.frame());
            frames.add(new SpriteFrame(texture, 1, 2, 3, 2));
        }
    }

    private void edit() {
        Node node = any(nodes);
        boolean root = node instanceof Scene;
        switch (random.nextInt(root ? 3 : 22)) {
            case 0, 1 -> addNew(random.nextInt(3) == 0 ? nodes.get(0) : node);
            case 2 -> node.setCascadeOpacity(random.nextBoolean());
            case 3 -> node.setCascadeColor(random.nextBoolean());
            case 4 -> place(node);
            case 5 -> node.setRotation(random.nextInt(3) == 0 ? 0 : between(-400, 400));
            case 6 -> node.setScale(between(0.5f, 1.4f) * (random.nextBoolean() ? 1 : -1), between(0.5f, 1.4f));
            case 7 -> node.setSkew(between(-25, 25), random.nextBoolean() ? 0 : between(-25, 25));
            case 8 -> node.setRotationSkew(between(-25, 25), between(-25, 25));
            case 9 -> node.setAnchorPoint(between(-0.3f, 1.3f), between(0, 1));
            case 10 -> node.setContentSize(between(8, 40), between(8, 40));
            case 11 -> node.setIgnoreAnchorPointForPosition(random.nextBoolean());
            case 12 -> node.setZOrder(random.nextInt(5) - 2);
            case 13 -> node.setGlobalZOrder(random.nextInt(3) == 0 ? random.nextInt(5) - 2 : 0);
            case 14 -> node.setVisible(random.nextInt(4) > 0);
            case 15 -> node.setOpacity(100 + random.nextInt(156));
            case 16 -> node.setColor(color());
            case 17 -> node.setNormalizedPosition(between(0, 1), between(0, 1));
            case 18 -> node.removeFromParent();
            case 19, 20 -> move(node, random.nextBoolean() ? nodes.get(0) : any(nodes));
            default -> changeContent(node);
        }
    }

    private void addNew(Node parent) {
        Node node = switch (random.nextInt(6)) {
            case 0 -> new Node();
            case 1 -> new PlainPainter.Tiles(tiles());
            case 2 -> new PlainPainter.Canvas(tiles());
            default -> new Sprite(any(frames));
        };
        if (node instanceof Sprite && random.nextInt(4) > 0) {
            node.setContentSize(between(8, 40), between(8, 40));
        }
        nodes.add(parent.addChild(node));
        place(node);
    }

    private void place(Node node) {
        boolean inScene = node.getParent() instanceof Scene;
        node.setPosition(inScene ? between(0, SIZE) : between(-20, 30), inScene ? between(0, SIZE) : between(-20, 30));
    }

    private void move(Node node, Node newParent) {
        if (newParent != node && !node.getDescendants(Node.class).contains(newParent)) {
            node.removeFromParent(false);
            newParent.addChild(node);
            place(node);
        }
    }

    private void changeContent(Node node) {
        if (node instanceof DrawableNode drawable && random.nextBoolean()) {
            drawable.setBlendMode(any(List.of(BlendMode.values())));
        } else if (node instanceof Sprite sprite) {
            sprite.setFrame(any(frames));
            sprite.setFlippedX(random.nextBoolean());
            sprite.setFlippedY(random.nextBoolean());
        } else if (node instanceof PlainPainter.Tiled tiled) {
            tiled.setTiles(tiles());
        }
    }

    private List<PlainPainter.Tile> tiles() {
        List<PlainPainter.Tile> tiles = new ArrayList<>();
        for (int count = random.nextInt(5) == 0 ? 14 : random.nextInt(4); count > 0; count--) {
            Rect place = new Rect(between(-20, 20), between(-20, 20), between(4, 16), between(4, 16));
            tiles.add(new PlainPainter.Tile(any(frames), place));
        }
        return tiles;
    }

    private Color color() {
        return new Color(80 + random.nextInt(176), 80 + random.nextInt(176), 80 + random.nextInt(176));
    }

    private float between(float from, float to) {
        return from + (to - from) * random.nextFloat();
    }

    private <T> T any(List<T> list) {
        return list.get(random.nextInt(list.size()));
    }
}
