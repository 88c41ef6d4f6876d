package dev.copra.actions;

import dev.copra.math.internal.Require;
import dev.copra.nodes.ProgressTimer;
import dev.copra.scene.Node;
import dev.copra.time.Handle;

/** Fills or empties a progress timer. */
final class Progress extends Description {
    private final float from;
    private final float to;

    /** A start of NaN stands for whatever the timer shows when the action begins. */
    Progress(float seconds, float from, float to) {
        super(Time.duration(seconds));
        this.from = from;
        this.to = Require.within(0, 1, to, "progress");
    }

    @Override
    String describe() {
        return Float.isNaN(from)
                ? Wording.call("progressTo", seconds, to)
                : Wording.call("progressFromTo", seconds, from, to);
    }

    @Override
    public Description reversed() {
        if (Float.isNaN(from)) {
            throw irreversible("progressTo", "Use progressFromTo.");
        }
        return new Progress(duration(), to, from);
    }

    @Override
    Playback playOn(Node node) {
        if (!(node instanceof ProgressTimer timer)) {
            throw new IllegalArgumentException("A progress action needs a ProgressTimer, but was given " + node
                    + ". Run it on one, or wrap it in targeted(timer, action).");
        }
        return new Playback() {
            private float start;

            @Override
            public void begin() {
                start = Float.isNaN(from) ? timer.getProgress() : from;
            }

            @Override
            public void seek(double time, Handle run) {
                timer.setProgress(Change.blend(start, to, Time.progress(time, seconds)));
            }
        };
    }
}
