package dev.copra.physics;

import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Merges polygons into the outlines of the area that they cover.
 *
 * <p>Sides are arrows with the solid on their left, so the two arrows along a shared side cancel. The rest are cut
 * where they meet, and those with nothing on their right are strung into loops.
 */
final class Outlines {
    private static final double EXACT = 1e-6;

    /** Welding bends sides, which may then cross. So it gets a few rounds, and exact cuts clear up after it. */
    private static final int WELDING_ROUNDS = 2;

    private static final int MOST_ROUNDS = 12;

    /** Points by their place, for look-up only. */
    private final Map<Long, List<Point>> cells = new HashMap<>();

    private final double cellSize;
    private List<Side> sides = new ArrayList<>();
    private double tolerance;

    private Outlines(double tolerance) {
        this.tolerance = Math.max(tolerance, EXACT);
        cellSize = Math.max(8 * tolerance, 1);
    }

    /** Returns loops with the solid on their left: anticlockwise around land, and clockwise around holes. */
    static List<List<Vec2>> of(List<? extends List<Vec2>> polygons, double tolerance) {
        Outlines outlines = new Outlines(tolerance);
        int index = 0;
        for (List<Vec2> polygon : polygons) {
            outlines.add(Polygons.simple(polygon, "The terrain's polygon " + index++));
        }
        for (int round = 1; round <= MOST_ROUNDS; round++) {
            boolean cut = outlines.cutWhereSidesMeet();
            if (!cut) {
                break;
            }
            if (round == WELDING_ROUNDS) {
                outlines.tolerance = EXACT;
            }
        }
        outlines.dropInnerSides();
        return outlines.trace(Math.max(tolerance / 2, EXACT));
    }

    private void add(List<Vec2> polygon) {
        Vec2 last = polygon.get(polygon.size() - 1);
        Point first = pointAt(last.x(), last.y());
        Point from = first;
        for (int i = 0; i < polygon.size() - 1; i++) {
            Point to = pointAt(polygon.get(i).x(), polygon.get(i).y());
            connect(from, to, 1);
            from = to;
        }
        connect(from, first, 1);
    }

    /** Returns the point within the tolerance of a place, and makes one if there is none. */
    private Point pointAt(double x, double y) {
        for (long column = cell(x - tolerance); column <= cell(x + tolerance); column++) {
            for (long row = cell(y - tolerance); row <= cell(y + tolerance); row++) {
                for (Point point : cells.getOrDefault(key(column, row), List.of())) {
                    if (Math.abs(point.x - x) <= tolerance && Math.abs(point.y - y) <= tolerance) {
                        return point;
                    }
                }
            }
        }
        Point point = new Point(x, y);
        cells.computeIfAbsent(key(cell(x), cell(y)), key -> new ArrayList<>(1)).add(point);
        return point;
    }

    private long cell(double coordinate) {
        return (int) Math.floor(coordinate / cellSize + 0.5);
    }

    private static long key(long column, long row) {
        return column * 1_000_003 + row;
    }

    private void connect(Point from, Point to, int weight) {
        if (from == to) {
            return;
        }
        for (Side side : from.sides) {
            if (side.from == to || side.to == to) {
                side.weight += side.to == to ? weight : -weight;
                return;
            }
        }
        Side side = new Side(from, to, weight);
        from.sides.add(side);
        to.sides.add(side);
        sides.add(side);
    }

    /** Returns the sides that have not cancelled, and leaves none in place. */
    private List<Side> takeSides() {
        List<Side> taken = new ArrayList<>();
        for (Side side : sides) {
            side.from.sides.clear();
            side.to.sides.clear();
            if (side.weight != 0) {
                taken.add(side.weight > 0 ? side : new Side(side.to, side.from, -side.weight));
            }
        }
        sides = new ArrayList<>();
        return taken;
    }

    private boolean cutWhereSidesMeet() {
        List<Side> whole = takeSides();
        whole.sort(Comparator.comparingDouble(Side::left));
        for (int i = 0; i < whole.size(); i++) {
            Side side = whole.get(i);
            for (int j = i + 1; j < whole.size() && whole.get(j).left() <= side.right() + tolerance; j++) {
                Side other = whole.get(j);
                if (other.bottom() <= side.top() + tolerance && side.bottom() <= other.top() + tolerance) {
                    markMeeting(side, other);
                }
            }
        }
        boolean cut = false;
        for (Side side : whole) {
            cut |= !side.cuts.isEmpty();
            side.cuts.sort(Comparator.comparingDouble(side::along));
            Point from = side.from;
            for (Point point : side.cuts) {
                connect(from, point, side.weight);
                from = point;
            }
            connect(from, side.to, side.weight);
        }
        return cut;
    }

    private void markMeeting(Side p, Side q) {
        int cutsBefore = p.cuts.size() + q.cuts.size();
        markIfOn(p, q.from);
        markIfOn(p, q.to);
        markIfOn(q, p.from);
        markIfOn(q, p.to);
        double start = q.beside(p.from);
        double end = q.beside(p.to);
        if (p.cuts.size() + q.cuts.size() == cutsBefore && start * end < 0 && p.beside(q.from) * p.beside(q.to) < 0) {
            double part = start / (start - end);
            Point crossing = pointAt(p.from.x + part * p.dx(), p.from.y + part * p.dy());
            p.cutAt(crossing);
            q.cutAt(crossing);
        }
    }

    private void markIfOn(Side side, Point point) {
        double along = side.along(point);
        if (along > 0 && along < 1 && Math.abs(side.beside(point)) <= tolerance * side.length()) {
            side.cutAt(point);
        }
    }

    /** Counts the polygons that cover each side's right, by a ray from its middle, in one sweep from the bottom up. */
    private void dropInnerSides() {
        List<Side> byMiddle = takeSides();
        byMiddle.sort(Comparator.comparingDouble(Side::middleY));
        List<Side> byBottom = new ArrayList<>(byMiddle);
        byBottom.sort(Comparator.comparingDouble(Side::bottom));
        List<Side> level = new ArrayList<>();
        int next = 0;
        for (Side side : byMiddle) {
            double y = side.middleY();
            while (next < byBottom.size() && byBottom.get(next).bottom() <= y) {
                level.add(byBottom.get(next++));
            }
            level.removeIf(other -> other.top() <= y);
            int cover = coverAfter(side, level);
            boolean countedLeft = side.dy() < 0 || (side.dy() == 0 && side.dx() > 0);
            int onRight = countedLeft ? cover - side.weight : cover;
            if (onRight <= 0 && onRight + side.weight > 0) {
                side.from.sides.add(side);
                sides.add(side);
            }
        }
    }

    /** Returns the cover just past a side's middle in x or, for a level side, just above it. */
    private static int coverAfter(Side side, List<Side> level) {
        double x = (side.from.x + side.to.x) / 2;
        int cover = 0;
        for (Side other : level) {
            if (other != side && other.from.x + (side.middleY() - other.from.y) / other.dy() * other.dx() > x) {
                cover += other.dy() > 0 ? other.weight : -other.weight;
            }
        }
        return cover;
    }

    private List<List<Vec2>> trace(double flatness) {
        List<List<Vec2>> loops = new ArrayList<>();
        for (Side first : sides) {
            List<Vec2> loop = new ArrayList<>();
            for (Side side = first; side != null && !side.traced; side = sharpestLeft(side)) {
                side.traced = true;
                loop.add(new Vec2((float) side.from.x, (float) side.from.y));
            }
            List<Vec2> corners = loop.size() < 3 ? loop : Polygons.corners(loop, true, flatness);
            if (corners.size() >= 3) {
                loops.add(corners);
            }
        }
        return loops;
    }

    /** Where two solids touch at a corner, turning left keeps to the one being traced. */
    private static @Nullable Side sharpestLeft(Side side) {
        Side best = null;
        double sharpest = Double.NEGATIVE_INFINITY;
        for (Side next : side.to.sides) {
            double turn = Math.atan2(
                    side.dx() * next.dy() - side.dy() * next.dx(), side.dx() * next.dx() + side.dy() * next.dy());
            if (turn > sharpest) {
                sharpest = turn;
                best = next;
            }
        }
        return best;
    }

    private static final class Point {
        final double x;
        final double y;

        /** The sides that start or end here. Once the inner ones are dropped, only those that start here. */
        final List<Side> sides = new ArrayList<>(4);

        Point(double x, double y) {
            this.x = x;
            this.y = y;
        }
    }

    private static final class Side {
        final Point from;
        final Point to;
        final List<Point> cuts = new ArrayList<>();

        /** How many more polygons cover its left than its right. */
        int weight;

        boolean traced;

        Side(Point from, Point to, int weight) {
            this.from = from;
            this.to = to;
            this.weight = weight;
        }

        void cutAt(Point point) {
            if (point != from && point != to) {
                cuts.add(point);
            }
        }

        /** Returns how far along a point is, from 0 to 1. */
        double along(Point point) {
            return ((point.x - from.x) * dx() + (point.y - from.y) * dy()) / (dx() * dx() + dy() * dy());
        }

        /** Returns how far to the left a point is, times the length. */
        double beside(Point point) {
            return dx() * (point.y - from.y) - dy() * (point.x - from.x);
        }

        double length() {
            return Math.sqrt(dx() * dx() + dy() * dy());
        }

        double dx() {
            return to.x - from.x;
        }

        double dy() {
            return to.y - from.y;
        }

        double left() {
            return Math.min(from.x, to.x);
        }

        double right() {
            return Math.max(from.x, to.x);
        }

        double bottom() {
            return Math.min(from.y, to.y);
        }

        double top() {
            return Math.max(from.y, to.y);
        }

        double middleY() {
            return (from.y + to.y) / 2;
        }
    }
}
