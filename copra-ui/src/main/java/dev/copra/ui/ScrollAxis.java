package dev.copra.ui;

/**
 * The motion of a scroller along one axis. Every motion is worked out in closed form, so it takes the same path at any
 * frame rate, and in doubles, which stay exact millions of units down a list.
 */
final class ScrollAxis {
    /** A fling's speed falls by a factor of e in the inverse of this, in seconds. */
    private static final double FRICTION = 2.4;

    /** The rate of the critically damped spring that glides and bounces, per second. */
    private static final double STIFFNESS = 18;

    /** How much of a finger's travel the content follows at the start of a pull beyond its end. */
    private static final double GIVE = 0.55;

    // In units a second.
    private static final double RESTING_SPEED = 12;
    private static final double SLOWEST_FLING = 60;
    private static final double FASTEST_FLING = 8000;

    private static final double RESTING_DISTANCE = 0.25;

    // In lengths of the view.
    private static final double LONGEST_BOUNCE = 0.25;
    private static final double LONGEST_GLIDE = 3;

    private enum Motion {
        RESTING,
        HELD,
        COASTING,
        SPRINGING
    }

    private Motion motion = Motion.RESTING;
    private boolean bouncy = true;
    private boolean thrown;
    private double view = 1;
    private double max;
    private double offset;
    private double speed;
    private double target;

    /** Returns how far the view is from the start, which lies outside 0 to {@link #max} in a pull or a bounce. */
    double offset() {
        return offset;
    }

    /** Returns where a glide will end, or else the offset. */
    double destination() {
        return motion == Motion.SPRINGING ? target : offset;
    }

    double max() {
        return max;
    }

    double view() {
        return view;
    }

    boolean isHeld() {
        return motion == Motion.HELD;
    }

    boolean isMoving() {
        return motion == Motion.COASTING || motion == Motion.SPRINGING;
    }

    /** Tells whether a finger has thrown the content, and it is still too fast to aim at. */
    boolean isFlying() {
        return thrown && isMoving() && Math.abs(speed) > SLOWEST_FLING;
    }

    /** Returns how far there is to go from the destination, onwards for a positive sign and back for a negative one. */
    double roomToward(double sign) {
        return sign == 0 ? 0 : Math.max(0, sign > 0 ? max - destination() : destination());
    }

    void setBouncy(boolean newBouncy) {
        bouncy = newBouncy;
    }

    void setLengths(double viewLength, double contentLength) {
        view = Math.max(1, viewLength);
        max = Math.max(0, contentLength - viewLength);
        target = clamp(target);
        if (motion == Motion.RESTING) {
            offset = clamp(offset);
        }
    }

    /** Follows content that has been stretched and shifted under the view, without disturbing any motion. */
    void remap(double factor, double shift) {
        offset = offset * factor + shift;
        target = target * factor + shift;
    }

    void jumpTo(double place) {
        offset = clamp(place);
        speed = 0;
        motion = Motion.RESTING;
    }

    void glideTo(double place) {
        glideTo(place, LONGEST_GLIDE * view);
    }

    /** Glides over no more than the last {@code longest} of the way, and skips the rest. */
    void glideTo(double place, double longest) {
        target = clamp(place);
        double way = Math.max(-longest, Math.min(longest, target - offset));
        offset = target - way;
        // Any faster, and the spring would overshoot.
        speed = way * speed > 0 ? Math.signum(way) * Math.min(Math.abs(speed), STIFFNESS * Math.abs(way)) : 0;
        thrown = false;
        motion = way == 0 ? Motion.RESTING : Motion.SPRINGING;
    }

    /** Returns the nearest offset to the destination at which a stretch shows, or its start if it is too long for that. */
    double offsetShowing(double start, double end, double margin) {
        double spare = Math.max(0, Math.min(margin, (view - (end - start)) / 2));
        return clamp(Math.min(start - spare, Math.max(destination(), end + spare - view)));
    }

    void hold() {
        speed = 0;
        motion = Motion.HELD;
    }

    /** Follows a finger, and beyond an end ever less. */
    void dragBy(double distance) {
        double stretch = Math.min(Math.abs(overshoot()), 0.99 * view);
        double pull = Math.signum(overshoot()) * stretch * view / (GIVE * (view - stretch));
        double free = clamp(offset) + pull + distance;
        double beyond = bouncy && max > 0 ? GIVE * (free - clamp(free)) : 0;
        offset = clamp(free) + beyond * view / (Math.abs(beyond) + view);
        hold();
    }

    /** Lets go at a speed, in units a second. It does nothing if something else has moved the content since the hold. */
    void release(double fingerSpeed) {
        if (motion != Motion.HELD) {
            return;
        }
        thrown = true;
        if (overshoot() != 0) {
            bounce();
        } else if (Math.abs(fingerSpeed) >= SLOWEST_FLING) {
            speed = Math.max(-FASTEST_FLING, Math.min(FASTEST_FLING, fingerSpeed));
            motion = Motion.COASTING;
        } else {
            motion = Motion.RESTING;
        }
    }

    /** Lets go at a speed, to come to rest at a place. */
    void releaseTo(double place, double fingerSpeed) {
        speed = fingerSpeed;
        glideTo(place);
        thrown = true;
    }

    void advance(double seconds) {
        double left = motion == Motion.COASTING ? coast(seconds) : seconds;
        if (motion == Motion.SPRINGING) {
            spring(left);
        }
    }

    /** Returns the seconds that are left once an end has been reached. */
    private double coast(double seconds) {
        if (overshoot() != 0) {
            bounce();
            return seconds;
        }
        // Under this friction, speed is lost in proportion to the distance covered.
        double sign = Math.signum(speed);
        double before = Math.abs(speed);
        double atEnd = before - FRICTION * roomToward(sign);
        double after = Math.max(RESTING_SPEED, before * StrictMath.exp(-FRICTION * seconds));
        if (atEnd > after) {
            offset = sign > 0 ? max : 0;
            speed = sign * atEnd;
            bounce();
            return seconds - StrictMath.log(before / atEnd) / FRICTION;
        }
        offset += sign * (before - after) / FRICTION;
        speed = sign * after;
        if (after == RESTING_SPEED) {
            jumpTo(offset);
        }
        return 0;
    }

    private void bounce() {
        if (!bouncy) {
            jumpTo(offset);
            return;
        }
        double fastest = LONGEST_BOUNCE * view * STIFFNESS * Math.E;
        speed = Math.max(-fastest, Math.min(fastest, speed));
        target = clamp(offset);
        motion = Motion.SPRINGING;
    }

    private void spring(double seconds) {
        double away = offset - target;
        double drift = speed + STIFFNESS * away;
        double decay = StrictMath.exp(-STIFFNESS * seconds);
        offset = target + (away + drift * seconds) * decay;
        speed = (speed - STIFFNESS * drift * seconds) * decay;
        if (Math.abs(offset - target) < RESTING_DISTANCE && Math.abs(speed) < RESTING_SPEED) {
            jumpTo(target);
        }
    }

    private double overshoot() {
        return offset - clamp(offset);
    }

    private double clamp(double place) {
        return Math.max(0, Math.min(max, place));
    }
}
