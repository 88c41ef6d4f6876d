package dev.copra.graphics.internal;

import dev.copra.math.internal.IntList;

/** Cuts a polygon with holes into triangles, by joining each hole to the outline and then clipping off corners. */
final class EarClipper {
    // A ring of nodes, each standing for a point. The two ends of a bridge appear twice.
    private final IntList points = new IntList();
    private final IntList next = new IntList();
    private final IntList previous = new IntList();
    private final IntList holes = new IntList();
    private final Contours shape;

    EarClipper(Contours shape) {
        this.shape = shape;
    }

    /** Adds three points for each triangle of an anticlockwise contour, less the clockwise ones up to {@code until}. */
    void triangulate(int outline, int until, IntList triangles) {
        points.truncate(0);
        next.truncate(0);
        previous.truncate(0);
        holes.truncate(0);
        int ring = addRing(outline);
        for (int hole = outline + 1; hole < until; hole++) {
            holes.add(addRing(hole));
        }
        // From right to left, so that no hole still to come lies across a bridge.
        while (!holes.isEmpty()) {
            bridge(takeRightmostHole(), ring);
        }
        clipEars(ring, triangles);
    }

    /** Returns the ring's rightmost node. */
    private int addRing(int contour) {
        int first = points.size();
        int count = shape.until(contour) - shape.start(contour);
        int rightmost = first;
        for (int i = 0; i < count; i++) {
            int node = addNode(shape.start(contour) + i, first + (i + count - 1) % count, first + (i + 1) % count);
            rightmost = x(node) > x(rightmost) ? node : rightmost;
        }
        return rightmost;
    }

    private int takeRightmostHole() {
        int best = 0;
        for (int i = 1; i < holes.size(); i++) {
            best = x(holes.get(i)) > x(holes.get(best)) ? i : best;
        }
        int hole = holes.get(best);
        holes.set(best, holes.get(holes.size() - 1));
        holes.removeLast();
        return hole;
    }

    private void bridge(int hole, int ring) {
        int nearest = ring;
        double least = Double.POSITIVE_INFINITY;
        int node = ring;
        do {
            double dx = x(node) - x(hole);
            double dy = y(node) - y(hole);
            if (dx >= 0 && dx * dx + dy * dy < least && faces(node, hole) && isClear(node, hole)) {
                least = dx * dx + dy * dy;
                nearest = node;
            }
            node = next.get(node);
        } while (node != ring);

        int holeAgain = addNode(points.get(hole), previous.get(hole), points.size() + 1);
        int nearestAgain = addNode(points.get(nearest), holeAgain, next.get(nearest));
        next.set(previous.get(hole), holeAgain);
        previous.set(next.get(nearest), nearestAgain);
        join(nearest, hole);
    }

    /** Tells whether a node lies within the angle that the polygon fills at a corner. */
    private boolean faces(int corner, int node) {
        boolean leftOfIncoming = turn(previous.get(corner), corner, node) > 0;
        boolean leftOfOutgoing = turn(corner, next.get(corner), node) > 0;
        return bendAt(corner) > 0 ? leftOfIncoming && leftOfOutgoing : leftOfIncoming || leftOfOutgoing;
    }

    private boolean isClear(int onRing, int onHole) {
        for (int from = next.get(onRing); from != onRing; from = next.get(from)) {
            int to = next.get(from);
            if (turn(onRing, onHole, from) * turn(onRing, onHole, to) < 0
                    && turn(from, to, onRing) * turn(from, to, onHole) < 0) {
                return false;
            }
        }
        return true;
    }

    private void clipEars(int ring, IntList triangles) {
        int node = ring;
        int left = points.size();
        int misses = 0;
        while (left > 2) {
            // A polygon that rounding has tangled may have no ear. Any convex corner then does, and at last any corner.
            boolean convex = bendAt(node) > 0;
            if (misses > 2 * left || (convex && (misses > left || isEmpty(node)))) {
                if (convex) {
                    triangles.add(points.get(previous.get(node)));
                    triangles.add(points.get(node));
                    triangles.add(points.get(next.get(node)));
                }
                join(previous.get(node), next.get(node));
                left--;
                misses = 0;
                // Skipping a corner makes fewer slivers than fanning out from one.
                node = next.get(node);
            } else {
                misses++;
            }
            node = next.get(node);
        }
    }

    private boolean isEmpty(int ear) {
        int before = previous.get(ear);
        int after = next.get(ear);
        for (int node = next.get(after); node != before; node = next.get(node)) {
            boolean inside =
                    turn(after, before, node) >= 0 && turn(before, ear, node) >= 0 && turn(ear, after, node) >= 0;
            if (inside && !isSamePlace(node, before) && !isSamePlace(node, ear) && !isSamePlace(node, after)) {
                return false;
            }
        }
        return true;
    }

    /** A ring touches itself at the ends of a bridge, and where the contours that it came from crossed. */
    private boolean isSamePlace(int first, int second) {
        return x(first) == x(second) && y(first) == y(second);
    }

    private double bendAt(int node) {
        return turn(previous.get(node), node, next.get(node));
    }

    private double turn(int a, int b, int c) {
        return shape.turn(points.get(a), points.get(b), points.get(c));
    }

    private float x(int node) {
        return shape.xs[points.get(node)];
    }

    private float y(int node) {
        return shape.ys[points.get(node)];
    }

    private void join(int from, int to) {
        next.set(from, to);
        previous.set(to, from);
    }

    private int addNode(int point, int before, int after) {
        points.add(point);
        previous.add(before);
        next.add(after);
        return points.size() - 1;
    }
}
