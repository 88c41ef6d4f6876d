package dev.copra.audio.internal;

import dev.copra.time.internal.FrameClock;

/** A place in a sound, moved by the frames' time and pulled towards the device's. All times are the sound's own. */
final class Playhead {
    // A device that seems further behind than this in a loop has rather gone round ahead, during a stall.
    private static final double LONGEST_LAG_IN_A_LOOP = 0.5;

    private final double duration;
    private final boolean looping;
    private double position;
    // How long it must stand still for the device to catch up. Going back would play a beat twice for the game.
    private double lag;

    Playhead(double duration, boolean looping) {
        this.duration = duration;
        this.looping = looping;
    }

    double position() {
        return position;
    }

    double remaining() {
        return duration - position;
    }

    boolean isAtEnd() {
        return !looping && remaining() <= FrameClock.TOLERANCE;
    }

    void seek(double seconds) {
        lag = 0;
        moveTo(seconds);
    }

    void advance(double seconds) {
        double waited = Math.min(lag, seconds);
        lag -= waited;
        moveTo(position + seconds - waited);
    }

    /** Returns how far a device at {@code heard} is ahead, after any correction under way, or NaN for NaN. */
    double driftOf(double heard) {
        double drift = heard - (position - lag);
        if (!looping) {
            return drift;
        }
        double ahead = drift - duration * Math.floor(drift / duration);
        return duration - ahead < Math.min(duration / 2, LONGEST_LAG_IN_A_LOOP) ? ahead - duration : ahead;
    }

    void correct(double drift) {
        if (drift < 0) {
            lag -= drift;
        } else {
            advance(drift);
        }
    }

    private void moveTo(double seconds) {
        position = looping && duration > 0 ? seconds % duration : Math.min(seconds, duration);
    }
}
