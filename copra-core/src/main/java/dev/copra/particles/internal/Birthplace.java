package dev.copra.particles.internal;

import dev.copra.math.internal.Matrix;

/** How an emitter stands, at one moment, in the space that its particles live in. They keep to that for life. */
final class Birthplace {
    final Matrix transform = new Matrix();

    /** The nearest that a plain rotation, scale and mirror come to the transform. */
    float degrees;

    float scale = 1;

    /** 1, or -1 if clockwise has become anticlockwise. */
    float handedness = 1;

    void set(Matrix toSpace) {
        transform.set(toSpace);
        float determinant = toSpace.a * toSpace.d - toSpace.b * toSpace.c;
        scale = (float) Math.sqrt(Math.abs(determinant));
        handedness = determinant < 0 ? -1 : 1;
        degrees = (float) Math.toDegrees(StrictMath.atan2(toSpace.c, toSpace.d));
    }

    float vectorX(float x, float y) {
        return transform.a * x + transform.c * y;
    }

    float vectorY(float x, float y) {
        return transform.b * x + transform.d * y;
    }

    /** Returns what an angle at the emitter is in the particles' space. */
    float angle(float own) {
        return degrees + handedness * own;
    }
}
