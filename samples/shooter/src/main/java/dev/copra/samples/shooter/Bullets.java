package dev.copra.samples.shooter;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Maths;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import org.jspecify.annotations.Nullable;

/** One side's bullets. A spent one is hidden and used again, so that a hail of them makes no garbage. */
final class Bullets extends Node {
    private static final float MARGIN = 30;

    private final Bullet[] pool;

    private static final class Bullet extends Sprite {
        float speedX;
        float speedY;

        Bullet(SpriteFrame frame) {
            super(frame);
            setVisible(false);
        }
    }

    Bullets(String frame, int most) {
        pool = new Bullet[most];
        for (int i = 0; i < most; i++) {
            pool[i] = addChild(new Bullet(Art.frame(frame)));
        }
        scheduleUpdate();
    }

    /** Fires towards so many degrees clockwise from straight up, unless every bullet is in flight. */
    void fire(float x, float y, float degrees, float speed) {
        for (Bullet bullet : pool) {
            if (!bullet.isVisible()) {
                bullet.speedX = speed * Maths.headingX(degrees);
                bullet.speedY = speed * Maths.headingY(degrees);
                bullet.setPosition(x, y);
                bullet.setRotation(degrees);
                bullet.setVisible(true);
                return;
            }
        }
    }

    /** Spends a bullet that has come within an ellipse around a plane, and returns it, or null if none has. */
    @Nullable
    Node strike(Plane plane, float across, float along) {
        for (Bullet bullet : pool) {
            if (bullet.isVisible() && plane.isNear(bullet, across, along)) {
                bullet.setVisible(false);
                return bullet;
            }
        }
        return null;
    }

    void clear() {
        for (Bullet bullet : pool) {
            bullet.setVisible(false);
        }
    }

    @Override
    protected void update(float dt) {
        for (Bullet bullet : pool) {
            if (bullet.isVisible()) {
                float x = bullet.getX() + bullet.speedX * dt;
                float y = bullet.getY() + bullet.speedY * dt;
                bullet.setPosition(x, y);
                bullet.setVisible(
                        x > -MARGIN && x < Shooter.WIDTH + MARGIN && y > -MARGIN && y < Shooter.HEIGHT + MARGIN);
            }
        }
    }
}
