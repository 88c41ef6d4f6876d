package dev.copra.bench.data;

import dev.copra.bench.api.Contender;

/** Random values for sprites strewn over the screen. A position is that of a sprite's centre. */
public final class Field {
    public static final float MIN = Art.HALF;
    public static final float MAX_X = Contender.WIDTH - Art.HALF;
    public static final float MAX_Y = Contender.HEIGHT - Art.HALF;

    /** How far the actions scenario moves and turns a sprite, in pixels and clockwise degrees. */
    public static final float ACTION_DISTANCE = 40;

    public static final float ACTION_TURN = 90;

    /** One sprite in so many moves, is replaced or gets a new z each frame. */
    public static final int SPARSE_ONE_IN = 100;

    public static final int CHURN_ONE_IN = 50;
    public static final int ZSORT_ONE_IN = 10;

    private final Xorshift random = new Xorshift();

    public float x() {
        return random.between(MIN, MAX_X);
    }

    public float y() {
        return random.between(MIN, MAX_Y);
    }

    public int z() {
        return random.below(1_000_000);
    }

    /** Returns pixels a second along one axis. */
    public float speed() {
        return random.between(-100, 100);
    }

    /** Returns the length of an action. */
    public float seconds() {
        return random.between(0.5f, 1.5f);
    }

    public int below(int bound) {
        return random.below(bound);
    }

    /** Returns the speed, turned round if the position has left the range from {@link #MIN} to {@code max}. */
    public static float bounce(float position, float speed, float max) {
        return position < MIN ? Math.abs(speed) : position >= max ? -Math.abs(speed) : speed;
    }
}
