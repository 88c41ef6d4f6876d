package dev.copra.samples.showcase.drawing;

import static dev.copra.actions.Actions.*;

import dev.copra.input.TouchPhase;
import dev.copra.math.Vec2;
import dev.copra.nodes.MotionStreak;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Action;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** A MotionStreak trails behind a node, or behind its own position. */
final class StreaksPage extends Scene {
    StreaksPage() {
        MotionStreak tail = addChild(new MotionStreak(1, 44, Look.ORANGE));
        Sprite star = addChild(new Sprite("star.png"));
        star.setPosition(480, 240);
        tail.follow(star);
        Action right = bezierBy(1.6f, new Vec2(520, 560), new Vec2(520, -560), Vec2.ZERO);
        Action left = bezierBy(1.6f, new Vec2(-520, 560), new Vec2(-520, -560), Vec2.ZERO);
        star.runAction(repeatForever(sequence(right, left)));

        MotionStreak blade = addChild(new MotionStreak(0.4f, 26, Look.SKY));
        onTouches((phase, touches) -> {
            if (phase == TouchPhase.BEGAN) {
                blade.clear();
            }
            blade.setPosition(touches.get(0).x(), touches.get(0).y());
        });
    }
}
