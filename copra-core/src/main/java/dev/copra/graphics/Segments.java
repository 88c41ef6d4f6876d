package dev.copra.graphics;

import dev.copra.math.internal.Cubic;
import dev.copra.math.internal.Degrees;
import dev.copra.math.internal.Matrix;
import java.util.Arrays;

/** The lines and curves of a {@link Shape}, packed in an array, and how they are cut into straight lines. */
final class Segments {
    // A segment is its kind, the point where it ends, and up to six more numbers.
    private static final int FLOATS = 9;
    private static final int START = 0;
    private static final int START_HOLE = 1;
    private static final int CLOSE = 2;
    private static final int LINE = 3;
    private static final int CUBIC = 4;
    private static final int ARC = 5;

    /** Enough for a circle some 20,000 pixels in radius. */
    private static final int MAX_STEPS = 1024;

    private final Matrix turn = new Matrix();
    private float[] data = new float[0];
    private int length;
    private boolean open;

    void clear() {
        length = 0;
        open = false;
    }

    float lastX() {
        return data[lastOfOpenContour() + 1];
    }

    float lastY() {
        return data[lastOfOpenContour() + 2];
    }

    void move(float x, float y) {
        add(START, x, y);
        open = true;
    }

    void line(float x, float y) {
        add(open ? LINE : START, x, y);
        open = true;
    }

    void cubic(float control1X, float control1Y, float control2X, float control2Y, float x, float y) {
        lastOfOpenContour();
        int at = add(CUBIC, x, y);
        data[at + 3] = control1X;
        data[at + 4] = control1Y;
        data[at + 5] = control2X;
        data[at + 6] = control2Y;
    }

    void arc(float centerX, float centerY, float radiusX, float radiusY, float startDegrees, float sweep) {
        Degrees.rotation(startDegrees, turn);
        line(centerX + radiusX * turn.c, centerY + radiusY * turn.d);
        Degrees.rotation((double) startDegrees + sweep, turn);
        int at = add(ARC, centerX + radiusX * turn.c, centerY + radiusY * turn.d);
        data[at + 3] = centerX;
        data[at + 4] = centerY;
        data[at + 5] = radiusX;
        data[at + 6] = radiusY;
        data[at + 7] = startDegrees;
        data[at + 8] = sweep;
    }

    void close() {
        if (open) {
            add(CLOSE, 0, 0);
            open = false;
        }
    }

    void leaveContour() {
        open = false;
    }

    void append(Segments other, boolean invert) {
        int end = other.length;
        for (int from = 0; from < end; from += FLOATS) {
            int kind = other.kindAt(from);
            int at = add(invert && kind <= START_HOLE ? START_HOLE - kind : kind, 0, 0);
            System.arraycopy(other.data, from + 1, data, at + 1, FLOATS - 1);
        }
        open = false;
    }

    void trace(float tolerance, Shape.Tracer out) {
        int start = 0;
        while (start < length) {
            int end = start + FLOATS;
            while (end < length && kindAt(end) >= LINE) {
                end += FLOATS;
            }
            boolean closed = end < length && kindAt(end) == CLOSE;
            out.begin(kindAt(start) == START_HOLE);
            for (int at = start; at < end; at += FLOATS) {
                if (kindAt(at) >= CUBIC) {
                    traceCurve(at, tolerance, out);
                }
                out.point(data[at + 1], data[at + 2], true);
            }
            out.end(closed);
            start = closed ? end + FLOATS : end;
        }
    }

    private void traceCurve(int at, float tolerance, Shape.Tracer out) {
        // A chord strays from its curve by an eighth of the bend, times the square of its share of the curve.
        int steps = (int) Math.min(MAX_STEPS, Math.ceil(Math.sqrt(bendOf(at) / (8 * tolerance))));
        if (kindAt(at) == ARC) {
            // Chords cut corners, which would cost a dot of a few pixels much of its area.
            steps = Math.max(steps, (int) Math.ceil(Math.abs(data[at + 8]) / 30));
        }
        for (int step = 1; step < steps; step++) {
            tracePoint(at, (float) step / steps, out);
        }
    }

    /** Returns the most that the curve's second derivative comes to. */
    private double bendOf(int at) {
        if (kindAt(at) == ARC) {
            double radians = Math.toRadians(data[at + 8]);
            return Math.max(data[at + 5], data[at + 6]) * radians * radians;
        }
        double firstX = data[at - FLOATS + 1] - 2 * data[at + 3] + data[at + 5];
        double firstY = data[at - FLOATS + 2] - 2 * data[at + 4] + data[at + 6];
        double lastX = data[at + 3] - 2 * data[at + 5] + data[at + 1];
        double lastY = data[at + 4] - 2 * data[at + 6] + data[at + 2];
        return 6 * Math.sqrt(Math.max(firstX * firstX + firstY * firstY, lastX * lastX + lastY * lastY));
    }

    private void tracePoint(int at, float t, Shape.Tracer out) {
        if (kindAt(at) == ARC) {
            Degrees.rotation(data[at + 7] + (double) data[at + 8] * t, turn);
            out.point(data[at + 3] + data[at + 5] * turn.c, data[at + 4] + data[at + 6] * turn.d, false);
        } else {
            out.point(
                    Cubic.bezier(data[at - FLOATS + 1], data[at + 3], data[at + 5], data[at + 1], t),
                    Cubic.bezier(data[at - FLOATS + 2], data[at + 4], data[at + 6], data[at + 2], t),
                    false);
        }
    }

    private int kindAt(int at) {
        return (int) data[at];
    }

    private int lastOfOpenContour() {
        if (!open) {
            throw new IllegalStateException("A curve needs a point to start from. Call moveTo first.");
        }
        return length - FLOATS;
    }

    private int add(int kind, float x, float y) {
        int at = length;
        length += FLOATS;
        if (length > data.length) {
            data = Arrays.copyOf(data, 2 * length);
        }
        data[at] = kind;
        data[at + 1] = x;
        data[at + 2] = y;
        return at;
    }
}
