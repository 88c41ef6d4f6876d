package dev.copra.samples.flyer;

/** The rules of one flight, from take-off to the sea. Lengths are design units, with y up, and times are seconds. */
final class Flight {
    static final float SPEED = 210;
    static final float SEA_LEVEL = 56;

    private static final float GRAVITY = 1350;
    private static final float FLAP_SPEED = 430;
    private static final float BIRD_RADIUS = 18;
    private static final float CEILING = Flyer.HEIGHT - 24;

    /** A long frame is cut into steps no longer than this, so that the bird cannot skip through a rock. */
    private static final float LONGEST_STEP = 1 / 120f;

    private final Course course;
    private double x;
    private float y = 290;
    private float climbRate;
    private int score;
    private boolean crashed;

    Flight(Course course) {
        this.course = course;
    }

    void flap() {
        if (!crashed) {
            climbRate = FLAP_SPEED;
        }
    }

    void advance(float seconds) {
        for (float left = seconds; left > 0 && !isInSea(); left -= LONGEST_STEP) {
            step(Math.min(left, LONGEST_STEP));
        }
    }

    Course course() {
        return course;
    }

    double x() {
        return x;
    }

    float y() {
        return y;
    }

    float climbRate() {
        return climbRate;
    }

    /** Returns the number of gates passed, which is also the number of the next gate. */
    int score() {
        return score;
    }

    boolean hasCrashed() {
        return crashed;
    }

    boolean isInSea() {
        return y <= SEA_LEVEL;
    }

    private void step(float dt) {
        // The exact formula for a fall gives the same arc whatever the frame rate.
        y += climbRate * dt - GRAVITY * dt * dt / 2;
        climbRate -= GRAVITY * dt;
        if (y > CEILING) {
            y = CEILING;
            climbRate = 0;
        }
        if (crashed) {
            return;
        }
        x += SPEED * dt;
        if (isInSea() || course.touches(x, y, BIRD_RADIUS)) {
            crashed = true;
            climbRate = FLAP_SPEED / 2;
        } else if (x > Course.gateX(score)) {
            score++;
        }
    }
}
