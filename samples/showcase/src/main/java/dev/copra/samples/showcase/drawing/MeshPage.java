package dev.copra.samples.showcase.drawing;

import dev.copra.graphics.Painter;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.TriangleMesh;
import dev.copra.nodes.ShapeNode;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.CanvasNode;
import dev.copra.scene.Scene;

/** A picture stretched over a mesh bends as the mesh's vertices move. */
final class MeshPage extends Scene {
    MeshPage() {
        addChild(new ShapeNode().line(236, 20, 236, 420, 10, Look.MUTED).dot(236, 424, 11, Look.GOLD));
        Flag flag = addChild(new Flag());
        flag.setPosition(240, 135);
        flag.scheduleUpdate();
    }

    private static final class Flag extends CanvasNode {
        private final SpriteFrame picture =
                getDirector().textures().load("postcard.png").frame();
        private final TriangleMesh mesh = TriangleMesh.grid(480, 270, 32, 8);
        private float seconds;

        @Override
        protected void update(float dt) {
            seconds += dt;
            for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
                float u = mesh.u(vertex);
                float v = mesh.v(vertex);
                double phase = 9 * u - 1.5 * v - 4 * seconds;
                mesh.setPosition(vertex, 480 * u, 270 * v + 30 * u * (float) Math.sin(phase));
                int light = (int) (215 + 40 * Math.cos(phase));
                mesh.setColor(vertex, light, light, light, 255);
            }
        }

        @Override
        protected void draw(Painter painter) {
            painter.mesh(picture, mesh);
        }
    }
}
