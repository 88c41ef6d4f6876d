package dev.copra.transitions;

import dev.copra.graphics.SpriteFrame;

/** Rolls the scene in front around a slanted cylinder, from its bottom-right corner to past its top left. */
final class PageTurn extends Collage {
    // Lengths are in heights of the screen. The cylinder travels against this unit vector.
    private static final float TO_CORNER_X = 0.96f;
    private static final float TO_CORNER_Y = -0.28f;
    private static final float RADIUS = 0.11f;
    private static final float SHADOW = 2.2f * RADIUS;
    private static final int STRIPS = 96;

    private final boolean forward;

    PageTurn(float seconds, boolean forward) {
        super(seconds);
        this.forward = forward;
    }

    @Override
    void paint(Easel easel, SpriteFrame outgoing, SpriteFrame incoming, float progress) {
        SpriteFrame page = forward ? outgoing : incoming;
        float turned = forward ? progress : 1 - progress;
        float corner = easel.aspect() * TO_CORNER_X;
        float axis = corner + (TO_CORNER_Y - SHADOW - corner) * turned;
        easel.paintWhole(forward ? incoming : outgoing);
        paintShadow(easel, axis, Math.min(1, (corner - axis) / SHADOW));

        // The page is cut into strips along the cylinder. Those further round it are nearer, so they come later.
        addStrip(easel, axis, TO_CORNER_Y, axis);
        float step = (float) Math.PI * RADIUS / STRIPS;
        for (int strip = 0; strip < STRIPS; strip++) {
            addStrip(easel, axis, axis + strip * step, axis + (strip + 1) * step);
        }
        addStrip(easel, axis, axis + STRIPS * step, corner);
        easel.paint(page);
    }

    private static void paintShadow(Easel easel, float axis, float strength) {
        for (int edge = 0; edge < 2; edge++) {
            easel.shade(0, edge == 0 ? 0.8f * strength : 0);
            float distance = axis + edge * SHADOW;
            int low = easel.vertex(xAt(distance, 0) / easel.aspect(), 0, 0, 0);
            easel.vertex(xAt(distance, 1) / easel.aspect(), 1, 0, 0);
            if (edge == 1) {
                easel.band(low - 2, low);
            }
        }
        easel.paint(easel.white);
    }

    /** Adds the part of the page between two distances towards the corner, in pieces whose ends are straight. */
    private static void addStrip(Easel easel, float axis, float from, float until) {
        float bottomLeft = 0;
        float topRight = easel.aspect() * TO_CORNER_X + TO_CORNER_Y;
        float start = Math.max(from, TO_CORNER_Y);
        float end = Math.min(until, easel.aspect() * TO_CORNER_X);
        while (start < end) {
            float next = Math.min(start < bottomLeft ? bottomLeft : end, start < topRight ? topRight : end);
            next = Math.min(next, end);
            easel.band(addCut(easel, axis, start), addCut(easel, axis, next));
            start = next;
        }
    }

    /** Adds the two ends of the line across the page at a distance, and returns the first. */
    private static int addCut(Easel easel, float axis, float distance) {
        float rolled = Math.max(0, distance - axis);
        double angle = Math.min(Math.PI, rolled / RADIUS);
        float shown = (float) (RADIUS * Math.sin(angle) - (rolled - RADIUS * angle));
        // The page darkens as it rises, and its back catches less light than its front.
        easel.shade((float) (1 - 0.45 * Math.sin(angle) * Math.sin(angle) - 0.25 * angle / Math.PI), 1);
        float lowest = Math.max(0, distance / TO_CORNER_Y);
        float highest = Math.min(1, (distance - easel.aspect() * TO_CORNER_X) / TO_CORNER_Y);
        int first = addPoint(easel, xAt(distance, lowest), lowest, shown - rolled);
        addPoint(easel, xAt(distance, highest), highest, shown - rolled);
        return first;
    }

    private static int addPoint(Easel easel, float x, float y, float shift) {
        return easel.vertex((x + shift * TO_CORNER_X) / easel.aspect(), y + shift * TO_CORNER_Y, x / easel.aspect(), y);
    }

    private static float xAt(float distance, float y) {
        return (distance - y * TO_CORNER_Y) / TO_CORNER_X;
    }
}
