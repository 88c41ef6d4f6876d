package dev.copra.bench.data;

/** The game's own arrays of things that bounce around the screen. */
public final class Movers {
    public final float[] x;
    public final float[] y;
    private final float[] speedX;
    private final float[] speedY;

    public Movers(Field field, int count) {
        x = new float[count];
        y = new float[count];
        speedX = new float[count];
        speedY = new float[count];
        for (int i = 0; i < count; i++) {
            x[i] = field.x();
            y[i] = field.y();
            speedX[i] = field.speed();
            speedY[i] = field.speed();
        }
    }

    public void advance(int i, float dt) {
        float newX = x[i] + speedX[i] * dt;
        float newY = y[i] + speedY[i] * dt;
        x[i] = newX;
        y[i] = newY;
        if (newX < Field.MIN || newX >= Field.MAX_X) {
            speedX[i] = Field.bounce(newX, speedX[i], Field.MAX_X);
        }
        if (newY < Field.MIN || newY >= Field.MAX_Y) {
            speedY[i] = Field.bounce(newY, speedY[i], Field.MAX_Y);
        }
    }
}
