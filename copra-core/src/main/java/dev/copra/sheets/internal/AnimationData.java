package dev.copra.sheets.internal;

import dev.copra.assets.AssetFile;
import dev.copra.assets.DataValue;
import dev.copra.graphics.Animation;
import dev.copra.graphics.SpriteFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * An animation whose frames have yet to be looked up, since they may be in any of the sheets that are loaded with it.
 *
 * @param place the file and the line, for a message
 */
public record AnimationData(String name, String place, List<Step> steps, int loops, boolean restoresOriginalFrame) {
    /** For the formats that list an animation's frames and say nothing of time. */
    static final float DEFAULT_SECONDS = 0.1f;

    /** Stands in for no time at all, which a file may give a frame that is there for its notification. */
    private static final float INSTANT = 1e-9f;

    /** An animation with no time in it at all could not be repeated. */
    private static final float SHORTEST_LOOP = 1e-3f;

    static String placeOf(AssetFile file, DataValue value) {
        return "\"" + file.path() + "\"" + (value.line() > 0 ? " on line " + value.line() : "");
    }

    /** Makes the animation of the frames that {@code frames} finds for its steps. */
    public Animation build(Function<Step, SpriteFrame> frames) {
        List<SpriteFrame> shown = new ArrayList<>();
        float[] seconds = new float[steps.size()];
        List<Map<String, Object>> notifications = new ArrayList<>();
        float total = 0;
        for (Step step : steps) {
            total += step.seconds();
            seconds[shown.size()] = Math.max(INSTANT, step.seconds());
            shown.add(frames.apply(step));
            notifications.add(step.notification());
        }
        seconds[seconds.length - 1] += Math.max(0, SHORTEST_LOOP - total);
        return new Animation(1, shown)
                .withDurations(seconds)
                .withLoops(loops)
                .withNotifications(notifications)
                .withRestoreOriginalFrame(restoresOriginalFrame);
    }

    /**
     * One frame on show.
     *
     * @param number the frame's place in the same file, for a format whose names may repeat, or -1
     */
    public record Step(String frame, int number, float seconds, Map<String, Object> notification) {
        static Step of(String frame, float seconds) {
            return new Step(frame, -1, seconds, Map.of());
        }
    }
}
