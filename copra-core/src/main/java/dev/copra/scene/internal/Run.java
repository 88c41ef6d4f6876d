package dev.copra.scene.internal;

import dev.copra.math.internal.Decimals;
import dev.copra.math.internal.Require;
import dev.copra.scene.ActionRun;
import dev.copra.scene.Node;
import dev.copra.time.internal.Activity;
import dev.copra.time.internal.Task;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The engine's side of an {@link ActionRun}. A node's runs form a chain in the order started. The first is the task
 * that ticks them all, and stays at the head, even once it is over, until the whole chain is.
 */
public abstract non-sealed class Run extends Task implements ActionRun {
    private final Node target;
    private @Nullable Run next;
    private int tag;
    private float speed = 1;
    private boolean started;
    private boolean over;

    protected Run(Node target) {
        this.target = target;
    }

    protected final Node target() {
        return target;
    }

    /**
     * Plays on, and returns true when finished. The first call passes 0. A callback may stop the run, so check
     * {@link #isActive} after each.
     */
    protected abstract boolean advance(float seconds);

    /** Tells what is being played, and how far it has come. */
    protected abstract Activity describe();

    /** The run was stopped before it finished. */
    protected void interrupted() {}

    @Override
    public final void cancel() {
        checkThread();
        stop();
    }

    @Override
    public final boolean isActive() {
        return !over;
    }

    @Override
    public final int getTag() {
        return tag;
    }

    public final void setTag(int tag) {
        this.tag = tag;
    }

    @Override
    public final float getSpeed() {
        return speed;
    }

    @Override
    public final void setSpeed(float speed) {
        checkThread();
        this.speed = Require.notNegative(speed, "speed");
    }

    /** Adds a run to the chain that this one heads, unless the whole chain is over. */
    public final boolean append(Run run) {
        if (countActive() == 0) {
            return false;
        }
        dropFinished().next = run;
        return true;
    }

    public final int countActive() {
        int count = 0;
        for (Run run = this; run != null; run = run.next) {
            count += run.over ? 0 : 1;
        }
        return count;
    }

    public final @Nullable Run find(int wantedTag) {
        Run run = this;
        while (run != null && (run.over || run.tag != wantedTag)) {
            run = run.next;
        }
        return run;
    }

    /** Adds the active runs of the chain that this one heads to a list. */
    public final void describeChain(List<Activity> out) {
        for (Run run = this; run != null; run = run.next) {
            if (!run.over) {
                Activity plain = run.describe();
                String pace = run.speed == 1 ? "" : ".speed(" + Decimals.brief(run.speed) + ")";
                String tagged = run.tag == Node.NO_TAG ? "" : "tag " + run.tag + ": ";
                out.add(new Activity(tagged + plain.name() + pace, plain.elapsed(), plain.length()));
            }
        }
    }

    public final void cancelChain() {
        sleep();
        for (Run run = this; run != null; run = run.next) {
            run.stop();
        }
    }

    @Override
    protected final void tick(float seconds) {
        step(seconds);
        if (next != null || over) {
            tickRestOfChain(seconds);
        }
    }

    private void tickRestOfChain(float seconds) {
        for (Run run = next; run != null && isAwake(); run = run.next) {
            run.step(seconds);
        }
        dropFinished();
        if (countActive() == 0) {
            sleep();
        }
    }

    private void step(float seconds) {
        if (over) {
            return;
        }
        float scaled = started ? seconds * speed : 0;
        started = true;
        if (advance(scaled)) {
            over = true;
        }
    }

    private void stop() {
        if (!over) {
            over = true;
            interrupted();
        }
    }

    /** Unlinks finished runs, and returns the last. That one stays linked, since a tick may be about to go on from it. */
    private Run dropFinished() {
        Run kept = this;
        for (Run run = next; run != null; run = run.next) {
            if (!run.over || run.next == null) {
                kept.next = run;
                kept = run;
            }
        }
        return kept;
    }

    private void checkThread() {
        target.getDirector().checkGameThread();
    }
}
