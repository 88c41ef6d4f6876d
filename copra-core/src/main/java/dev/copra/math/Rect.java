package dev.copra.math;

import dev.copra.math.internal.Require;

/** An upright rectangle, given by its bottom-left corner and its size. */
public record Rect(float x, float y, float width, float height) {
    public Rect {
        Require.finite(x, "x");
        Require.finite(y, "y");
        Require.notNegative(width, "width");
        Require.notNegative(height, "height");
    }

    public float right() {
        return x + width;
    }

    public float top() {
        return y + height;
    }

    public float centerX() {
        return x + width / 2;
    }

    public float centerY() {
        return y + height / 2;
    }

    /** Tells whether a point is inside or on an edge. */
    public boolean contains(float pointX, float pointY) {
        return pointX >= x && pointX <= right() && pointY >= y && pointY <= top();
    }

    /** Tells whether the rectangles overlap or touch. */
    public boolean intersects(Rect other) {
        return other.x <= right() && x <= other.right() && other.y <= top() && y <= other.top();
    }
}
