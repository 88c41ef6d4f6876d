package dev.copra.graphics;

import dev.copra.math.internal.Require;
import dev.copra.time.internal.FrameClock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Sprite frames, each shown for some time. It is immutable, and {@code Actions.animate} plays it. */
public final class Animation {
    /** A number of loops that has no end. */
    public static final int FOREVER = -1;

    private final List<SpriteFrame> frames;
    private final float[] seconds;
    private final List<Map<String, Object>> notifications;
    private final int loops;
    private final boolean restoresOriginalFrame;

    /** When each frame gives way to the next. */
    private final double[] ends;

    /** Shows every frame for the same time. */
    public Animation(float secondsPerFrame, List<SpriteFrame> frames) {
        this(frames, filled(frames.size(), secondsPerFrame), Collections.nCopies(frames.size(), Map.of()), 1, false);
    }

    private Animation(
            List<SpriteFrame> frames,
            float[] seconds,
            List<Map<String, Object>> notifications,
            int loops,
            boolean restoresOriginalFrame) {
        Require.atLeast(1, frames.size(), "The number of frames in an animation");
        this.frames = List.copyOf(frames);
        this.seconds = seconds;
        this.notifications = notifications;
        this.loops = loops;
        this.restoresOriginalFrame = restoresOriginalFrame;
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
        return new Animation(frames, secondsForEachFrame.clone(), notifications, loops, restoresOriginalFrame);
    }

    /** Returns a copy that plays this many times, or {@link #FOREVER}. */
    public Animation withLoops(int count) {
        int checked = count == FOREVER ? count : Require.atLeast(1, count, "The number of loops");
        return new Animation(frames, seconds, notifications, checked, restoresOriginalFrame);
    }

    /** Returns a copy after which a sprite shows the frame that it had before, even if it is stopped early. */
    public Animation withRestoreOriginalFrame(boolean restore) {
        return new Animation(frames, seconds, notifications, loops, restore);
    }

    /**
     * Returns a copy that hands some values to the listener of {@code Actions.animate} on reaching a frame, as for a
     * footstep. Those from a file are strings, booleans, doubles, byte arrays, and lists and maps of them.
     */
    public Animation withNotification(int frameIndex, Map<String, ?> values) {
        List<Map<String, Object>> changed = new ArrayList<>(notifications);
        changed.set(frameIndex, Collections.unmodifiableMap(new TreeMap<>(values)));
        return new Animation(frames, seconds, changed, loops, restoresOriginalFrame);
    }

    /** Returns a copy with a {@linkplain #withNotification notification} for each frame, which is empty for none. */
    public Animation withNotifications(List<? extends Map<String, ?>> valuesForEachFrame) {
        if (valuesForEachFrame.size() != frames.size()) {
            throw new IllegalArgumentException("The animation has " + frames.size() + " frames, but got "
                    + valuesForEachFrame.size() + " notifications. Give one for each frame.");
        }
        List<Map<String, Object>> changed = new ArrayList<>();
        for (Map<String, ?> values : valuesForEachFrame) {
            changed.add(values.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(values)));
        }
        return new Animation(frames, seconds, changed, loops, restoresOriginalFrame);
    }

    public List<SpriteFrame> frames() {
        return frames;
    }

    /** Returns a frame's notification, which is empty if it has none. */
    public Map<String, Object> notification(int frameIndex) {
        return notifications.get(frameIndex);
    }

    public int loops() {
        return loops;
    }

    public boolean restoresOriginalFrame() {
        return restoresOriginalFrame;
    }

    /** Returns the seconds that one loop takes. */
    public double duration() {
        return ends[ends.length - 1];
    }

    /** Returns the frame on show this many seconds into a loop: the first before the start, and the last after the end. */
    public SpriteFrame frameAt(double time) {
        return frames.get(indexAt(time));
    }

    /** Returns the index of the frame that {@link #frameAt} would. */
    public int indexAt(double time) {
        int found = Arrays.binarySearch(ends, time + FrameClock.TOLERANCE);
        int passed = found >= 0 ? found + 1 : -found - 1;
        return Math.min(passed, ends.length - 1);
    }

    /** Returns the same frames, durations and notifications, last first. */
    public Animation reversed() {
        List<SpriteFrame> backwards = new ArrayList<>(frames);
        Collections.reverse(backwards);
        float[] durations = new float[seconds.length];
        for (int i = 0; i < seconds.length; i++) {
            durations[i] = seconds[seconds.length - 1 - i];
        }
        List<Map<String, Object>> turned = new ArrayList<>(notifications);
        Collections.reverse(turned);
        return new Animation(backwards, durations, turned, loops, restoresOriginalFrame);
    }
}
