package dev.copra.inspector.internal;

import static dev.copra.inspector.internal.Meadow.add;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.Painter;
import dev.copra.graphics.Shape;
import dev.copra.graphics.Stroke;
import dev.copra.input.Key;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.nodes.Label;
import dev.copra.scene.Camera;
import dev.copra.scene.CanvasNode;
import dev.copra.scene.Clip;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.ui.Button;
import dev.copra.ui.CheckBox;
import dev.copra.ui.Screen;
import dev.copra.ui.Tabs;
import dev.copra.ui.TextField;
import dev.copra.ui.Widget;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class NodesTest {
    private final Bench bench = Bench.blind(Meadow::new).open();
    private final Scene scene = bench.game().getRunningScene();

    @AfterEach
    void close() {
        bench.close();
    }

    @Test
    void theTreeUnfoldsAndFollowsTheGame() {
        assertThat(bench.rows("tree"))
                .containsExactly("Meadow | 3", "ColorRect | #sky", "Node | #world | 3", "Label | #score");

        Node row = bench.label(bench.widget("tree", Widget.class), "#world")
                .getParent()
                .getParent();
        bench.click(row.getDescendants(Button.class).get(0));
        bench.inGame(() -> {
            bench.node("bird", Node.class).removeFromParent();
            bench.game().overlay().addChild(new Label("Saved", 20));
        });
        bench.settle();

        assertThat(bench.rows("tree"))
                .containsExactly(
                        "Meadow | 3",
                        "ColorRect | #sky",
                        "Node | #world | 2",
                        "Sprite | #hero",
                        "ColorRect | #mill",
                        "Label | #score",
                        "Overlay | 1",
                        "Label | “Saved”");
        assertThat(bench.texts()).contains("8 nodes");
    }

    @Test
    void theSearchLooksAtEveryDepth() {
        bench.type(bench.widget("search", TextField.class), "colorrect #M");

        assertThat(bench.rows("tree")).containsExactly("ColorRect | #mill");
        assertThat(bench.texts()).contains("1 of 7 nodes");
    }

    @Test
    void aHundredThousandNodesNeedOnlyTheRowsThatShow() {
        bench.inGame(() -> {
            Node crowd = add(scene, "crowd", new Node());
            for (int i = 0; i < 100_000; i++) {
                crowd.addChild(new Sprite("tile.png"));
            }
            crowd.getChild(90_000).setName("needle");
            crowd.getChild(90_000).setPosition(500, 100);
        });
        bench.step();

        pick(bench.pixelInGame(500, 100));

        assertThat(bench.rows("tree")).contains("Sprite | #needle").hasSizeLessThan(30);
        assertThat(bench.widget(Tabs.class).getDescendants(TreeRow.class)).hasSizeLessThan(40);
        assertThat(bench.texts()).contains("100,008 nodes");
    }

    @Test
    void pickingAgainGoesToTheNodeBehind() {
        Vec2 hero = bench.pixelInGame(300, 250);

        assertThat(pick(hero)).isEqualTo("Sprite #hero");
        assertThat(pick(hero)).isEqualTo("ColorRect #sky");
        assertThat(((Meadow) scene).heard).isEmpty();
    }

    @Test
    void pickingSeesThroughEachCamera() {
        bench.inGame(() -> {
            Node world = bench.node("world", Node.class);
            Camera close = world.addComponent(new Camera());
            close.setViewport(new Rect(0, 0, 500, 560));
            close.setPosition(300, 250);
            close.setZoom(2);
            Camera far = world.addComponent(new Camera());
            far.setViewport(new Rect(500, 0, 500, 560));
            far.setPosition(780, 180);
        });
        bench.step();

        assertThat(pick(bench.pixelInGame(750, 280))).isEqualTo("ColorRect #mill");
        assertThat(pick(bench.pixelInGame(250 - 55, 280 + 55))).isEqualTo("Sprite #hero");
        assertThat(pick(bench.pixelInGame(780, 180))).isEqualTo("ColorRect #sky");
    }

    @Test
    void pickingGoesByWhatIsPaintedAndNotCutAway() {
        bench.inGame(() -> {
            add(scene, "ring", new CanvasNode() {
                @Override
                protected void draw(Painter painter) {
                    painter.stroke(new Shape().circle(500, 100, 60), new Stroke(20), Color.RED);
                }
            });
            add(scene, "screen", new Screen());
            bench.node("world", Node.class).addComponent(new Clip(new Rect(0, 0, 300, 560)));
        });
        bench.step();

        assertThat(pick(bench.pixelInGame(500, 100))).isEqualTo("ColorRect #sky");
        assertThat(pick(bench.pixelInGame(560, 100))).isEqualTo("CanvasNode #ring");
        assertThat(pick(bench.pixelInGame(315, 250))).isEqualTo("ColorRect #sky");
        assertThat(pick(bench.pixelInGame(120, 520))).isEqualTo("Label #score");
    }

    @Test
    void eachKindOfEditorChangesTheNode() {
        Sprite hero = bench.node("hero", Sprite.class);
        pick(bench.pixelInGame(hero));

        bench.type(bench.editor("Position", TextField.class, 1), "-12,5");
        Vec2 grip = bench.pixelOf(bench.editor("Scale", Grip.class, 0));
        bench.drag(grip, new Vec2(grip.x() + 50, grip.y()));
        bench.type(bench.editor("Colour", TextField.class, 0), "#ff8800");
        bench.click(bench.editor("Blend", Button.class, 0));
        bench.click(bench.editor("Flip x", CheckBox.class, 0));

        assertThat(hero.getPosition()).isEqualTo(new Vec2(300, -12.5f));
        assertThat(List.of(hero.getScaleX(), hero.getScaleY())).containsExactly(2.5f, 2f);
        assertThat(hero.getColor()).isEqualTo(Color.rgb(0xFF8800));
        assertThat(hero.getBlendMode()).isEqualTo(BlendMode.ADD);
        assertThat(hero.isFlippedX()).isTrue();
        assertThat(bench.edits).isEqualTo(5);
    }

    @Test
    void aLabelsTextAndACamerasZoomCanBeEditedInAPause() {
        Label score = bench.node("score", Label.class);
        bench.press(Key.F8);
        pick(bench.pixelInGame(score));

        bench.type(bench.editor("Text", TextField.class, 0), "Two\\nlines");
        bench.click(bench.label(bench.widget("tree", Widget.class), "#world"));
        bench.inGame(() -> bench.node("world", Node.class).addComponent(new Camera()));
        bench.settle();
        bench.type(bench.editor("Zoom", TextField.class, 0), "3");

        assertThat(score.getText()).isEqualTo("Two\nlines");
        assertThat(bench.node("world", Node.class).getComponent(Camera.class).getZoom())
                .isEqualTo(3);
    }

    @Test
    void aBadValueIsExplainedAndIsNoEdit() {
        pick(bench.pixelInGame(300, 250));

        assertRefused("Position", "NaN", "Type a number, such as 12 or -0.5.");
        assertRefused("Z order", "1.5", "Type a whole number.");
        assertRefused("Opacity", "300", "Type a number from 0 to 255.");
        assertRefused("Colour", "red", "Type six hexadecimal digits, such as #FF8800.");

        bench.settle();
        assertThat(bench.editor("Colour", TextField.class, 0).getText()).isEqualTo("#FFFFFF");
        assertThat(bench.edits).isZero();
    }

    @Test
    void theSheetFollowsItsNodeAndLetsGoOfOneThatLeaves() {
        Sprite hero = bench.node("hero", Sprite.class);
        pick(bench.pixelInGame(hero));
        hero.setX(41.25f);
        bench.settle();
        assertThat(bench.editor("Position", TextField.class, 0).getText()).isEqualTo("41.25");

        bench.game().restart();
        bench.settle();

        assertThat(bench.widget("properties", Widget.class).isShown()).isFalse();
        assertThat(bench.rows("tree")).contains("Node | #world | 3");
    }

    private void assertRefused(String property, String text, String message) {
        bench.type(bench.editor(property, TextField.class, 0), text);
        assertThat(bench.texts()).contains(message);
    }

    /** Picks, and returns the title of the sheet. */
    private String pick(Vec2 pixel) {
        bench.click("pick");
        bench.click(pixel);
        bench.settle();
        return bench.textsIn(bench.widget("properties", Widget.class).getParent())
                .get(0);
    }
}
