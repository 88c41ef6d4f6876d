package dev.copra.graphics.internal;

import dev.copra.math.internal.Growth;
import dev.copra.math.internal.IntList;
import java.util.Arrays;

/**
 * Finds the outline of what a set of contours covers. Wherever two edges cross, each carries
 * on along the other. That leaves loops which never cross, and those with nothing on one side are the outline.
 */
final class Untangler {
    /** Points are shaken by this share of the tolerance, so that edges either cross cleanly or miss. */
    private static final double SHAKE = 1e-5;

    // Nodes: first the contours' points, then a pair for each crossing.
    private final IntList next = new IntList();
    private double[] xs = new double[0];
    private double[] ys = new double[0];

    /** For a crossing, how far along its edge it is. */
    private double[] along = new double[0];

    private final IntList edgeEnds = new IntList();
    private final IntList loopNodes = new IntList();
    private final IntList loopEnds = new IntList();
    private final IntList loopTurns = new IntList();
    private final IntList loopParents = new IntList();

    /**
     * Writes each outer outline anticlockwise, followed by its holes, clockwise.
     *
     * @param eitherWay whether what is wound round clockwise counts as covered too
     */
    void untangle(Contours in, boolean eitherWay, float tolerance, Contours out) {
        link(in, SHAKE * tolerance);
        cutAtCrossings();
        gatherLoops();
        loopParents.truncate(0);
        for (int loop = 0; loop < loopEnds.size(); loop++) {
            loopParents.add(smallestLoopAround(loop));
        }
        out.clear(tolerance, true);
        for (int outer = 0; outer < loopEnds.size(); outer++) {
            if (windingOutside(outer) == 0 && (eitherWay || loopTurns.get(outer) > 0)) {
                write(in, outer, false, out);
                for (int inner = 0; inner < loopEnds.size(); inner++) {
                    if (windingOutside(inner) + loopTurns.get(inner) == 0 && outlineAround(inner) == outer) {
                        write(in, inner, true, out);
                    }
                }
            }
        }
    }

    private void link(Contours in, double shake) {
        next.truncate(0);
        edgeEnds.truncate(0);
        for (int contour = 0; contour < in.count(); contour++) {
            for (int point = in.start(contour); point < in.until(contour); point++) {
                addNode(in.xs[point] + shake * noise(2 * point), in.ys[point] + shake * noise(2 * point + 1), 0);
                next.set(point, in.after(contour, point));
                edgeEnds.add(in.after(contour, point));
            }
        }
    }

    private static double noise(int index) {
        int bits = (index + 1) * 0x9E3779B9;
        bits = (bits ^ bits >>> 15) * 0x85EBCA6B;
        return (bits ^ bits >>> 13) * 0x1p-31;
    }

    private void cutAtCrossings() {
        int edges = edgeEnds.size();
        for (int first = 0; first < edges; first++) {
            int firstEnd = edgeEnds.get(first);
            double low = Math.min(ys[first], ys[firstEnd]);
            double high = Math.max(ys[first], ys[firstEnd]);
            for (int second = first + 1; second < edges; second++) {
                int secondEnd = edgeEnds.get(second);
                boolean apart =
                        (ys[second] < low && ys[secondEnd] < low) || (ys[second] > high && ys[secondEnd] > high);
                if (!apart && firstEnd != second && secondEnd != first) {
                    cutIfCrossing(first, firstEnd, second, secondEnd);
                }
            }
        }
        for (int node = edges; node < next.size(); node += 2) {
            int onward = next.get(node);
            next.set(node, next.get(node + 1));
            next.set(node + 1, onward);
        }
    }

    private void cutIfCrossing(int a, int b, int c, int d) {
        double sideOfA = turn(c, d, a);
        double sideOfB = turn(c, d, b);
        double sideOfC = turn(a, b, c);
        double sideOfD = turn(a, b, d);
        if (sideOfA > 0 != sideOfB > 0 && sideOfC > 0 != sideOfD > 0) {
            double t = sideOfA / (sideOfA - sideOfB);
            double x = xs[a] + t * (xs[b] - xs[a]);
            double y = ys[a] + t * (ys[b] - ys[a]);
            insert(a, addNode(x, y, t));
            insert(c, addNode(x, y, sideOfC / (sideOfC - sideOfD)));
        }
    }

    private void insert(int edge, int crossing) {
        int before = edge;
        while (next.get(before) >= edgeEnds.size() && along[next.get(before)] < along[crossing]) {
            before = next.get(before);
        }
        next.set(crossing, next.get(before));
        next.set(before, crossing);
    }

    private void gatherLoops() {
        loopNodes.truncate(0);
        loopEnds.truncate(0);
        loopTurns.truncate(0);
        for (int first = 0; first < next.size(); first++) {
            int start = loopNodes.size();
            for (int node = first; next.get(node) >= 0; ) {
                loopNodes.add(node);
                int onward = next.get(node);
                next.set(node, -1);
                node = onward;
            }
            if (loopNodes.size() - start < 3) {
                loopNodes.truncate(start);
            } else {
                loopEnds.add(loopNodes.size());
                loopTurns.add(areaOf(loopEnds.size() - 1) > 0 ? 1 : -1);
            }
        }
    }

    private int smallestLoopAround(int loop) {
        // Loops touch at their corners, but never in the middle of an edge.
        int first = loopNodes.get(startOf(loop));
        int second = loopNodes.get(startOf(loop) + 1);
        double x = (xs[first] + xs[second]) / 2;
        double y = (ys[first] + ys[second]) / 2;
        int smallest = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int other = 0; other < loopEnds.size(); other++) {
            if (other != loop && contains(other, x, y)) {
                double area = Math.abs(areaOf(other));
                // A parent is larger than its child, so that no rounding can make a loop its own ancestor.
                if (area < least && area > Math.abs(areaOf(loop))) {
                    least = area;
                    smallest = other;
                }
            }
        }
        return smallest;
    }

    private int windingOutside(int loop) {
        int winding = 0;
        for (int around = loopParents.get(loop); around >= 0; around = loopParents.get(around)) {
            winding += loopTurns.get(around);
        }
        return winding;
    }

    private int outlineAround(int hole) {
        int around = loopParents.get(hole);
        while (windingOutside(around) != 0) {
            around = loopParents.get(around);
        }
        return around;
    }

    private boolean contains(int loop, double x, double y) {
        boolean inside = false;
        int from = loopNodes.get(loopEnds.get(loop) - 1);
        for (int i = startOf(loop); i < loopEnds.get(loop); i++) {
            int to = loopNodes.get(i);
            if (ys[from] > y != ys[to] > y) {
                inside ^= x < xs[from] + (y - ys[from]) / (ys[to] - ys[from]) * (xs[to] - xs[from]);
            }
            from = to;
        }
        return inside;
    }

    private double areaOf(int loop) {
        int first = loopNodes.get(startOf(loop));
        double twice = 0;
        for (int i = startOf(loop) + 1; i + 1 < loopEnds.get(loop); i++) {
            twice += turn(first, loopNodes.get(i), loopNodes.get(i + 1));
        }
        return twice / 2;
    }

    private void write(Contours in, int loop, boolean hole, Contours out) {
        out.begin(hole);
        for (int i = startOf(loop); i < loopEnds.get(loop); i++) {
            int node = loopNodes.get(i);
            if (node < in.pointCount()) {
                out.point(in.xs[node], in.ys[node], true);
            } else {
                out.point((float) xs[node], (float) ys[node], true);
            }
        }
        out.end(true);
        out.removeSpikes();
        if (loopTurns.get(loop) > 0 == hole) {
            out.reverse(out.count() - 1);
        }
    }

    private int startOf(int loop) {
        return loop == 0 ? 0 : loopEnds.get(loop - 1);
    }

    private double turn(int a, int b, int c) {
        return (xs[b] - xs[a]) * (ys[c] - ys[a]) - (ys[b] - ys[a]) * (xs[c] - xs[a]);
    }

    private int addNode(double x, double y, double fraction) {
        int node = next.size();
        if (node == xs.length) {
            xs = Arrays.copyOf(xs, Growth.beyond(node));
            ys = Arrays.copyOf(ys, xs.length);
            along = Arrays.copyOf(along, xs.length);
        }
        xs[node] = x;
        ys[node] = y;
        along[node] = fraction;
        next.add(node);
        return node;
    }
}
