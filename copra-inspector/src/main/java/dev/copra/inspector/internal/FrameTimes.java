package dev.copra.inspector.internal;

import dev.copra.time.internal.Phase;
import dev.copra.time.internal.PhaseWatch;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** What each phase took in the game's latest frames. */
final class FrameTimes {
    static final int CAPACITY = 150;
    static final List<Phase> PHASES = List.of(Phase.values());

    private final LongSupplier stopwatch;
    private final float[] millis = new float[CAPACITY * PHASES.size()];
    private int next;
    private int size;

    FrameTimes(LongSupplier stopwatch) {
        this.stopwatch = stopwatch;
    }

    void begin(PhaseWatch watch) {
        watch.start(stopwatch);
    }

    /** Keeps the frame, unless it drew nothing. */
    void end(PhaseWatch watch, boolean drew) {
        watch.stop();
        if (drew) {
            for (int i = 0; i < PHASES.size(); i++) {
                millis[next * PHASES.size() + i] = watch.nanosOf(PHASES.get(i)) / 1e6f;
            }
            next = (next + 1) % CAPACITY;
            size = Math.min(CAPACITY, size + 1);
        }
    }

    void clear() {
        size = 0;
    }

    int size() {
        return size;
    }

    /** Returns the milliseconds of a phase, or with null of them all, in the frame so many before the latest. */
    float millis(int age, @Nullable Phase phase) {
        int first = Math.floorMod(next - 1 - age, CAPACITY) * PHASES.size();
        if (phase != null) {
            return millis[first + phase.ordinal()];
        }
        float total = 0;
        for (int i = 0; i < PHASES.size(); i++) {
            total += millis[first + i];
        }
        return total;
    }

    int countAbove(float limitMillis) {
        int count = 0;
        for (int age = 0; age < size; age++) {
            count += millis(age, null) > limitMillis ? 1 : 0;
        }
        return count;
    }

    float mean(@Nullable Phase phase) {
        float sum = 0;
        for (int age = 0; age < size; age++) {
            sum += millis(age, phase);
        }
        return sum / Math.max(1, size);
    }

    float worst(@Nullable Phase phase) {
        float worst = 0;
        for (int age = 0; age < size; age++) {
            worst = Math.max(worst, millis(age, phase));
        }
        return worst;
    }
}
