package dev.copra.math;

import dev.copra.math.internal.Cubic;
import dev.copra.math.internal.Require;

/**
 * A curve that turns the share of time passed into the share of a change made. An {@code IN} curve starts gently, an
 * {@code OUT} curve ends gently, and an {@code IN_OUT} curve does both. Any lambda is a curve too.
 */
@FunctionalInterface
public interface Ease {
    Ease LINEAR = t -> t;

    Ease SINE_IN = t -> (float) (1 - Math.cos(t * Math.PI / 2));
    Ease SINE_OUT = SINE_IN.reversed();
    Ease SINE_IN_OUT = Curves.inOut(SINE_IN);

    Ease QUAD_IN = t -> t * t;
    Ease QUAD_OUT = QUAD_IN.reversed();
    Ease QUAD_IN_OUT = Curves.inOut(QUAD_IN);

    Ease CUBIC_IN = t -> t * t * t;
    Ease CUBIC_OUT = CUBIC_IN.reversed();
    Ease CUBIC_IN_OUT = Curves.inOut(CUBIC_IN);

    Ease QUART_IN = t -> t * t * t * t;
    Ease QUART_OUT = QUART_IN.reversed();
    Ease QUART_IN_OUT = Curves.inOut(QUART_IN);

    Ease QUINT_IN = t -> t * t * t * t * t;
    Ease QUINT_OUT = QUINT_IN.reversed();
    Ease QUINT_IN_OUT = Curves.inOut(QUINT_IN);

    Ease EXPO_IN = Curves.withReverse(Curves::exponentialIn, Curves::exponentialOut);
    Ease EXPO_OUT = EXPO_IN.reversed();
    Ease EXPO_IN_OUT = Curves.inOut(Curves::doubling);

    Ease CIRCLE_IN = t -> (float) (1 - Math.sqrt(Math.max(0, 1 - (double) t * t)));
    Ease CIRCLE_OUT = CIRCLE_IN.reversed();
    Ease CIRCLE_IN_OUT = Curves.inOut(CIRCLE_IN);

    /** Draws back by a tenth of the way before it sets off. */
    Ease BACK_IN = Curves.backIn(Curves.TEN_PERCENT_BACK);

    /** Overshoots by a tenth of the way and returns. */
    Ease BACK_OUT = BACK_IN.reversed();

    Ease BACK_IN_OUT = Curves.inOut(Curves.backIn(Curves.TEN_PERCENT_BACK_AT_HALF_SIZE));

    /** Lands like a dropped ball, with three bounces. */
    Ease BOUNCE_OUT = Curves::bounceOut;

    Ease BOUNCE_IN = BOUNCE_OUT.reversed();
    Ease BOUNCE_IN_OUT = Curves.inOut(BOUNCE_IN);

    Ease ELASTIC_IN = elasticIn(0.3f);
    Ease ELASTIC_OUT = elasticOut(0.3f);
    Ease ELASTIC_IN_OUT = elasticInOut(0.3f);

    /**
     * Maps time, from 0 to 1, to progress. Progress normally runs from 0 to 1 too, and may leave that range on the way.
     */
    float apply(float t);

    /** Returns the curve for the way back, on which {@code IN} becomes {@code OUT}. */
    default Ease reversed() {
        return Curves.mirror(this);
    }

    /** Returns t to the power of {@code rate}. Its reverse is {@code in(1 / rate)}, which is not an exact mirror. */
    static Ease in(float rate) {
        Require.positive(rate, "rate");
        return Curves.withReverse(Curves.power(rate), Curves.power(1.0 / rate));
    }

    /** Returns t to the power of {@code 1 / rate}, the reverse of {@link #in}. */
    static Ease out(float rate) {
        return in(rate).reversed();
    }

    /** Returns {@link #in} for the first half and its mirror image for the second. */
    static Ease inOut(float rate) {
        return Curves.inOut(in(rate));
    }

    /** Returns a swing that grows until it snaps to the end. One swing takes {@code period} of the whole time. */
    static Ease elasticIn(float period) {
        return Curves.elasticIn(Require.positive(period, "period"));
    }

    /** Returns a swing about the end that dies away. One swing takes {@code period} of the whole time. */
    static Ease elasticOut(float period) {
        return elasticIn(period).reversed();
    }

    /** Returns {@link #elasticIn} for the first half and {@link #elasticOut} for the second. */
    static Ease elasticInOut(float period) {
        return Curves.inOut(elasticIn(period));
    }

    /**
     * Returns the cubic Bezier curve with these four values of progress, evenly spaced in time. The first is normally 0
     * and the last 1. These are not the two control points of a CSS {@code cubic-bezier}.
     */
    static Ease bezier(float start, float control1, float control2, float end) {
        Require.finite(start, "start");
        Require.finite(control1, "control1");
        Require.finite(control2, "control2");
        Require.finite(end, "end");
        return t -> Cubic.bezier(start, control1, control2, end, t);
    }
}
