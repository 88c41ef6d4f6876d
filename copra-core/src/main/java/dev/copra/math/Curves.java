package dev.copra.math;

/** The shapes behind {@link Ease}. Each family is defined once, and its other members are derived. */
final class Curves {
    /** The pull at which a back curve dips by a tenth. */
    static final double TEN_PERCENT_BACK = 1.70158;

    /** The pull at which it still dips by a tenth after being squeezed into half of an in-out curve. */
    static final double TEN_PERCENT_BACK_AT_HALF_SIZE = TEN_PERCENT_BACK * 1.525;

    private Curves() {}

    static Ease mirror(Ease curve) {
        return new Mirror(curve);
    }

    static Ease inOut(Ease in) {
        return new InOut(in);
    }

    /** Pairs a curve with a reverse that is not its mirror image. */
    static Ease withReverse(Ease curve, Ease reverse) {
        return new Pair(curve, reverse);
    }

    static Ease power(double exponent) {
        // An enclosing curve may pass a time below 0, which has no fractional power.
        return t -> (float) Math.pow(Math.max(t, 0), exponent);
    }

    /** Doubles ten times on the way to 1. The ends are pinned, since no exponential reaches 0. */
    static float doubling(float t) {
        return t == 0 ? 0 : (float) Math.pow(2, 10 * (t - 1.0));
    }

    /** Lowers the curve to meet 0, as Cocos2d-x does, but still ends on 1. */
    static float exponentialIn(float t) {
        return t == 0 || t == 1 ? t : doubling(t) - 0.001f;
    }

    static float exponentialOut(float t) {
        return 1 - doubling(1 - t);
    }

    static Ease backIn(double pull) {
        return t -> (float) (t * t * (t + pull * (t - 1)));
    }

    static Ease elasticIn(float period) {
        return t -> (float) (doubling(t) * Math.cos(2 * Math.PI * (t - 1.0) / period));
    }

    /** Time is counted in first falls. Each bounce lasts half as long as the flight before it. */
    static float bounceOut(float t) {
        double time = 2.75 * t;
        if (time < 1) {
            return (float) (time * time);
        }
        if (time < 2) {
            return bounce(time, 1, 2);
        }
        return time < 2.5 ? bounce(time, 2, 2.5) : bounce(time, 2.5, 2.75);
    }

    private static float bounce(double time, double takeOff, double landing) {
        return (float) (1 + (time - takeOff) * (time - landing));
    }

    private record Mirror(Ease reversed) implements Ease {
        @Override
        public float apply(float t) {
            return 1 - reversed.apply(1 - t);
        }
    }

    private record InOut(Ease in) implements Ease {
        @Override
        public float apply(float t) {
            return t < 0.5f ? in.apply(2 * t) / 2 : 1 - in.apply(2 - 2 * t) / 2;
        }

        @Override
        public Ease reversed() {
            return this;
        }
    }

    private record Pair(Ease curve, Ease reverse) implements Ease {
        @Override
        public float apply(float t) {
            return curve.apply(t);
        }

        @Override
        public Ease reversed() {
            return new Pair(reverse, curve);
        }
    }
}
