package dev.copra.bench.copra;

import dev.copra.bench.data.Field;
import dev.copra.graphics.SpriteFrame;
import dev.copra.scene.Sprite;

/** A sprite that moves itself. There are four kinds so that, as in a game, the engine's call cannot be inlined. */
abstract class BouncingSprite extends Sprite {
    private float centerX;
    private float centerY;
    private float speedX;
    private float speedY;

    BouncingSprite(SpriteFrame picture, Field field) {
        super(picture);
        centerX = field.x();
        centerY = field.y();
        speedX = field.speed();
        speedY = field.speed();
        setPosition(centerX, centerY);
        scheduleUpdate();
    }

    static BouncingSprite ofRandomKind(SpriteFrame picture, Field field) {
        return switch (field.below(4)) {
            case 0 -> new First(picture, field);
            case 1 -> new Second(picture, field);
            case 2 -> new Third(picture, field);
            default -> new Fourth(picture, field);
        };
    }

    final void move(float dt) {
        centerX += speedX * dt;
        centerY += speedY * dt;
        speedX = Field.bounce(centerX, speedX, Field.MAX_X);
        speedY = Field.bounce(centerY, speedY, Field.MAX_Y);
        setPosition(centerX, centerY);
    }

    private static final class First extends BouncingSprite {
        First(SpriteFrame picture, Field field) {
            super(picture, field);
        }

        @Override
        protected void update(float dt) {
            move(dt);
        }
    }

    private static final class Second extends BouncingSprite {
        Second(SpriteFrame picture, Field field) {
            super(picture, field);
        }

        @Override
        protected void update(float dt) {
            move(dt);
        }
    }

    private static final class Third extends BouncingSprite {
        Third(SpriteFrame picture, Field field) {
            super(picture, field);
        }

        @Override
        protected void update(float dt) {
            move(dt);
        }
    }

    private static final class Fourth extends BouncingSprite {
        Fourth(SpriteFrame picture, Field field) {
            super(picture, field);
        }

        @Override
        protected void update(float dt) {
            move(dt);
        }
    }
}
