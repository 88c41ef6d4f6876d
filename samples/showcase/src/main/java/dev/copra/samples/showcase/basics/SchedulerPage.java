package dev.copra.samples.showcase.basics;

import dev.copra.nodes.Label;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.time.Timing;

/** Code can run in each frame, at intervals, a number of times, or once. */
final class SchedulerPage extends Scene {
    private final Sprite ball = addExample("ball.png", 135, "update(dt)");
    private int count = 5;

    SchedulerPage() {
        scheduleUpdate();

        Sprite crate = addExample("crate.png", 365, "schedule(0.5f, ...)");
        schedule(0.5f, dt -> crate.setRotation(crate.getRotation() + 30));

        Label countdown = addChild(new Label("5", 72));
        countdown.setPosition(595, 270);
        addChild(Look.caption("every(1).times(5)", 595, 150));
        schedule(Timing.every(1).times(5), dt -> countdown.setText(--count > 0 ? Integer.toString(count) : "Go!"));

        Sprite star = addExample("star.png", 825, "scheduleOnce(2, ...)");
        star.setOpacity(40);
        scheduleOnce(2, () -> star.setOpacity(255));
    }

    @Override
    protected void update(float dt) {
        ball.setRotation(ball.getRotation() + 120 * dt);
    }

    private Sprite addExample(String picture, float x, String caption) {
        addChild(Look.caption(caption, x, 150));
        Sprite sprite = addChild(new Sprite(picture));
        sprite.setContentSize(96, 96);
        sprite.setPosition(x, 270);
        return sprite;
    }
}
