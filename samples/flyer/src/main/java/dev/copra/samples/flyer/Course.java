package dev.copra.samples.flyer;

import dev.copra.math.Rng;

/**
 * Where the rocks are. Each gate is a gap between a sea stack below and a crag above. Gates are numbered from 0, and x
 * is the distance from the start of the flight.
 */
final class Course {
    static final float GATE_SPACING = 330;

    private static final float FIRST_GATE_X = 520;
    private static final float MIDDLE = 290;
    private static final float WIDEST_GAP = 210;
    private static final float NARROWEST_GAP = 155;
    private static final float LARGEST_SWING = 85;

    /** The course is at its hardest from this gate on. */
    private static final int WARM_UP_GATES = 20;

    // Each rock is taken to be a taper a little inside its picture, so that near misses go the player's way.
    private static final float STACK_TIP_HALF_WIDTH = 26;
    private static final float STACK_SLOPE = 0.11f;
    private static final float CRAG_TIP_HALF_WIDTH = 4;
    private static final float CRAG_SLOPE = 0.33f;

    /** How far each gap is from the middle, from -1 to 1. A very long flight goes round them again. */
    private final float[] swings = new float[256];

    Course(Rng random) {
        for (int i = 0; i < swings.length; i++) {
            swings[i] = random.nextFloat(-1, 1);
        }
    }

    static float gateX(int gate) {
        return FIRST_GATE_X + gate * GATE_SPACING;
    }

    static int nearestGate(double x) {
        return Math.max(0, (int) Math.round((x - FIRST_GATE_X) / GATE_SPACING));
    }

    float gapBottom(int gate) {
        return gapCenter(gate) - gapHeight(gate) / 2;
    }

    float gapTop(int gate) {
        return gapCenter(gate) + gapHeight(gate) / 2;
    }

    /** Tells whether a circle touches a rock. */
    boolean touches(double x, float y, float radius) {
        int gate = nearestGate(x);
        float aside = (float) Math.abs(x - gateX(gate));
        return touchesTaper(aside, gapBottom(gate) - y, STACK_TIP_HALF_WIDTH, STACK_SLOPE, radius)
                || touchesTaper(aside, y - gapTop(gate), CRAG_TIP_HALF_WIDTH, CRAG_SLOPE, radius);
    }

    private float gapCenter(int gate) {
        return MIDDLE + swings[gate % swings.length] * LARGEST_SWING * (0.6f + 0.4f * difficulty(gate));
    }

    private static float gapHeight(int gate) {
        return WIDEST_GAP + (NARROWEST_GAP - WIDEST_GAP) * difficulty(gate);
    }

    private static float difficulty(int gate) {
        return Math.min(1, gate / (float) WARM_UP_GATES);
    }

    /** Takes the circle's distance from the taper's axis, and past its tip, which is negative inside the gap. */
    private static boolean touchesTaper(float aside, float pastTip, float tipHalfWidth, float slope, float radius) {
        float halfWidth = tipHalfWidth + slope * Math.max(0, pastTip);
        float clearX = Math.max(0, aside - halfWidth);
        float clearY = Math.max(0, -pastTip);
        return clearX * clearX + clearY * clearY < radius * radius;
    }
}
