package dev.copra.actions;

import dev.copra.math.Ease;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A chain of glides, delays and instants, packed into one array. A run keeps the arrays and lets go of the program and
 * its descriptions, so three steps cost a node 56 bytes.
 *
 * <p>The array holds three words for each step (the bits of its seconds, x and y), followed by a byte for each step
 * (its {@link Change}), four to a word.
 */
final class Program {
    /** A run counts its steps in a byte. */
    private static final int MAX_STEPS = Byte.MAX_VALUE;

    private static final int WORDS_PER_STEP = 3;
    private static final Change[] CHANGES = Change.values();
    private static final Program EMPTY = new Program(List.of());

    final byte steps;
    final int[] words;

    /** Each step's {@link Ease} or {@link Instant}, if it has one. The array is null when no step does. */
    final @Nullable Object @Nullable [] extras;

    private Program(List<Step> list) {
        steps = (byte) list.size();
        words = new int[steps * WORDS_PER_STEP + (steps + 3) / 4];
        @Nullable Object[] found = new Object[steps];
        boolean anyExtra = false;
        for (int i = 0; i < steps; i++) {
            Step step = list.get(i);
            words[i * WORDS_PER_STEP] = Float.floatToIntBits(step.seconds);
            words[i * WORDS_PER_STEP + 1] = Float.floatToIntBits(step.x);
            words[i * WORDS_PER_STEP + 2] = Float.floatToIntBits(step.y);
            words[steps * WORDS_PER_STEP + i / 4] |= step.change.ordinal() << (i % 4 * Byte.SIZE);
            found[i] = step.extra;
            anyExtra |= step.extra != null;
        }
        extras = anyExtra ? found : null;
    }

    /** Returns an action's flat form, which is empty if it has none. */
    static Program compile(Description action) {
        Builder builder = new Builder();
        return action.flatten(builder) ? new Program(builder.steps) : EMPTY;
    }

    boolean isEmpty() {
        return steps == 0;
    }

    /** Throws if any step cannot act on this kind of node. */
    void checkTarget(Node node) {
        for (int i = 0; extras != null && i < steps; i++) {
            if (extras[i] instanceof Instant instant) {
                instant.checkTarget(node);
            }
        }
    }

    static float seconds(int[] words, int step) {
        return Float.intBitsToFloat(words[step * WORDS_PER_STEP]);
    }

    static float x(int[] words, int step) {
        return Float.intBitsToFloat(words[step * WORDS_PER_STEP + 1]);
    }

    static float y(int[] words, int step) {
        return Float.intBitsToFloat(words[step * WORDS_PER_STEP + 2]);
    }

    static byte changeCode(int[] words, int steps, int step) {
        return (byte) (words[steps * WORDS_PER_STEP + step / 4] >> (step % 4 * Byte.SIZE));
    }

    static Change change(byte code) {
        return CHANGES[code];
    }

    /** Collects steps. Adding returns false when the program is full. */
    static final class Builder {
        private final List<Step> steps = new ArrayList<>();

        boolean add(Change change, float seconds, float x, float y, @Nullable Ease ease) {
            return add(new Step(change, seconds, x, y, ease));
        }

        boolean add(Instant instant) {
            return add(new Step(Change.NONE, 0, 0, 0, instant));
        }

        private boolean add(Step step) {
            return steps.size() < MAX_STEPS && steps.add(step);
        }
    }

    private record Step(
            Change change,
            float seconds,
            float x,
            float y,
            @Nullable Object extra) {}
}
