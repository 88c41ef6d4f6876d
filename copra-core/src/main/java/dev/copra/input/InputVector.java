package dev.copra.input;

import dev.copra.math.Vec2;

/** Four actions as a direction, y up. Its length is at most 1, so that two keys are no faster than one. */
public record InputVector(InputAction left, InputAction right, InputAction down, InputAction up) {
    public float x() {
        return share(right.value() - left.value(), up.value() - down.value());
    }

    public float y() {
        return share(up.value() - down.value(), right.value() - left.value());
    }

    public Vec2 value() {
        return new Vec2(x(), y());
    }

    /** Returns left and right by themselves, which holding up or down does not shorten. A side view runs by this. */
    public InputAxis horizontal() {
        return new InputAxis(left, right);
    }

    public InputAxis vertical() {
        return new InputAxis(down, up);
    }

    private static float share(float along, float across) {
        return along / (float) Math.max(1, Math.sqrt(along * along + across * across));
    }
}
