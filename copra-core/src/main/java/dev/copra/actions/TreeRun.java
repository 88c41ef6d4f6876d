package dev.copra.actions;

import dev.copra.scene.Node;
import dev.copra.scene.internal.Run;
import dev.copra.time.internal.Activity;

/** Plays an action of any shape, by keeping one clock and seeking a tree of playbacks to it. */
final class TreeRun extends Run {
    private final Description action;
    private final Playback root;
    private final double duration;
    private double elapsed;

    TreeRun(Node target, Description action) {
        super(target);
        this.action = action;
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
    protected Activity describe() {
        return new Activity(action.describe(), elapsed, duration);
    }

    @Override
    protected void interrupted() {
        root.interrupt();
    }
}
