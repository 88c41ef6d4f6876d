package dev.copra.graphics.internal;

import dev.copra.math.internal.Growth;
import dev.copra.math.internal.IntList;
import dev.copra.math.internal.Rgba;
import java.util.Arrays;

/**
 * The geometry of one stroked contour: four rails, joined by rungs. The band between the two inner rails is solid, and it
 * fades out towards the outer ones.
 */
final class Ribbon {
    static final int RAILS = 4;

    /** How many rungs to either side of a fold are searched for the place where its rail crosses itself. */
    private static final int MAX_SEARCH = 40;

    private final IntList colors = new IntList();
    private final IntList folds = new IntList();
    private float[] points = new float[0];
    private boolean closed;

    void clear(boolean loop) {
        closed = loop;
        colors.truncate(0);
        folds.truncate(0);
    }

    /** Adds a rung, whose four points must then be set. */
    void addRung(int rgba) {
        int at = 2 * RAILS * colors.size();
        if (at == points.length) {
            points = Arrays.copyOf(points, 2 * RAILS * Growth.beyond(colors.size()));
        }
        colors.add(rgba);
    }

    void set(int rail, float x, float y) {
        place(colors.size() - 1, rail, x, y);
    }

    /** Notes that a rail doubles back after the latest rung, as it does on the inside of a corner. */
    void markFold(int rail) {
        folds.add((colors.size() - 1) * RAILS + rail);
    }

    void draw(Mesh mesh) {
        for (int i = 0; i < folds.size(); i++) {
            unfold(folds.get(i) / RAILS, folds.get(i) % RAILS);
        }
        for (int rung = closed ? 0 : 1; rung < colors.size(); rung++) {
            for (int rail = 1; rail < RAILS; rail++) {
                if (!isSame(rung - 1, rail - 1, rung, rail - 1) && !isSame(rung - 1, rail - 1, rung - 1, rail)) {
                    addVertex(mesh, rung - 1, rail - 1);
                    addVertex(mesh, rung - 1, rail);
                    addVertex(mesh, rung, rail - 1);
                }
                if (!isSame(rung - 1, rail, rung, rail) && !isSame(rung, rail - 1, rung, rail)) {
                    addVertex(mesh, rung, rail - 1);
                    addVertex(mesh, rung - 1, rail);
                    addVertex(mesh, rung, rail);
                }
            }
        }
    }

    /** Draws the loop in a rail together into the point where it crosses itself, so that nothing is covered twice. */
    private void unfold(int rung, int rail) {
        if (isSame(rung, rail, rung + 1, rail)) {
            return;
        }
        int count = colors.size();
        int mostBack = Math.min(MAX_SEARCH, closed ? count : rung - 1);
        int mostOn = Math.min(MAX_SEARCH, closed ? count : count - rung - 3);
        for (int span = 0; span <= Math.min(mostBack + mostOn, count - 4); span++) {
            for (int back = Math.max(0, span - mostOn); back <= Math.min(span, mostBack); back++) {
                if (gatherIfCrossing(rung - back, rung + 1 + span - back, rail)) {
                    return;
                }
            }
        }
    }

    /** If the stretch that leads to {@code first} crosses the one that leaves {@code last}, moves all between to there. */
    private boolean gatherIfCrossing(int first, int last, int rail) {
        float fromX = x(first - 1, rail);
        float fromY = y(first - 1, rail);
        float inX = x(first, rail) - fromX;
        float inY = y(first, rail) - fromY;
        float outX = x(last + 1, rail) - x(last, rail);
        float outY = y(last + 1, rail) - y(last, rail);
        float gapX = x(last, rail) - fromX;
        float gapY = y(last, rail) - fromY;
        float cross = inX * outY - inY * outX;
        float alongIn = (gapX * outY - gapY * outX) / cross;
        float alongOut = (gapX * inY - gapY * inX) / cross;
        if (!(alongIn >= 0 && alongIn <= 1 && alongOut >= 0 && alongOut <= 1)) {
            return false;
        }
        for (int rung = first; rung <= last; rung++) {
            place(rung, rail, fromX + alongIn * inX, fromY + alongIn * inY);
        }
        return true;
    }

    private void addVertex(Mesh mesh, int rung, int rail) {
        int rgba = colors.get(wrapped(rung));
        boolean outer = rail == 0 || rail == RAILS - 1;
        mesh.vertex(x(rung, rail), y(rung, rail), 0, 0, outer ? rgba & Rgba.COLOR_BITS : rgba);
    }

    private boolean isSame(int rung, int rail, int otherRung, int otherRail) {
        return x(rung, rail) == x(otherRung, otherRail) && y(rung, rail) == y(otherRung, otherRail);
    }

    private void place(int rung, int rail, float x, float y) {
        points[2 * (wrapped(rung) * RAILS + rail)] = x;
        points[2 * (wrapped(rung) * RAILS + rail) + 1] = y;
    }

    private float x(int rung, int rail) {
        return points[2 * (wrapped(rung) * RAILS + rail)];
    }

    private float y(int rung, int rail) {
        return points[2 * (wrapped(rung) * RAILS + rail) + 1];
    }

    private int wrapped(int rung) {
        int count = colors.size();
        return rung < 0 ? rung + count : rung >= count ? rung - count : rung;
    }
}
