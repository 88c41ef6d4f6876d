package dev.copra.actions;

import dev.copra.math.Vec2;
import dev.copra.math.internal.Cubic;
import dev.copra.math.internal.Decimals;
import dev.copra.math.internal.Require;
import java.util.ArrayList;
import java.util.List;

/** A cardinal spline through a list of points, with equal time for each leg. */
final class Spline extends Travel {
    private final float tension;
    private final float[] xs;
    private final float[] ys;

    Spline(float seconds, boolean relative, float tension, List<Vec2> points) {
        super(seconds, relative);
        this.tension = Require.finite(tension, "A spline's tension");
        xs = new float[Require.atLeast(1, points.size(), "The number of points in a spline")];
        ys = new float[xs.length];
        for (int i = 0; i < xs.length; i++) {
            Vec2 point = requireFinite(points.get(i));
            xs[i] = point.x();
            ys[i] = point.y();
        }
    }

    @Override
    float x(float start, float progress) {
        return along(xs, progress);
    }

    @Override
    float y(float start, float progress) {
        return along(ys, progress);
    }

    private float along(float[] values, float progress) {
        float legs = progress * (values.length - 1);
        int leg = (int) legs;
        return Cubic.cardinal(
                at(values, leg - 1), at(values, leg), at(values, leg + 1), at(values, leg + 2), tension, legs - leg);
    }

    private static float at(float[] values, int index) {
        return values[Math.max(0, Math.min(index, values.length - 1))];
    }

    @Override
    String describe() {
        return Wording.call(
                relative ? "splineBy" : "splineTo", List.of(Decimals.brief(seconds), xs.length + " points"));
    }

    @Override
    public Description reversed() {
        int last = xs.length - 1;
        // Chosen so that the reverse's last offset undoes this one's, and the node ends where it first stood.
        Vec2 shift = relative ? new Vec2(xs[0] + xs[last], ys[0] + ys[last]) : Vec2.ZERO;
        List<Vec2> backwards = new ArrayList<>();
        for (int i = last; i >= 0; i--) {
            backwards.add(new Vec2(xs[i], ys[i]).minus(shift));
        }
        return new Spline(duration(), relative, tension, backwards);
    }
}
