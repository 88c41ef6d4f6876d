package dev.copra.actions;

import dev.copra.math.Ease;
import dev.copra.math.internal.Limit;
import dev.copra.math.internal.Require;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import dev.copra.scene.internal.ActionSpec;
import dev.copra.scene.internal.Run;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What every action is made of: an immutable account of a change, which holds nothing about any one run of it. */
abstract class Description extends ActionSpec {
    /** The length, or {@link Time#ENDLESS}. It is a double so that the sum of many parts stays exact. */
    final double seconds;

    /** Compiled on first use. Threads that race here compile equal programs, and a program's fields are final. */
    private @Nullable Program program;

    private final int depth;

    /** Counts a part once for each place that it has, since a run makes state for each. */
    private final long size;

    /** {@code parts} are the actions that this one plays. */
    Description(double seconds, Description... parts) {
        this.seconds = seconds;
        int deepest = 0;
        long total = 1;
        for (Description part : parts) {
            deepest = Math.max(deepest, part.depth);
            total += part.size;
        }
        depth = deepest + 1;
        size = total;
        if (!Limit.ACTION_DEPTH.allows(depth)) {
            throw new IllegalArgumentException("This action would pass " + Limit.ACTION_DEPTH
                    + ". Gather the steps in a list, and pass that to one sequence or spawn.");
        }
        if (!Limit.ACTION_PARTS.allows(size)) {
            throw new IllegalArgumentException(
                    "This action would pass " + Limit.ACTION_PARTS + ". Use repeat for what comes many times.");
        }
    }

    static Description of(Action action) {
        return (Description) Objects.requireNonNull(action, "An action is null. To do nothing, use delay(0).");
    }

    /**
     * Makes the state for one run on a node, without reading or changing the node.
     *
     * @throws IllegalArgumentException if the node is of the wrong kind
     */
    abstract Playback playOn(Node node);

    /** Spells this action as the call that makes it. */
    abstract String describe();

    @Override
    public abstract Description reversed();

    /** Appends this action's steps and returns true, or returns false if it has no flat form. */
    boolean flatten(Program.Builder out) {
        return false;
    }

    /** Tells whether start values are read when the action begins, rather than on its first frame. */
    boolean beginsAtOnce() {
        return true;
    }

    @Override
    public Run start(Node target) {
        Run flat = startFlat(target, 1);
        return flat != null ? flat : new TreeRun(target, this);
    }

    /** Starts this action as a flat program that plays {@code laps} times, or returns null if it has no flat form. */
    final @Nullable Run startFlat(Node target, int laps) {
        Program compiled = program;
        if (compiled == null) {
            compiled = Program.compile(this);
            program = compiled;
        }
        return compiled.isEmpty() ? null : new FlatRun(target, compiled, laps, beginsAtOnce());
    }

    @Override
    public final float duration() {
        return (float) seconds;
    }

    @Override
    public final Description ease(Ease ease) {
        Objects.requireNonNull(ease, "The ease is null. For an even pace, use Ease.LINEAR.");
        if (isEndless()) {
            throw new IllegalArgumentException("An endless action cannot be eased, because a curve needs an end."
                    + " Ease the part that repeats: repeatForever(action.ease(curve)).");
        }
        return seconds == 0 ? this : new Eased(this, ease);
    }

    @Override
    public final Description speed(float factor) {
        return new Speed(this, Require.notNegative(factor, "An action's speed"));
    }

    final boolean isEndless() {
        return seconds == Time.ENDLESS;
    }

    static UnsupportedOperationException irreversible(String factory, String remedy) {
        return new UnsupportedOperationException(
                factory + " cannot be reversed, because it does not know where it will start. " + remedy);
    }

    static Sprite requireSprite(Node node, String factory) {
        if (node instanceof Sprite sprite) {
            return sprite;
        }
        throw new IllegalArgumentException(factory + " needs a Sprite, but was given " + node
                + ". Run it on a sprite, or wrap it in targeted(sprite, action).");
    }
}
