package dev.copra.graphics.internal;

import dev.copra.graphics.Stroke;
import dev.copra.graphics.Stroke.Cap;
import dev.copra.graphics.Stroke.Join;
import dev.copra.math.internal.Degrees;
import dev.copra.math.internal.Matrix;
import dev.copra.math.internal.Rgba;

/** Lays a {@link Ribbon} along each contour, with its joins and caps. */
final class Stroker {
    private static final int LEFT = 1;
    private static final int RIGHT = -1;
    private static final int MAX_STEPS = 256;

    /** Of a turn of about 35 degrees. Between chords that turn more, a curve has a cusp or is a speck. */
    private static final float GENTLE_COSINE = 0.82f;

    private final Mesh mesh;
    private final PixelMetric metric;
    private final Ribbon ribbon = new Ribbon();
    private final Corner corner = new Corner();
    private final Matrix turn = new Matrix();

    private float width;
    private Join join = Join.MITER;
    private Cap cap = Cap.BUTT;
    private float miterLimit;
    private int rgba;

    Stroker(Mesh mesh, PixelMetric metric) {
        this.mesh = mesh;
        this.metric = metric;
    }

    /** Takes the width apart from the rest of the stroke, so that a plain line needs no stroke of its own. */
    void stroke(Contours contours, float strokeWidth, Stroke style, int color) {
        width = strokeWidth;
        join = style.join();
        cap = style.cap();
        miterLimit = style.miterLimit();
        rgba = color;
        for (int contour = 0; contour < contours.count() && width > 0; contour++) {
            int first = contours.start(contour);
            int last = contours.until(contour) - 1;
            boolean closed = contours.isClosed(contour) && last - first > 1;
            ribbon.clear(closed);
            if (!closed) {
                addEnd(contours, first, Math.min(first + 1, last), true);
            }
            for (int point = closed ? first : first + 1; point <= (closed ? last : last - 1); point++) {
                corner.set(contours, contours.before(contour, point), point, contours.after(contour, point));
                addJoin(contours.corners[point] ? join : Join.ROUND);
            }
            if (!closed) {
                addEnd(contours, last, Math.max(last - 1, first), false);
            }
            ribbon.draw(mesh);
        }
    }

    private void addJoin(Join style) {
        float reach = Math.max(reach(corner.inX, corner.inY), reach(corner.outX, corner.outY));
        // The cosine of half the turn: a miter's tip is the reach divided by this.
        float bluntness = (float) Math.sqrt(Math.max(0, (1 + corner.cosine) / 2));
        boolean slight = reach * (1 - bluntness) <= metric.tolerance() * bluntness;
        boolean mitered = slight || (style == Join.MITER && bluntness * miterLimit >= 1);
        boolean roomy = 2 * reach * Math.abs(corner.sine) <= corner.room * (1 + corner.cosine);
        if (mitered && roomy) {
            addRung(corner.inX, corner.inY);
            setMiter(LEFT);
            setMiter(RIGHT);
            return;
        }
        int outside = corner.sine > 0 ? RIGHT : LEFT;
        addCrossRung(corner.x, corner.y, corner.inX, corner.inY, 1);
        if (mitered) {
            addRung(corner.inX, corner.inY);
            setMiter(outside);
            setSide(-outside, corner.x, corner.y, -outside * corner.inX, -outside * corner.inY);
        } else if (style == Join.ROUND) {
            addRoundJoin(outside, reach);
        }
        ribbon.markFold(outerRail(-outside));
        ribbon.markFold(innerRail(-outside));
        addCrossRung(corner.x, corner.y, corner.outX, corner.outY, 1);
    }

    private void addRoundJoin(int outside, float reach) {
        double degrees = Math.toDegrees(Math.atan2(Math.abs(corner.sine), corner.cosine));
        int steps = stepsFor(degrees, reach);
        for (int step = 1; step < steps; step++) {
            Degrees.rotation(outside * degrees * step / steps, turn);
            float x = outside * (turn.a * corner.inX + turn.c * corner.inY);
            float y = outside * (turn.b * corner.inX + turn.d * corner.inY);
            addRung(x, y);
            setSide(outside, corner.x, corner.y, x, y);
            setSide(-outside, corner.x, corner.y, -outside * corner.inX, -outside * corner.inY);
        }
    }

    private void addEnd(Contours contours, int end, int neighbour, boolean isStart) {
        float x = contours.xs[end];
        float y = contours.ys[end];
        float length = Corner.length(x - contours.xs[neighbour], y - contours.ys[neighbour]);
        // A lone point is a line of no length that runs to the right.
        float forwards = isStart ? -1 : 1;
        float outX = length == 0 ? forwards : (x - contours.xs[neighbour]) / length;
        float outY = length == 0 ? 0 : (y - contours.ys[neighbour]) / length;
        if (!contours.corners[neighbour]) {
            // A curve ends in a direction that differs from its last chord's by half the turn from chord to chord.
            corner.set(contours, neighbour - 1, neighbour, neighbour + 1);
            float extra = corner.cosine > GENTLE_COSINE ? forwards * corner.sine / (1 + corner.cosine) : 0;
            float turnedX = outX - extra * outY;
            outY = (outY + extra * outX) / Corner.length(1, extra);
            outX = turnedX / Corner.length(1, extra);
        }
        float leftX = -outY * forwards;
        float leftY = outX * forwards;
        if (cap == Cap.ROUND) {
            int steps = stepsFor(90, reach(leftX, leftY));
            for (int step = 0; step <= steps; step++) {
                Degrees.rotation(90.0 * (isStart ? steps - step : step) / steps, turn);
                addRung(leftX, leftY);
                setSide(LEFT, x, y, outX * turn.c + leftX * turn.d, outY * turn.c + leftY * turn.d);
                setSide(RIGHT, x, y, outX * turn.c - leftX * turn.d, outY * turn.c - leftY * turn.d);
            }
        } else if (cap == Cap.SQUARE || length > 0) {
            float overhang = cap == Cap.SQUARE ? width / 2 : 0;
            float halfPixel = metric.pixelAcross(outX, outY) / 2;
            float solid = Math.max(overhang - halfPixel, -length / 2);
            float clear = overhang + halfPixel;
            float first = isStart ? clear : solid;
            float second = isStart ? solid : clear;
            addCrossRung(x + outX * first, y + outY * first, leftX, leftY, isStart ? 0 : 1);
            addCrossRung(x + outX * second, y + outY * second, leftX, leftY, isStart ? 1 : 0);
        }
    }

    private int stepsFor(double degrees, float radius) {
        double steps = Math.toRadians(degrees) * Math.sqrt(radius / (8 * metric.tolerance()));
        return (int) Math.min(MAX_STEPS, Math.ceil(Math.max(steps, degrees / 30)));
    }

    private void addCrossRung(float x, float y, float leftX, float leftY, float opacity) {
        ribbon.addRung(Rgba.fade(rgba, opacity * coverage(leftX, leftY)));
        setSide(LEFT, x, y, leftX, leftY);
        setSide(RIGHT, x, y, -leftX, -leftY);
    }

    private void addRung(float normalX, float normalY) {
        ribbon.addRung(Rgba.fade(rgba, coverage(normalX, normalY)));
    }

    /** Sets one side of the latest rung, out from a point in a unit direction. */
    private void setSide(int side, float x, float y, float towardsX, float towardsY) {
        float outer = reach(towardsX, towardsY);
        float inner = outer - metric.pixelAcross(towardsX, towardsY);
        ribbon.set(outerRail(side), x + towardsX * outer, y + towardsY * outer);
        ribbon.set(innerRail(side), x + towardsX * inner, y + towardsY * inner);
    }

    private void setMiter(int side) {
        float in = reach(corner.inX, corner.inY);
        float out = reach(corner.outX, corner.outY);
        corner.miter(side * in, side * out);
        ribbon.set(outerRail(side), corner.x + corner.miterX, corner.y + corner.miterY);
        corner.miter(
                side * (in - metric.pixelAcross(corner.inX, corner.inY)),
                side * (out - metric.pixelAcross(corner.outX, corner.outY)));
        ribbon.set(innerRail(side), corner.x + corner.miterX, corner.y + corner.miterY);
    }

    /** Returns how far from the middle of the line its fringe ends. No line is drawn thinner than a pixel. */
    private float reach(float normalX, float normalY) {
        float pixel = metric.pixelAcross(normalX, normalY);
        return (Math.max(width, pixel) + pixel) / 2;
    }

    private float coverage(float normalX, float normalY) {
        return Math.min(1, width / metric.pixelAcross(normalX, normalY));
    }

    private static int outerRail(int side) {
        return side == LEFT ? 0 : 3;
    }

    private static int innerRail(int side) {
        return side == LEFT ? 1 : 2;
    }
}
