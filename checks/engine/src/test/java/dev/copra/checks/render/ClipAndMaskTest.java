package dev.copra.checks.render;

import static dev.copra.checks.render.Rig.assertEveryPixel;
import static dev.copra.checks.render.Rig.in;
import static dev.copra.checks.render.Rig.rect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.graphics.Texture;
import dev.copra.input.Touch;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.GradientRect;
import dev.copra.scene.Clip;
import dev.copra.scene.Mask;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class ClipAndMaskTest {
    @Test
    void nestedClipsShowWhatIsInsideBothAndLeaveTheRestAlone(TestGame game) {
        Scene scene = Rig.start(game);
        Node outer = rect(scene, 20, 20, 60, 40, Color.RED);
        outer.addComponent(new Clip());
        Node inner = outer.addChild(new Node());
        inner.addComponent(new Clip(new Rect(30, 10, 100, 100)));
        inner.addChild(new GradientRect(300, 300, Color.GREEN, Color.GREEN)).setPosition(-50, -50);
        rect(scene, 150, 0, 10, 10, Color.BLUE);

        assertEveryPixel(game.screenshot(), (x, y) -> {
            if (in(x, y, 20, 20, 60, 40)) {
                return x > 50 && y > 30 ? Color.GREEN : Color.RED;
            }
            return in(x, y, 150, 0, 10, 10) ? Color.BLUE : Color.BLACK;
        });
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 90, 30, -135})
    void aClipCoversThePixelsOfASpriteOfItsShape(float degrees, TestGame game) {
        ColorRect shape = rect(Rig.start(game), 100.3f, 50.2f, 61f, 30f, Color.GREEN);
        shape.setAnchorPoint(0.5f, 0.5f);
        shape.setRotation(degrees);
        Screenshot sprite = game.screenshot();

        shape.addComponent(new Clip());
        rect(shape, -200, -200, 400, 400, Color.GREEN);

        game.screenshot().assertSameAs(sprite);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void threeMasksCombineInEveryInversion(int inverted, TestGame game) {
        List<Rect> shapes = List.of(new Rect(10, 10, 100, 60), new Rect(60, 30, 100, 60), new Rect(40, 0, 50, 50));
        Node node = Rig.start(game);
        for (int i = 0; i < shapes.size(); i++) {
            node = node.addChild(new Node());
            node.addComponent(new Mask(stencil(shapes.get(i)))).setInverted((inverted >> i & 1) != 0);
        }
        List<Touch> taps = new ArrayList<>();
        rect(node, 0, 0, 200, 100, Color.GREEN).onTap(taps::add);

        Screenshot shot = game.screenshot();

        assertEveryPixel(
                shot,
                (x, y) ->
                        IntStream.range(0, 3).allMatch(i -> shapes.get(i).contains(x, y) == ((inverted >> i & 1) == 0))
                                ? Color.GREEN
                                : Color.BLACK);
        for (int x = 5; x < 200; x += 10) {
            for (int y = 5; y < 100; y += 10) {
                taps.clear();
                game.tap(x, y);
                assertThat(taps)
                        .as("at %d, %d", x, y)
                        .hasSize(Rig.at(shot, x, y).equals(Color.GREEN) ? 1 : 0);
            }
        }
    }

    @Test
    void neighbouringMasksDoNotShareShapes(TestGame game) {
        Scene scene = Rig.start(game);
        rect(scene, 0, 0, 200, 100, Color.RED).addComponent(new Mask(stencil(new Rect(0, 0, 50, 50))));
        rect(scene, 0, 0, 200, 100, Color.BLUE).addComponent(new Mask(stencil(new Rect(100, 0, 50, 50))));

        assertEveryPixel(
                game.screenshot(),
                (x, y) -> in(x, y, 0, 0, 50, 50) ? Color.RED : in(x, y, 100, 0, 50, 50) ? Color.BLUE : Color.BLACK);
    }

    @Test
    void aStencilCountsAboveItsThresholdAndCanItselfBeMasked(TestGame game) {
        Scene scene = Rig.start(game);
        Texture ramp = game.director().textures().create("ramp", 4, 1, new int[] {0, 0x40FFFFFF, 0xC0FFFFFF, -1});
        ramp.setSmooth(false);
        Sprite stencil = new Sprite(ramp);
        stencil.setAnchorPoint(0, 0);
        stencil.setContentSize(200, 100);
        stencil.addComponent(new Mask(stencil(new Rect(0, 0, 200, 30)))).setInverted(true);
        Mask mask = rect(scene, 0, 0, 200, 100, Color.GREEN).addComponent(new Mask(stencil));

        assertEveryPixel(game.screenshot(), (x, y) -> x > 100 && y > 30 ? Color.GREEN : Color.BLACK);
        mask.setAlphaThreshold(0);
        assertEveryPixel(game.screenshot(), (x, y) -> x > 50 && y > 30 ? Color.GREEN : Color.BLACK);
    }

    @Test
    void switchingAMaskOffOrRemovingItShowsEverythingButTheStencil(TestGame game) {
        ColorRect green = rect(Rig.start(game), 0, 0, 100, 100, Color.GREEN);
        Node stencil = stencil(new Rect(50, 0, 100, 100));
        Mask mask = green.addComponent(new Mask(stencil));
        assertEveryPixel(game.screenshot(), (x, y) -> x > 50 && x < 100 ? Color.GREEN : Color.BLACK);

        mask.setEnabled(false);
        assertEveryPixel(game.screenshot(), (x, y) -> x < 100 ? Color.GREEN : Color.BLACK);
        mask.setEnabled(true);
        mask.removeFromOwner();
        assertEveryPixel(game.screenshot(), (x, y) -> x < 100 ? Color.GREEN : Color.BLACK);
        assertThat(stencil.getParent()).isNull();
    }

    @Test
    void aGlobalZStaysInsideItsClipForDrawingAndForTaps(TestGame game) {
        Scene scene = Rig.start(game);
        List<String> taps = new ArrayList<>();
        Node clipped = scene.addChild(new Node());
        clipped.addComponent(new Clip(new Rect(0, 0, 100, 100)));
        ColorRect lifted = rect(clipped, 0, 0, 200, 100, Color.RED);
        lifted.setGlobalZOrder(5);
        lifted.onTap(touch -> taps.add("lifted"));
        rect(clipped, 0, 0, 200, 100, Color.GREEN).onTap(touch -> taps.add("sibling"));
        rect(scene, 0, 0, 200, 50, Color.BLUE).onTap(touch -> taps.add("outside"));

        assertEveryPixel(game.screenshot(), (x, y) -> y < 50 ? Color.BLUE : x < 100 ? Color.RED : Color.BLACK);
        game.tap(50, 25);
        game.tap(50, 75);
        game.tap(150, 75);
        assertThat(taps).containsExactly("outside", "lifted");

        clipped.setGlobalZOrder(1);
        assertEveryPixel(game.screenshot(), (x, y) -> x < 100 ? Color.RED : y < 50 ? Color.BLUE : Color.BLACK);
    }

    @Test
    void aNinthMaskIsRefusedByName(TestGame game) {
        Node node = Rig.start(game);
        for (int i = 0; i < 8; i++) {
            node.addComponent(new Mask(stencil(new Rect(10 * i, 0, 100, 100))));
        }
        rect(node, 0, 0, 200, 100, Color.GREEN);
        assertEveryPixel(game.screenshot(), (x, y) -> x > 70 && x < 100 ? Color.GREEN : Color.BLACK);

        node.addComponent(new Mask(new Node()));
        assertThatThrownBy(game::step).hasMessageContaining("At most 8 masks");
    }

    @Test
    void aStencilWithAParentIsRefusedAndNothingChanges(TestGame game) {
        Scene scene = Rig.start(game);
        Mask mask = new Mask(rect(scene, 0, 0, 10, 10, Color.RED));

        assertThatThrownBy(() -> scene.addComponent(mask)).hasMessageContaining("is already a child of");
        assertThat(scene.getComponent(Mask.class)).isNull();
        assertThat(Rig.at(game.screenshot(), 5, 5)).isEqualTo(Color.RED);
    }

    @Test
    void aMaskKeepsItsShapeWhileItsNodeFades(TestGame game) {
        Node panel = Rig.start(game).addChild(new Node());
        panel.setCascadeOpacity(true);
        panel.addComponent(new Mask(stencil(new Rect(10, 10, 50, 50))));
        rect(panel, 0, 0, 200, 100, Color.WHITE);

        panel.setOpacity(51);

        assertEveryPixel(game.screenshot(), (x, y) -> in(x, y, 10, 10, 50, 50) ? new Color(51, 51, 51) : Color.BLACK);
    }

    private static Node stencil(Rect shape) {
        Node stencil = new ColorRect(shape.width(), shape.height(), Color.WHITE);
        stencil.setPosition(shape.x(), shape.y());
        return stencil;
    }
}
