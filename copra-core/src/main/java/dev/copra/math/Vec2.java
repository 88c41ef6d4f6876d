package dev.copra.math;

/** A point or a displacement. The y axis points up. */
public record Vec2(float x, float y) {
    public static final Vec2 ZERO = new Vec2(0, 0);

    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    public Vec2 times(float factor) {
        return new Vec2(x * factor, y * factor);
    }

    public float length() {
        return (float) Math.sqrt((double) x * x + (double) y * y);
    }

    public float distanceTo(Vec2 other) {
        return minus(other).length();
    }

    /** Returns the vector of length 1 that points the same way, or zero for zero. */
    public Vec2 normalized() {
        float length = length();
        return length == 0 ? ZERO : new Vec2(x / length, y / length);
    }
}
