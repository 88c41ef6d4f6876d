package dev.copra.inspector.internal;

import dev.copra.platform.internal.AudioDevice;

/** The game's clock, which is the platform's less the time lost to pauses and slow motion. */
final class Pace {
    private static final long STEP_NANOS = Math.round(1e9 / 60);

    private final AudioDevice audio;
    private boolean started;
    private long latestNanos;
    private long gameNanos;
    private double speed = 1;
    private boolean paused;
    private int stepsDue;

    Pace(AudioDevice audio) {
        this.audio = audio;
    }

    /** Moves on to a time on the platform's clock, and tells whether the game is due a frame. */
    boolean advanceTo(long nowNanos) {
        long passed = started ? nowNanos - latestNanos : 0;
        latestNanos = nowNanos;
        if (!started) {
            // Even a game that starts paused has to launch.
            started = true;
            gameNanos = nowNanos;
        } else if (!paused) {
            gameNanos += Math.round(passed * speed);
        } else if (stepsDue > 0) {
            stepsDue--;
            gameNanos += STEP_NANOS;
        } else {
            return false;
        }
        return true;
    }

    long gameNanos() {
        return gameNanos;
    }

    boolean isPaused() {
        return paused;
    }

    void setPaused(boolean nowPaused) {
        if (nowPaused != paused) {
            paused = nowPaused;
            stepsDue = 0;
            audio.setPaused(paused);
        }
    }

    /** Pauses, and gives the game one frame of 1/60 s. */
    void step() {
        setPaused(true);
        stepsDue++;
    }

    double speed() {
        return speed;
    }

    void setSpeed(double factor) {
        speed = factor;
    }

    /** Holds the sound of a paused game again, since coming back from the background lets it go. */
    void keepSilent() {
        if (paused) {
            audio.setPaused(true);
        }
    }
}
