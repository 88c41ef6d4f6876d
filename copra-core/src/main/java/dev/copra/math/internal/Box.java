package dev.copra.math.internal;

import dev.copra.math.Rect;

/** A mutable upright rectangle, for work that must not allocate. */
public final class Box {
    public float left;
    public float bottom;
    public float right;
    public float top;

    public void set(float newLeft, float newBottom, float newRight, float newTop) {
        left = newLeft;
        bottom = newBottom;
        right = newRight;
        top = newTop;
    }

    public void set(Box other) {
        set(other.left, other.bottom, other.right, other.top);
    }

    public void set(Rect rect) {
        set(rect.x(), rect.y(), rect.right(), rect.top());
    }

    public float width() {
        return right - left;
    }

    public float height() {
        return top - bottom;
    }

    public float centerX() {
        return (left + right) / 2;
    }

    public float centerY() {
        return (bottom + top) / 2;
    }

    public boolean isEmpty() {
        return !(left < right && bottom < top);
    }

    public boolean contains(float x, float y) {
        return x >= left && x <= right && y >= bottom && y <= top;
    }

    public boolean isSameAs(Box other) {
        return left == other.left && bottom == other.bottom && right == other.right && top == other.top;
    }

    /** Becomes the smallest upright box around its transformed self. */
    public void transform(Matrix by) {
        float x = by.mapX(centerX(), centerY());
        float y = by.mapY(centerX(), centerY());
        float halfWidth = (Math.abs(by.a) * width() + Math.abs(by.c) * height()) / 2;
        float halfHeight = (Math.abs(by.b) * width() + Math.abs(by.d) * height()) / 2;
        set(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
    }

    public void grow(float margin) {
        set(left - margin, bottom - margin, right + margin, top + margin);
    }

    /** Shrinks to the part that is also in another box, which may leave it empty. */
    public void intersect(Box other) {
        set(
                Math.max(left, other.left),
                Math.max(bottom, other.bottom),
                Math.min(right, other.right),
                Math.min(top, other.top));
    }

    public void include(Box other) {
        set(
                Math.min(left, other.left),
                Math.min(bottom, other.bottom),
                Math.max(right, other.right),
                Math.max(top, other.top));
    }

    public Rect toRect() {
        return new Rect(left, bottom, width(), height());
    }
}
