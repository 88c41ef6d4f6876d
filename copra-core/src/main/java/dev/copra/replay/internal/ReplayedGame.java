package dev.copra.replay.internal;

import dev.copra.app.internal.ForwardingGame;
import dev.copra.app.internal.RunningGame;
import dev.copra.platform.internal.PlatformEvent;

/** A replay as a platform's loop sees it: deaf to all but a request to quit, and over where the recording is. */
public abstract sealed class ReplayedGame extends ForwardingGame permits FastReplay, PacedReplay {
    final Replayer replayer;
    private final long frameLimit;
    private volatile boolean quitWanted;

    ReplayedGame(Replayer replayer, long frameLimit) {
        this.replayer = replayer;
        this.frameLimit = frameLimit;
    }

    @Override
    protected final RunningGame inner() {
        return replayer.game();
    }

    @Override
    public final void post(PlatformEvent event) {
        if (event == PlatformEvent.Lifecycle.QUIT) {
            quitWanted = true;
        }
    }

    @Override
    public final void handleEvents() {}

    @Override
    public final void beforeEdit() {
        replayer.stopChecking();
    }

    @Override
    public final boolean isIdle() {
        return false;
    }

    @Override
    public final boolean hasEnded() {
        return quitWanted || replayer.isOver() || replayer.frames() >= frameLimit;
    }
}
