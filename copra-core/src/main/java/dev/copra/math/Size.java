package dev.copra.math;

import dev.copra.math.internal.Require;

/** A width and a height, neither of them negative. */
public record Size(float width, float height) {
    public static final Size ZERO = new Size(0, 0);

    public Size {
        Require.notNegative(width, "width");
        Require.notNegative(height, "height");
    }
}
