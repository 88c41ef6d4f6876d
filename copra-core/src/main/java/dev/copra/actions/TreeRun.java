package dev.copra.actions;

import dev.copra.scene.Node;
import dev.copra.scene.internal.Run;

/** Plays an action of any shape, by keeping one clock and seeking a tree of playbacks to it. */
final class TreeRun extends Run {
    private final Playback root;
    private final double duration;
    private double elapsed;

    TreeRun(Node target, Description action) {
        super(target);
        duration = action.seconds;
        root = action.playOn(target);
        root.begin();
    }

    @Override
    protected boolean advance(float seconds) {
        elapsed += seconds;
        boolean finished = Time.reached(elapsed, duration);
        root.seek(finished ? duration : elapsed, this);
        return finished;
    }

    @Override
    protected void interrupted() {
        root.interrupt();
    }
}
