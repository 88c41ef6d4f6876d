package dev.copra.replay.internal;

/** Shows a replay at the pace at which it was recorded, on a screen of any rate. It ends where the recording does. */
public final class PacedReplay extends ReplayedGame {
    /** Nobody wants to watch the time that a game spent minimised, or stopped in a debugger. */
    private static final long LONGEST_WAIT = 250_000_000;
    /** A machine that is slower than the recording one shows it slowly, rather than never drawing. */
    private static final int MOST_FRAMES_AT_ONCE = 4;

    private boolean started;
    private long previousNanos;
    private long nanosInHand;

    public PacedReplay(Replayer replayer, long frameLimit) {
        super(replayer, frameLimit);
    }

    @Override
    public boolean frame(long nowNanos) {
        nanosInHand += started ? nowNanos - previousNanos : 0;
        started = true;
        previousNanos = nowNanos;
        boolean drew = false;
        long stopAt = replayer.frames() + MOST_FRAMES_AT_ONCE;
        while (!hasEnded() && isNextDue()) {
            if (replayer.frames() == stopAt) {
                nanosInHand = 0;
                break;
            }
            nanosInHand -= waitForNext();
            drew |= replayer.advance(true);
        }
        return drew;
    }

    /** Half an interval early counts as on time, or jitter would skip frames on a screen of the recorded rate. */
    private boolean isNextDue() {
        return waitForNext() == 0 || nanosInHand >= waitForNext() / 2;
    }

    private long waitForNext() {
        return Math.min(replayer.nanosBeforeNext(), LONGEST_WAIT);
    }
}
