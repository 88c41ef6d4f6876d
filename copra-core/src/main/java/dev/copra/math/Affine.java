package dev.copra.math;

/** A 2D transform that maps {@code (x, y)} to {@code (a*x + c*y + tx, b*x + d*y + ty)}. */
public record Affine(float a, float b, float c, float d, float tx, float ty) {
    public static final Affine IDENTITY = new Affine(1, 0, 0, 1, 0, 0);

    public Vec2 apply(float x, float y) {
        return new Vec2(a * x + c * y + tx, b * x + d * y + ty);
    }

    /** Returns the smallest upright rectangle around the transformed one. */
    public Rect apply(Rect rect) {
        Vec2 center = apply(rect.centerX(), rect.centerY());
        float width = Math.abs(a) * rect.width() + Math.abs(c) * rect.height();
        float height = Math.abs(b) * rect.width() + Math.abs(d) * rect.height();
        return new Rect(center.x() - width / 2, center.y() - height / 2, width, height);
    }

    /** Returns the transform that applies this one and then {@code outer}. */
    public Affine then(Affine outer) {
        return new Affine(
                outer.a * a + outer.c * b,
                outer.b * a + outer.d * b,
                outer.a * c + outer.c * d,
                outer.b * c + outer.d * d,
                outer.a * tx + outer.c * ty + outer.tx,
                outer.b * tx + outer.d * ty + outer.ty);
    }

    /**
     * Returns the transform that undoes this one. A transform that collapses the plane, as a scale of 0 does, has
     * none: its inverse is all NaN, and so maps every point outside every rectangle.
     */
    public Affine inverse() {
        double determinant = (double) a * d - (double) b * c;
        double scale = determinant == 0 ? Double.NaN : 1 / determinant;
        return new Affine(
                (float) (d * scale),
                (float) (-b * scale),
                (float) (-c * scale),
                (float) (a * scale),
                (float) (((double) c * ty - (double) d * tx) * scale),
                (float) (((double) b * tx - (double) a * ty) * scale));
    }
}
