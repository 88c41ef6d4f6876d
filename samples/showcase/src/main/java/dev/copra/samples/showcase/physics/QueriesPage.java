package dev.copra.samples.showcase.physics;

import dev.copra.graphics.Painter;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.physics.BodyType;
import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsShape;
import dev.copra.physics.PhysicsWorld;
import dev.copra.physics.RayHit;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.CanvasNode;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.util.Objects;

/** A fan of rays, and an area that lights up the crates within it. */
final class QueriesPage extends Scene {
    private static final float REACH = 150;

    private final PhysicsWorld world = addComponent(new PhysicsWorld());
    private final Sprite lamp = Props.sprite(this, "star.png", 420, 250, 36);

    QueriesPage() {
        addComponent(PhysicsBody.edgeBox(new Rect(0, 0, 960, 480)));
        for (int i = 0; i < 8; i++) {
            float x = 130 + 100 * i;
            float y = 240 + (i % 2 == 0 ? 1 : -1) * (60 + 40 * (i % 3));
            Props.crate(this, x, y, 56).setType(BodyType.KINEMATIC).setAngularVelocity(20 + 5 * i);
        }
        addChild(new Rays(), -1);
        onTouch(new TouchListener() {
            @Override
            public boolean onTouchBegan(Touch touch) {
                onTouchMoved(touch);
                return true;
            }

            @Override
            public void onTouchMoved(Touch touch) {
                lamp.setPosition(touch.x(), touch.y());
            }
        });

        world.onAfterFrame(() -> {
            world.getBodies().forEach(body -> body.getOwner().setColor(Color.GRAY));
            for (PhysicsShape near : world.shapesNear(lamp.getX(), lamp.getY(), REACH, PhysicsBody.ALL_CATEGORIES)) {
                Objects.requireNonNull(near.getBody()).getOwner().setColor(Color.WHITE);
            }
        });
    }

    private final class Rays extends CanvasNode {
        @Override
        protected void draw(Painter painter) {
            float x = lamp.getX();
            float y = lamp.getY();
            painter.circle(x, y, REACH, Look.PANEL);
            for (int degrees = 0; degrees < 360; degrees += 6) {
                double angle = Math.toRadians(degrees);
                RayHit hit =
                        world.rayCast(x, y, x + 1100 * (float) Math.cos(angle), y + 1100 * (float) Math.sin(angle));
                if (hit != null) {
                    painter.line(x, y, hit.point().x(), hit.point().y(), 1.5f, Look.GOLD.withAlpha(110));
                    painter.circle(hit.point().x(), hit.point().y(), 3, Look.GOLD);
                }
            }
        }
    }
}
