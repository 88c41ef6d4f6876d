package dev.copra.bench.data;

import dev.copra.bench.api.Contender;
import dev.copra.bench.api.Kind;
import dev.copra.bench.api.Scenario;

/** The touch scenarios: sprites all over the screen but for its very centre, and the pixels that are tapped. */
public final class Taps {
    private static final int CENTER_X = Contender.WIDTH / 2;
    private static final int CENTER_Y = Contender.HEIGHT / 2;

    public final float[] x;
    public final float[] y;
    private final Field field = new Field();
    private final boolean miss;
    private int pixelX = CENTER_X;
    private int pixelY = CENTER_Y;

    public Taps(Scenario scenario) {
        miss = scenario.kind() == Kind.TOUCH_MISS;
        x = new float[scenario.size()];
        y = new float[scenario.size()];
        for (int i = 0; i < x.length; i++) {
            do {
                x[i] = field.x();
                y[i] = field.y();
            } while (Math.abs(x[i] - CENTER_X) < Art.SPRITE_SIZE && Math.abs(y[i] - CENTER_Y) < Art.SPRITE_SIZE);
        }
    }

    /** Chooses the next tap: on a random sprite, or in the gap. */
    public void aim() {
        if (!miss) {
            int target = field.below(x.length);
            pixelX = Math.round(x[target]);
            pixelY = Contender.HEIGHT - Math.round(y[target]);
        }
    }

    public int pixelX() {
        return pixelX;
    }

    /** Counts down from the top. */
    public int pixelY() {
        return pixelY;
    }
}
