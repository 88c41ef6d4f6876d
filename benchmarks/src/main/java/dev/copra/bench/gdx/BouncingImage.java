package dev.copra.bench.gdx;

import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import dev.copra.bench.data.Art;
import dev.copra.bench.data.Field;

/** An actor that moves itself. There are four kinds so that, as in a game, the engine's call cannot be inlined. */
abstract class BouncingImage extends Image {
    private float centerX;
    private float centerY;
    private float speedX;
    private float speedY;

    BouncingImage(Drawable picture, Field field) {
        super(picture);
        centerX = field.x();
        centerY = field.y();
        speedX = field.speed();
        speedY = field.speed();
        setPosition(centerX - Art.HALF, centerY - Art.HALF);
    }

    static BouncingImage ofRandomKind(Drawable picture, Field field) {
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
        setPosition(centerX - Art.HALF, centerY - Art.HALF);
    }

    private static final class First extends BouncingImage {
        First(Drawable picture, Field field) {
            super(picture, field);
        }

        @Override
        public void act(float dt) {
            move(dt);
        }
    }

    private static final class Second extends BouncingImage {
        Second(Drawable picture, Field field) {
            super(picture, field);
        }

        @Override
        public void act(float dt) {
            move(dt);
        }
    }

    private static final class Third extends BouncingImage {
        Third(Drawable picture, Field field) {
            super(picture, field);
        }

        @Override
        public void act(float dt) {
            move(dt);
        }
    }

    private static final class Fourth extends BouncingImage {
        Fourth(Drawable picture, Field field) {
            super(picture, field);
        }

        @Override
        public void act(float dt) {
            move(dt);
        }
    }
}
