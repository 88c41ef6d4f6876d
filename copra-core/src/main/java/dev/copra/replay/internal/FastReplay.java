package dev.copra.replay.internal;

import dev.copra.platform.internal.PlatformEvent;
import java.util.function.Consumer;

/** Plays one recorded frame for each call, whatever the time, and draws only the last that drew when it was recorded. */
public final class FastReplay extends ReplayedGame {
    private final long frameToDraw;

    /** {@code surface} is told of resizes and lost contexts up to that frame, so that its picture is there at the end. */
    public FastReplay(Replayer replayer, long frameLimit, Consumer<PlatformEvent> surface) {
        super(replayer, frameLimit);
        frameToDraw = replayer.recording().lastDrawnFrame(frameLimit);
        replayer.onSurfaceChange(event -> {
            if (replayer.frames() < frameToDraw) {
                surface.accept(event);
            }
        });
    }

    @Override
    public boolean frame(long nowNanos) {
        long frame = replayer.frames() + 1;
        boolean drew = false;
        while (!hasEnded() && replayer.frames() < frame) {
            drew |= replayer.advance(frame == frameToDraw);
        }
        return drew;
    }
}
