package dev.copra.bench.data;

import dev.copra.bench.api.Contender;

/** The hierarchy scenario: turning groups, each with its sprites at fixed offsets. */
public final class Wheels {
    public static final int SPRITES_EACH = 100;

    public final float[] x;
    public final float[] y;
    public final float[] offsetX;
    public final float[] offsetY;
    private final float[] degrees;
    private final float[] degreesPerSecond;

    public Wheels(int sprites) {
        var random = new Xorshift();
        int count = sprites / SPRITES_EACH;
        x = new float[count];
        y = new float[count];
        degrees = new float[count];
        degreesPerSecond = new float[count];
        for (int wheel = 0; wheel < count; wheel++) {
            x[wheel] = random.between(60, Contender.WIDTH - 60);
            y[wheel] = random.between(60, Contender.HEIGHT - 60);
            degreesPerSecond[wheel] = random.between(-90, 90);
        }
        offsetX = new float[sprites];
        offsetY = new float[sprites];
        for (int i = 0; i < sprites; i++) {
            offsetX[i] = random.between(-40, 40);
            offsetY[i] = random.between(-40, 40);
        }
    }

    /** Returns the wheel's new angle, in clockwise degrees. */
    public float turn(int wheel, float dt) {
        float angle = degrees[wheel] + degreesPerSecond[wheel] * dt;
        degrees[wheel] = Math.abs(angle) < 360 ? angle : angle - Math.copySign(360, angle);
        return degrees[wheel];
    }
}
