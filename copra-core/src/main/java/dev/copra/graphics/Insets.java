package dev.copra.graphics;

import dev.copra.math.internal.Require;

/** Distances inwards from the four edges of a picture, in design units. */
public record Insets(float left, float top, float right, float bottom) {
    public Insets {
        Require.notNegative(left, "left");
        Require.notNegative(top, "top");
        Require.notNegative(right, "right");
        Require.notNegative(bottom, "bottom");
    }

    /** The same distance from every edge. */
    public Insets(float all) {
        this(all, all, all, all);
    }
}
