package dev.copra.graphics;

import dev.copra.math.Vec2;
import dev.copra.math.internal.Require;
import java.util.List;

/**
 * Lines and curves to fill or stroke, in any number of contours. Curves are kept exact, and are cut into lines only when
 * drawn, as finely as their size on screen needs.
 *
 * <p>Every method changes this shape and returns it. One that is {@linkplain #clear cleared} and built again allocates
 * nothing. Angles are degrees, clockwise from twelve o'clock. A coordinate that is not finite throws
 * {@link IllegalArgumentException}.
 */
public final class Shape {
    /** Receives a shape as straight lines. */
    public interface Tracer {
        /** Starts a contour, which has at least one point. */
        void begin(boolean hole);

        /** Gives the next point. Those that are not corners lie in the middle of a curve. */
        void point(float x, float y, boolean corner);

        void end(boolean closed);
    }

    private final Segments segments = new Segments();

    public Shape() {}

    public Shape clear() {
        segments.clear();
        return this;
    }

    /** Starts a new contour. */
    public Shape moveTo(float x, float y) {
        Require.finite(x, y, "Each coordinate");
        segments.move(x, y);
        return this;
    }

    /** Adds a straight line, or starts a contour if none is open. */
    public Shape lineTo(float x, float y) {
        Require.finite(x, y, "Each coordinate");
        segments.line(x, y);
        return this;
    }

    /**
     * Adds a quadratic Bezier curve.
     *
     * @throws IllegalStateException if no contour is open
     */
    public Shape quadraticTo(float controlX, float controlY, float x, float y) {
        return bezierTo(
                (segments.lastX() + 2 * controlX) / 3,
                (segments.lastY() + 2 * controlY) / 3,
                (x + 2 * controlX) / 3,
                (y + 2 * controlY) / 3,
                x,
                y);
    }

    /**
     * Adds a cubic Bezier curve.
     *
     * @throws IllegalStateException if no contour is open
     */
    public Shape bezierTo(float control1X, float control1Y, float control2X, float control2Y, float x, float y) {
        Require.finite(control1X + control1Y + control2X + control2Y + x + y, "Each coordinate");
        segments.cubic(control1X, control1Y, control2X, control2Y, x, y);
        return this;
    }

    /**
     * Adds part of a circle, which a straight line joins to the open contour if there is one.
     *
     * @param sweep negative for anticlockwise; more than a whole turn counts as one
     */
    public Shape arc(float centerX, float centerY, float radius, float startDegrees, float sweep) {
        return arc(centerX, centerY, radius, radius, startDegrees, sweep);
    }

    /** Adds part of an ellipse: the same part of a circle, stretched. */
    public Shape arc(float centerX, float centerY, float radiusX, float radiusY, float startDegrees, float sweep) {
        Require.finite(centerX, centerY, "Each coordinate");
        Require.notNegative(radiusX, "radius");
        Require.notNegative(radiusY, "radius");
        Require.finite(startDegrees, sweep, "Each angle");
        segments.arc(centerX, centerY, radiusX, radiusY, startDegrees, Math.max(-360, Math.min(360, sweep)));
        return this;
    }

    /** Joins the open contour's end to its start. Filling does that anyway, but stroking does not. */
    public Shape close() {
        segments.close();
        return this;
    }

    // ---- Whole contours

    /** Adds a rectangle, given by its bottom-left corner and size. */
    public Shape rect(float x, float y, float width, float height) {
        Require.finite(x + width, y + height, "Each coordinate");
        return moveTo(x, y)
                .lineTo(x, y + height)
                .lineTo(x + width, y + height)
                .lineTo(x + width, y)
                .close();
    }

    /** Adds a rectangle with round corners. A radius that is too large gives a pill. */
    public Shape roundedRect(float x, float y, float width, float height, float radius) {
        Require.notNegative(width, "width");
        Require.notNegative(height, "height");
        float r = Math.min(Require.notNegative(radius, "radius"), Math.min(width, height) / 2);
        return moveTo(x, y + height - r)
                .arc(x + r, y + height - r, r, 270, 90)
                .arc(x + width - r, y + height - r, r, 0, 90)
                .arc(x + width - r, y + r, r, 90, 90)
                .arc(x + r, y + r, r, 180, 90)
                .close();
    }

    public Shape circle(float centerX, float centerY, float radius) {
        return ellipse(centerX, centerY, radius, radius);
    }

    public Shape ellipse(float centerX, float centerY, float radiusX, float radiusY) {
        Require.notNegative(radiusX, "radius");
        Require.notNegative(radiusY, "radius");
        return moveTo(centerX, centerY + radiusY)
                .arc(centerX, centerY, radiusX, radiusY, 0, 360)
                .close();
    }

    /** Adds straight lines through some points, and leaves the contour open. */
    public Shape polyline(List<Vec2> points) {
        segments.leaveContour();
        for (int i = 0; i < points.size(); i++) {
            lineTo(points.get(i).x(), points.get(i).y());
        }
        return this;
    }

    /** Adds a polygon. It may be concave, cross itself, and wind either way. */
    public Shape polygon(List<Vec2> corners) {
        return polyline(corners).close();
    }

    /**
     * Adds a smooth curve through some points, the one that {@code Actions.splineTo} follows, and leaves the contour open.
     *
     * @param tension 0 for a round Catmull-Rom curve, up to 1 for straight lines
     */
    public Shape spline(float tension, List<Vec2> points) {
        float reach = (1 - Require.finite(tension, "A spline's tension")) / 6;
        int last = points.size() - 1;
        if (last >= 0) {
            moveTo(points.get(0).x(), points.get(0).y());
        }
        for (int leg = 0; leg < last; leg++) {
            Vec2 before = points.get(Math.max(0, leg - 1));
            Vec2 start = points.get(leg);
            Vec2 end = points.get(leg + 1);
            Vec2 after = points.get(Math.min(last, leg + 2));
            bezierTo(
                    start.x() + reach * (end.x() - before.x()),
                    start.y() + reach * (end.y() - before.y()),
                    end.x() - reach * (after.x() - start.x()),
                    end.y() - reach * (after.y() - start.y()),
                    end.x(),
                    end.y());
        }
        return this;
    }

    // ---- Other shapes

    /** Adds a copy of another shape's contours. Where contours overlap, they are filled once. */
    public Shape add(Shape other) {
        segments.append(other.segments, false);
        return this;
    }

    /** Cuts a copy of another shape out of this one. Any part of it that lies outside this one is filled instead. */
    public Shape hole(Shape other) {
        segments.append(other.segments, true);
        return this;
    }

    /** Hands the contours over as straight lines, which stray from the curves by at most {@code tolerance} units. */
    public void trace(float tolerance, Tracer tracer) {
        segments.trace(Require.positive(tolerance, "tolerance"), tracer);
    }
}
