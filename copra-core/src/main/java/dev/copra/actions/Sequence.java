package dev.copra.actions;

import dev.copra.scene.Node;
import dev.copra.time.Handle;

/** Plays its parts in turn. Time left over from one part goes to the next. */
final class Sequence extends Description {
    private final Description[] parts;

    /** Takes over the array, which must not be empty. */
    Sequence(Description... parts) {
        super(total(parts), parts);
        this.parts = parts;
    }

    private static double total(Description[] parts) {
        double total = 0;
        for (int i = 0; i < parts.length; i++) {
            if (parts[i].isEndless() && i < parts.length - 1) {
                throw new IllegalArgumentException("Action " + (i + 1) + " of " + parts.length + " in a sequence never"
                        + " ends, so the rest would never run. Put it last, or run it beside them with spawn.");
            }
            total += parts[i].seconds;
        }
        return total;
    }

    @Override
    String describe() {
        return Wording.group("sequence", parts);
    }

    @Override
    public Description reversed() {
        if (isEndless() && parts.length > 1) {
            throw new UnsupportedOperationException("An endless sequence or spawn cannot be reversed, because it has no"
                    + " end to start from. Reverse its parts one by one.");
        }
        Description[] backwards = new Description[parts.length];
        for (int i = 0; i < parts.length; i++) {
            backwards[i] = parts[parts.length - 1 - i].reversed();
        }
        return new Sequence(backwards);
    }

    @Override
    boolean flatten(Program.Builder out) {
        for (Description part : parts) {
            if (!part.flatten(out)) {
                return false;
            }
        }
        return true;
    }

    @Override
    boolean beginsAtOnce() {
        return false;
    }

    @Override
    Playback playOn(Node node) {
        return new InTurn(node);
    }

    private final class InTurn implements Playback {
        private final Playback[] playbacks = new Playback[parts.length];
        private final double[] starts = new double[parts.length];
        private int current;

        /** How many parts have begun. A part that time returns to carries on, rather than beginning again. */
        private int begun;

        InTurn(Node node) {
            for (int i = 0; i < parts.length; i++) {
                playbacks[i] = parts[i].playOn(node);
                starts[i] = i == 0 ? 0 : starts[i - 1] + parts[i - 1].seconds;
            }
        }

        @Override
        public void begin() {
            current = 0;
            begun = 0;
        }

        @Override
        public void seek(double time, Handle run) {
            // Leading instants are not returned to: a time below 0 belongs to the first part that takes any.
            while (starts[current] > 0 && !Time.reached(time, starts[current]) && run.isActive()) {
                playbacks[current].seek(0, run);
                playbacks[current--].interrupt();
            }
            while (current < parts.length - 1 && Time.reached(time, starts[current + 1]) && run.isActive()) {
                seekCurrent(parts[current].seconds, run);
                current++;
            }
            seekCurrent(Time.snap(time - starts[current], parts[current].seconds), run);
        }

        private void seekCurrent(double time, Handle run) {
            if (current == begun && run.isActive()) {
                playbacks[begun++].begin();
            }
            if (run.isActive()) {
                playbacks[current].seek(time, run);
            }
        }

        @Override
        public void interrupt() {
            playbacks[current].interrupt();
        }
    }
}
