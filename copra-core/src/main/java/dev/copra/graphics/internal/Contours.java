package dev.copra.graphics.internal;

import dev.copra.graphics.Shape;
import dev.copra.math.internal.Growth;
import dev.copra.math.internal.IntList;
import java.util.Arrays;

/** Runs of points, no two neighbours the same. The arrays are kept from one shape to the next. */
final class Contours implements Shape.Tracer {
    private static final int CLOSED = 1;
    private static final int HOLE = 2;

    float[] xs = new float[0];
    float[] ys = new float[0];
    boolean[] corners = new boolean[0];

    private final IntList ends = new IntList();
    private final IntList flags = new IntList();
    private int size;
    private float sameWithin;
    private boolean closing;
    private boolean inHole;

    /** Empties this. Points that are nearer than a small part of the tolerance will be taken as one. */
    void clear(float tolerance, boolean closeAll) {
        closing = closeAll;
        ends.truncate(0);
        flags.truncate(0);
        size = 0;
        sameWithin = tolerance / 16;
    }

    @Override
    public void begin(boolean hole) {
        inHole = hole;
    }

    @Override
    public void point(float x, float y, boolean corner) {
        if (size > start(count()) && isAt(size - 1, x, y)) {
            corners[size - 1] |= corner;
            return;
        }
        if (size == xs.length) {
            xs = Arrays.copyOf(xs, Growth.beyond(size));
            ys = Arrays.copyOf(ys, xs.length);
            corners = Arrays.copyOf(corners, xs.length);
        }
        xs[size] = x;
        ys[size] = y;
        corners[size++] = corner;
    }

    @Override
    public void end(boolean wasClosed) {
        boolean closed = wasClosed || closing;
        int first = start(count());
        while (closed && size > first + 1 && isAt(size - 1, xs[first], ys[first])) {
            size--;
        }
        ends.add(size);
        flags.add((closed ? CLOSED : 0) | (inHole ? HOLE : 0));
    }

    int count() {
        return ends.size();
    }

    int pointCount() {
        return size;
    }

    int start(int contour) {
        return contour == 0 ? 0 : ends.get(contour - 1);
    }

    int until(int contour) {
        return ends.get(contour);
    }

    /** Returns the point that follows another, round to the first. */
    int after(int contour, int point) {
        return point + 1 == until(contour) ? start(contour) : point + 1;
    }

    int before(int contour, int point) {
        return (point == start(contour) ? until(contour) : point) - 1;
    }

    boolean isClosed(int contour) {
        return (flags.get(contour) & CLOSED) != 0;
    }

    boolean isHole(int contour) {
        return (flags.get(contour) & HOLE) != 0;
    }

    /** Returns the next contour that is not a hole, or the count. */
    int afterHolesOf(int contour) {
        int next = contour + 1;
        while (next < count() && isHole(next)) {
            next++;
        }
        return next;
    }

    /** Returns the area that a contour encloses, which is positive if it runs anticlockwise. */
    double area(int contour) {
        int first = start(contour);
        double twice = 0;
        for (int i = first + 1; i + 1 < until(contour); i++) {
            twice += turn(first, i, i + 1);
        }
        return twice / 2;
    }

    /** Returns a number that is positive if the way from a through b to c turns left. */
    double turn(int a, int b, int c) {
        return ((double) xs[b] - xs[a]) * ((double) ys[c] - ys[a])
                - ((double) ys[b] - ys[a]) * ((double) xs[c] - xs[a]);
    }

    void reverse(int contour) {
        for (int low = start(contour), high = until(contour) - 1; low < high; low++, high--) {
            float x = xs[low];
            float y = ys[low];
            xs[low] = xs[high];
            ys[low] = ys[high];
            xs[high] = x;
            ys[high] = y;
        }
    }

    /** Takes out of the last contour, a closed one, each point where it turns straight back along itself. */
    void removeSpikes() {
        int contour = count() - 1;
        int point = start(contour);
        for (int checked = 0; checked < size - start(contour) && size - start(contour) > 2; ) {
            int before = before(contour, point);
            if (isSpike(before, point, after(contour, point))) {
                size--;
                System.arraycopy(xs, point + 1, xs, point, size - point);
                System.arraycopy(ys, point + 1, ys, point, size - point);
                ends.set(contour, size);
                point = Math.min(before, size - 1);
                checked = 0;
            } else {
                point = after(contour, point);
                checked++;
            }
        }
    }

    boolean isSpike(int before, int tip, int after) {
        float inX = xs[tip] - xs[before];
        float inY = ys[tip] - ys[before];
        float outX = xs[after] - xs[tip];
        float outY = ys[after] - ys[tip];
        if (inX * outX + inY * outY >= 0) {
            return isAt(tip, xs[after], ys[after]);
        }
        float longer = Math.max(Corner.length(inX, inY), Corner.length(outX, outY));
        return Math.abs(turn(before, tip, after)) <= sameWithin * longer;
    }

    private boolean isAt(int point, float x, float y) {
        return Math.abs(xs[point] - x) <= sameWithin && Math.abs(ys[point] - y) <= sameWithin;
    }
}
