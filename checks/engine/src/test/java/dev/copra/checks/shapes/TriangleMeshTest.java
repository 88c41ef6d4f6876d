package dev.copra.checks.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.app.Application;
import dev.copra.graphics.Painter;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.SpriteFrame.Rotation;
import dev.copra.graphics.Texture;
import dev.copra.graphics.TriangleMesh;
import dev.copra.math.Color;
import dev.copra.scene.CanvasNode;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@CopraTest
class TriangleMeshTest {
    private static final int MAGENTA = 0xFFFF00FF;

    private Scene scene;

    @BeforeEach
    void start(TestGame game) {
        game.start(Application.of("Mesh", 80, 80, Scene::new));
        scene = game.scene(Scene.class);
    }

    @ParameterizedTest
    @EnumSource(Rotation.class)
    void aGridShowsAPackedFrameAsASpriteDoes(Rotation rotation, TestGame game) {
        int[] pixels = new int[8 * 8];
        Arrays.fill(pixels, MAGENTA);
        for (int i = 0; i < 12; i++) {
            pixels[(2 + i / 4) * 8 + 3 + i % 4] = 0xFF000000 | (20 * i + 15) << 8;
        }
        Texture sheet = game.director().textures().create("sheet", 8, 8, pixels);
        sheet.setSmooth(false);
        SpriteFrame frame =
                new SpriteFrame(sheet, 3, 2, 4, 3).withRotation(rotation).withTrim(1, 2, 8, 8);
        Sprite sprite = scene.addChild(new Sprite(frame));
        sprite.setContentSize(80, 80);
        sprite.setPosition(40, 40);
        Screenshot expected = game.screenshot();

        sprite.removeFromParent();
        show(frame, TriangleMesh.grid(80, 80, 3, 5));

        game.screenshot().assertSameAs(expected);
    }

    @Test
    void verticesMoveAndTakeColours(TestGame game) {
        TriangleMesh mesh = TriangleMesh.grid(40, 40, 1, 1);
        for (int vertex = 0; vertex < 4; vertex++) {
            mesh.setColor(vertex, vertex < 2 ? Color.RED : Color.BLUE);
        }
        mesh.setPosition(2, 0, 80);
        mesh.setPosition(3, 40, 80);
        show(game.director().textures().white().frame(), mesh);

        Screenshot shot = game.screenshot();
        assertThat(shot.pixel(20, 20).blue()).isCloseTo(190, within(2));
        assertThat(shot.pixel(20, 60).red()).isCloseTo(193, within(2));
        assertThat(shot.pixel(41, 40)).isEqualTo(Color.BLACK);
    }

    @Test
    void mistakesAreNamed() {
        TriangleMesh mesh = TriangleMesh.grid(1, 1, 1, 1);
        assertThatThrownBy(() -> mesh.addTriangle(0, 1, 4)).hasMessage("There is no vertex 4 in a mesh of 4 vertices.");
        assertThatThrownBy(() -> mesh.setPosition(0, 0, Float.NaN)).hasMessageContaining("finite");
        assertThat(mesh.triangleCount()).isEqualTo(2);
    }

    private void show(SpriteFrame frame, TriangleMesh mesh) {
        scene.addChild(new CanvasNode() {
            @Override
            protected void draw(Painter painter) {
                painter.mesh(frame, mesh);
            }
        });
    }
}
