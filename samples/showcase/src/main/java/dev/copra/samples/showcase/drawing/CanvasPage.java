package dev.copra.samples.showcase.drawing;

import dev.copra.graphics.Painter;
import dev.copra.graphics.Shape;
import dev.copra.graphics.Stroke;
import dev.copra.math.Color;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.CanvasNode;
import dev.copra.scene.Scene;

/** A CanvasNode paints afresh in each frame. Reusing the shape keeps that free of allocation. */
final class CanvasPage extends Scene {
    CanvasPage() {
        addChild(new Waves()).scheduleUpdate();
    }

    private static final class Waves extends CanvasNode {
        private static final Stroke CREST = Stroke.round(4);

        private final Shape shape = new Shape();
        private float seconds;

        @Override
        protected void update(float dt) {
            seconds += dt;
        }

        @Override
        protected void draw(Painter painter) {
            painter.circle(700, 330 + 20 * (float) Math.sin(seconds), 80, Look.GOLD);
            for (int wave = 0; wave < 3; wave++) {
                Color color = Look.ACCENTS.get(5 - wave);
                shape.clear();
                for (int x = -10; x <= 970; x += 10) {
                    shape.lineTo(
                            x, 280 - 80 * wave + 30 * (float) Math.sin(x / 90.0 + seconds * (1 + wave) + 2 * wave));
                }
                painter.stroke(shape, CREST, Look.TEXT);
                painter.fill(shape.lineTo(970, 0).lineTo(-10, 0), color, Look.BACKGROUND);
            }
        }
    }
}
