package dev.copra.checks.sheets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.app.Application;
import dev.copra.graphics.Painter;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.SpriteFrame.Rotation;
import dev.copra.graphics.Texture;
import dev.copra.math.Color;
import dev.copra.math.Size;
import dev.copra.math.Vec2;
import dev.copra.scene.CanvasNode;
import dev.copra.scene.Node;
import dev.copra.scene.Quads;
import dev.copra.scene.QuadsNode;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** However a picture was packed, it must draw exactly as the picture itself does. */
@CopraTest
class PackedFrameTest {
    private static final int VIEW = 48;

    private TestGame game;
    private Scene scene;
    private SpriteFrame plain;
    private List<SpriteFrame> packed;

    @BeforeEach
    void start(TestGame game) {
        this.game = game;
        game.start(Application.of("Frames", VIEW, VIEW, Scene::new));
        scene = game.scene(Scene.class);
        plain = frame("......", ".abc..", ".def..", "......", "......");
        packed = List.of(
                frame("abc", "def").withTrim(1, 1, 6, 5),
                frame("da", "eb", "fc").withRotation(Rotation.CLOCKWISE).withTrim(1, 1, 6, 5),
                frame("cf", "be", "ad").withRotation(Rotation.COUNTERCLOCKWISE).withTrim(1, 1, 6, 5),
                frame(".....", "..da.", "..eb.", "..fc.", ".....", ".....").withRotation(Rotation.CLOCKWISE));
    }

    @Test
    void spritesFlipTurnAndAnchorAlike() {
        List<Consumer<Sprite>> changes = List.of(
                sprite -> {},
                sprite -> sprite.setFlippedX(true),
                sprite -> sprite.setFlippedY(true),
                sprite -> sprite.setAnchorPoint(0, 1),
                sprite -> sprite.setRotation(90),
                sprite -> sprite.setContentSize(12, 5),
                sprite -> sprite.setIgnoreAnchorPointForPosition(true),
                sprite -> sprite.setPosition(20, 26));
        for (int count = 1; count <= changes.size(); count++) {
            List<Consumer<Sprite>> applied = changes.subList(0, count);
            assertAllDrawAlike(frame -> {
                Sprite sprite = sprite(frame);
                applied.forEach(change -> change.accept(sprite));
                return sprite;
            });
        }
    }

    @Test
    void aSpriteChangesBetweenPackings() {
        Sprite sprite = sprite(plain);
        sprite.setFlippedX(true);
        int[] expected = pixels();
        for (SpriteFrame frame : packed) {
            sprite.setFrame(frame);
            assertThat(pixels()).isEqualTo(expected);
        }
        sprite.setFrame(plain);
        assertThat(pixels()).isEqualTo(expected);
    }

    @Test
    void quadsAndPaintersUndoThePacking() {
        assertAllDrawAlike(frame -> quads(out -> out.add(frame, 40, 4, 0, 24, -20, 0, Color.WHITE)));
        assertAllDrawAlike(frame -> scene.addChild(new CanvasNode() {
            @Override
            protected void draw(Painter painter) {
                painter.image(frame, 4, 4, 24, 30);
            }
        }));
    }

    @Test
    void aParallelogramMirrorsAPicture() {
        Sprite mirrored = sprite(plain);
        mirrored.setFlippedX(true);
        int[] expected = pixels();
        mirrored.removeFromParent();

        quads(out -> out.add(plain, 30, 19, -12, 0, 0, 10, Color.WHITE));
        assertThat(pixels()).isEqualTo(expected);
    }

    @Test
    void partsAreCutFromThePictureAsItWas() {
        assertAllDrawAlike(frame -> sprite(frame.part(2, 0, 4, 2)));
        assertAllDrawAlike(frame -> sprite(frame.part(0, 2, 3, 3)));
        sprite(packed.get(1).part(4, 3, 2, 2));
        assertThat(pixels()).containsOnly(0);
        assertThatThrownBy(() -> plain.part(4, 0, 3, 1)).hasMessageContaining("picture of 6x5");
    }

    @Test
    void theSizeIsThePicturesInDesignUnits() {
        assertThat(packed).extracting(SpriteFrame::size).containsOnly(new Size(6, 5));
        assertThat(new Sprite(packed.get(1).withScale(2)).getContentSize()).isEqualTo(new Size(3, 2.5f));
    }

    @Test
    void aSpriteFollowsItsFramesAnchorsUntilGivenOne() {
        Sprite sprite = new Sprite(plain.withAnchor(0.25f, 0));
        assertThat(sprite.getAnchorPoint()).isEqualTo(new Vec2(0.25f, 0));
        sprite.setFrame(plain);
        assertThat(sprite.getAnchorPoint()).isEqualTo(new Vec2(0.5f, 0.5f));

        sprite.setAnchorPoint(0.5f, 0.5f);
        sprite.setFrame(plain.withAnchor(1, 1));
        assertThat(sprite.getAnchorPoint()).isEqualTo(new Vec2(0.5f, 0.5f));
    }

    private void assertAllDrawAlike(Function<SpriteFrame, Node> show) {
        Node node = show.apply(plain);
        int[] expected = pixels();
        assertThat(expected).containsAnyOf(80, 200);
        for (SpriteFrame frame : packed) {
            node.removeFromParent();
            node = show.apply(frame);
            assertThat(pixels()).as("%s, %s", frame, frame.rotation()).isEqualTo(expected);
        }
        node.removeFromParent();
    }

    private Sprite sprite(SpriteFrame frame) {
        Sprite sprite = scene.addChild(new Sprite(frame));
        sprite.setScale(2);
        sprite.setPosition(24, 24);
        return sprite;
    }

    private Node quads(Consumer<Quads> build) {
        return scene.addChild(new QuadsNode() {
            @Override
            protected void buildQuads(Quads out) {
                build.accept(out);
            }
        });
    }

    /** Returns the green of every pixel, which tells the letters apart. */
    private int[] pixels() {
        Screenshot shot = game.screenshot();
        int[] greens = new int[VIEW * VIEW];
        for (int at = 0; at < greens.length; at++) {
            greens[at] = shot.pixel(at % VIEW, at / VIEW).green();
        }
        return greens;
    }

    private SpriteFrame frame(String... rows) {
        int[] argb = String.join("", rows)
                .chars()
                .map(letter -> letter == '.' ? 0 : 0xFF000000 | (letter - 'a' + 1) * 40 << 8)
                .toArray();
        Texture texture = game.director().textures().create("letters", rows[0].length(), rows.length, argb);
        texture.setSmooth(false);
        return texture.frame();
    }
}
