package dev.copra.samples.platformer;

/** Forgives a jump that is pressed a little too late or too early. */
final class JumpTimer {
    /** How long after running off a ledge a jump still works, in seconds. */
    private static final float COYOTE_TIME = 0.1f;

    /** How long before a landing a press is remembered. */
    private static final float BUFFER = 0.12f;

    private float groundLeft;
    private float pressLeft;

    /** Takes one frame's news, and tells whether to jump now. */
    boolean shouldJump(boolean onGround, boolean pressed, float dt) {
        groundLeft = onGround ? COYOTE_TIME : groundLeft - dt;
        pressLeft = pressed ? BUFFER : pressLeft - dt;
        boolean now = groundLeft > 0 && pressLeft > 0;
        if (now) {
            forget();
        }
        return now;
    }

    void forget() {
        groundLeft = 0;
        pressLeft = 0;
    }
}
