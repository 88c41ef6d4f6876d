package dev.copra.math.internal;

import dev.copra.math.Affine;

/** A mutable {@link Affine}, for work that must not allocate. */
public final class Matrix {
    public float a = 1;
    public float b;
    public float c;
    public float d = 1;
    public float tx;
    public float ty;

    public void set(Matrix other) {
        a = other.a;
        b = other.b;
        c = other.c;
        d = other.d;
        tx = other.tx;
        ty = other.ty;
    }

    public void set(float a, float b, float c, float d, float tx, float ty) {
        this.a = a;
        this.b = b;
        this.c = c;
        this.d = d;
        this.tx = tx;
        this.ty = ty;
    }

    public boolean isSameAs(Matrix other) {
        return a == other.a && b == other.b && c == other.c && d == other.d && tx == other.tx && ty == other.ty;
    }

    /** Makes this the transform that applies itself and then {@code outer}. */
    public void then(Matrix outer) {
        float newA = outer.a * a + outer.c * b;
        float newC = outer.a * c + outer.c * d;
        float newTx = outer.a * tx + outer.c * ty + outer.tx;
        b = outer.b * a + outer.d * b;
        d = outer.b * c + outer.d * d;
        ty = outer.b * tx + outer.d * ty + outer.ty;
        a = newA;
        c = newC;
        tx = newTx;
    }

    /** Makes this the transform that undoes it. If it collapses the plane, this returns false and does nothing. */
    public boolean invert() {
        if (!isInvertible()) {
            return false;
        }
        double scale = 1 / determinant();
        set(
                (float) (d * scale),
                (float) (-b * scale),
                (float) (-c * scale),
                (float) (a * scale),
                (float) (((double) c * ty - (double) d * tx) * scale),
                (float) (((double) b * tx - (double) a * ty) * scale));
        return true;
    }

    public boolean isInvertible() {
        return Math.abs(determinant()) * Float.MAX_VALUE >= 1;
    }

    private double determinant() {
        return (double) a * d - (double) b * c;
    }

    public float mapX(float x, float y) {
        return a * x + c * y + tx;
    }

    public float mapY(float x, float y) {
        return b * x + d * y + ty;
    }

    /** Returns how long a unit becomes along the axis that is stretched more. */
    public float stretch() {
        return (float) Math.sqrt(Math.max(a * a + b * b, c * c + d * d));
    }

    /** Tells whether a point lies in the transformed rectangle from the origin to {@code (width, height)}. */
    public boolean covers(float width, float height, float x, float y) {
        // The point is taken from the rectangle's centre, and everything is times the determinant, to spare a division.
        float determinant = a * d - b * c;
        float halfWidth = determinant * width / 2;
        float halfHeight = determinant * height / 2;
        float beyondX = Math.abs(d * (x - tx) - c * (y - ty) - halfWidth) - Math.abs(halfWidth);
        float beyondY = Math.abs(a * (y - ty) - b * (x - tx) - halfHeight) - Math.abs(halfHeight);
        return beyondX <= 0 && beyondY <= 0 && determinant != 0;
    }

    public Affine toAffine() {
        // Adding zero turns -0 into 0, which records would otherwise tell apart.
        return new Affine(a + 0f, b + 0f, c + 0f, d + 0f, tx + 0f, ty + 0f);
    }
}
