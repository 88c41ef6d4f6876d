package dev.copra.graphics;

import dev.copra.math.internal.Require;
import java.util.Objects;

/**
 * How a line is drawn along a {@link Shape}.
 *
 * @param width in the drawing node's units. A line thinner than a pixel is drawn fainter rather than broken.
 * @param miterLimit how many widths long a pointed corner may be, from inside to tip, before it is bevelled instead
 */
public record Stroke(float width, Join join, Cap cap, float miterLimit) {
    /** The outside of a corner. */
    public enum Join {
        MITER,
        ROUND,
        BEVEL
    }

    /** The end of an open line. */
    public enum Cap {
        /** Cut off at the end point. */
        BUTT,
        ROUND,
        /** Cut off half a width past the end point. */
        SQUARE
    }

    public Stroke {
        Require.notNegative(width, "A stroke's width");
        Objects.requireNonNull(join, "join");
        Objects.requireNonNull(cap, "cap");
        Require.within(1, 1000, miterLimit, "A stroke's miter limit");
    }

    /** Makes a stroke with a miter limit of 4. */
    public Stroke(float width, Join join, Cap cap) {
        this(width, join, cap, 4);
    }

    /** Makes a stroke with pointed corners and butt ends. */
    public Stroke(float width) {
        this(width, Join.MITER, Cap.BUTT);
    }

    /** Makes a stroke with round corners and ends. */
    public static Stroke round(float width) {
        return new Stroke(width, Join.ROUND, Cap.ROUND);
    }
}
