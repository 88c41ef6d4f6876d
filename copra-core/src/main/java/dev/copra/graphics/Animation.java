package dev.copra.graphics;

import dev.copra.math.internal.Require;
import dev.copra.time.internal.FrameClock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Sprite frames, each shown for some time. It is immutable, and {@code Actions.animate} plays it. */
public final class Animation {
    private final List<SpriteFrame> frames;
    private final float[] seconds;

    /** When each frame gives way to the next. */
    private final double[] ends;

    /** Shows every frame for the same time. */
    public Animation(float secondsPerFrame, List<SpriteFrame> frames) {
        this(frames, filled(frames.size(), secondsPerFrame));
    }

    private Animation(List<SpriteFrame> frames, float[] seconds) {
        Require.atLeast(1, frames.size(), "The number of frames in an animation");
        this.frames = List.copyOf(frames);
        this.seconds = seconds;
        ends = new double[seconds.length];
        double total = 0;
        for (int i = 0; i < seconds.length; i++) {
            total += Require.positive(seconds[i], "The duration of an animation's frame");
            ends[i] = total;
        }
    }

    private static float[] filled(int length, float value) {
        float[] values = new float[length];
        Arrays.fill(values, value);
        return values;
    }

    /** Returns a copy in which each frame has a duration of its own, in seconds. */
    public Animation withDurations(float... secondsForEachFrame) {
        if (secondsForEachFrame.length != frames.size()) {
            throw new IllegalArgumentException("The animation has " + frames.size() + " frames, but got "
                    + secondsForEachFrame.length + " durations. Give one for each frame.");
        }
        return new Animation(frames, secondsForEachFrame.clone());
    }

    public List<SpriteFrame> frames() {
        return frames;
    }

    /** Returns the seconds that all the frames take together. */
    public double duration() {
        return ends[ends.length - 1];
    }

    /** Returns the frame on show after this many seconds: the first before the start, and the last after the end. */
    public SpriteFrame frameAt(double time) {
        int found = Arrays.binarySearch(ends, time + FrameClock.TOLERANCE);
        int passed = found >= 0 ? found + 1 : -found - 1;
        return frames.get(Math.min(passed, ends.length - 1));
    }

    /** Returns the same frames and durations, last first. */
    public Animation reversed() {
        List<SpriteFrame> backwards = new ArrayList<>(frames);
        Collections.reverse(backwards);
        float[] durations = new float[seconds.length];
        for (int i = 0; i < seconds.length; i++) {
            durations[i] = seconds[seconds.length - 1 - i];
        }
        return new Animation(backwards, durations);
    }
}
