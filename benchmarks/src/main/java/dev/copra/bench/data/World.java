package dev.copra.bench.data;

import dev.copra.bench.api.Contender;

/** A world of 50 screens' area, and a view that crosses it at 180 by 120 pixels a second and bounces. */
public final class World {
    private static final float WIDTH = (float) (Contender.WIDTH * Math.sqrt(50));
    private static final float HEIGHT = (float) (Contender.HEIGHT * Math.sqrt(50));

    private final Xorshift random = new Xorshift();
    private float left = 3000;
    private float bottom = 2000;
    private float speedX = 180;
    private float speedY = 120;

    public float randomX() {
        return random.between(0, WIDTH);
    }

    public float randomY() {
        return random.between(0, HEIGHT);
    }

    public void scroll(float dt) {
        left += speedX * dt;
        bottom += speedY * dt;
        speedX = Field.bounce(left, speedX, WIDTH - Contender.WIDTH);
        speedY = Field.bounce(bottom, speedY, HEIGHT - Contender.HEIGHT);
    }

    public float viewLeft() {
        return left;
    }

    public float viewBottom() {
        return bottom;
    }
}
