package dev.copra.samples.showcase.effects;

import dev.copra.input.Touch;
import dev.copra.nodes.TapButton;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.RenderTexture;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

final class PaintPage extends Scene {
    private final RenderTexture canvas = new RenderTexture(700, 480);
    private final Sprite brush = new Sprite("glow.png");
    private int dabs;

    PaintPage() {
        addChild(new Sprite(canvas.texture())).setPosition(350, 240);
        Sprite copy = addChild(new Sprite(canvas.texture()));
        copy.setPosition(830, 340);
        copy.setScale(0.3f);
        addChild(new TapButton("Start again", this::startAgain)).setPosition(830, 180);

        brush.setScale(0.4f);
        startAgain();
        canvas.lost().connect(this::startAgain);
        onTouches((phase, touches) -> {
            for (Touch touch : touches) {
                stroke(touch.previousX(), touch.previousY(), touch.x(), touch.y());
            }
        });
    }

    @Override
    protected void onCleanup() {
        canvas.close();
    }

    private void startAgain() {
        canvas.clear(Look.PANEL);
        for (int x = 100; x < 600; x += 100) {
            stroke(x, x % 200 == 0 ? 320 : 160, x + 100, x % 200 == 0 ? 160 : 320);
        }
    }

    private void stroke(float fromX, float fromY, float toX, float toY) {
        int steps = 1 + (int) (Math.hypot(toX - fromX, toY - fromY) / 6);
        for (int step = 1; step <= steps; step++) {
            brush.setPosition(fromX + (toX - fromX) * step / steps, fromY + (toY - fromY) * step / steps);
            brush.setColor(Look.ACCENTS.get(dabs++ / 32 % Look.ACCENTS.size()));
            canvas.draw(brush);
        }
    }
}
