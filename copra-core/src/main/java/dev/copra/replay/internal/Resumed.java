package dev.copra.replay.internal;

import dev.copra.app.internal.ForwardingGame;
import dev.copra.app.internal.RunningGame;

/** A replayed game that goes on live. It moves the platform's times to follow the recording's without a gap. */
final class Resumed extends ForwardingGame {
    private final RunningGame game;
    private final long lastRecordedNanos;
    private boolean started;
    private long offset;

    Resumed(RunningGame game, long lastRecordedNanos) {
        this.game = game;
        this.lastRecordedNanos = lastRecordedNanos;
    }

    @Override
    protected RunningGame inner() {
        return game;
    }

    @Override
    public boolean frame(long nowNanos) {
        if (!started) {
            started = true;
            offset = lastRecordedNanos - nowNanos;
        }
        return game.frame(nowNanos + offset);
    }
}
