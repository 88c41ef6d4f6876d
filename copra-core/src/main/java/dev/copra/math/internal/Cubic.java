package dev.copra.math.internal;

/** Cubic curves along one axis. */
public final class Cubic {
    private Cubic() {}

    public static float bezier(float start, float control1, float control2, float end, float t) {
        float rest = 1 - t;
        return rest * rest * rest * start + 3 * t * rest * (rest * control1 + t * control2) + t * t * t * end;
    }

    /** Runs from {@code start} to {@code end}, steered by the points on either side; a tension of 1 ignores them. */
    public static float cardinal(float before, float start, float end, float after, float tension, float t) {
        float reach = (1 - tension) / 6;
        return bezier(start, start + reach * (end - before), end - reach * (after - start), end, t);
    }
}
