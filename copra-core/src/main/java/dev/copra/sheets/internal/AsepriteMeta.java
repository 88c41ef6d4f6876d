package dev.copra.sheets.internal;

import static dev.copra.sheets.internal.JsonSheet.itemsOf;
import static dev.copra.sheets.internal.JsonSheet.pixels;

import dev.copra.assets.AssetFile;
import dev.copra.assets.DataValue;
import dev.copra.graphics.Insets;
import dev.copra.math.Vec2;
import dev.copra.math.internal.Limit;
import dev.copra.sheets.internal.AnimationData.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Reads what Aseprite adds to a JSON sheet: tags, which become animations, and slices. */
final class AsepriteMeta {
    private static final List<String> DIRECTIONS = List.of("forward", "reverse", "pingpong", "pingpong_reverse");

    private final SheetData sheet;
    private long stepCount;

    private AsepriteMeta(SheetData sheet) {
        this.sheet = sheet;
    }

    static void read(SheetData sheet, AssetFile file, DataValue meta) {
        var reader = new AsepriteMeta(sheet);
        for (DataValue tag : itemsOf(meta.find("frameTags"))) {
            sheet.animations.add(reader.animation(file, tag));
        }
        for (DataValue slice : itemsOf(meta.find("slices"))) {
            NavigableMap<Integer, SliceData.Key> keys = new TreeMap<>();
            for (DataValue key : slice.get("keys").children()) {
                keys.put(key.getInt("frame", 0), key(key));
            }
            sheet.slices.add(new SliceData(slice.get("name").asString(), slice.getString("data", ""), keys));
        }
    }

    private AnimationData animation(AssetFile file, DataValue tag) {
        String name = tag.get("name").asString();
        int from = tag.get("from").asInt();
        int to = tag.get("to").asInt();
        if (from < 0 || to < from || to >= sheet.frames.size()) {
            throw tag.error("the tag \"" + name + "\" runs from frame " + from + " to " + to + ", but there are "
                    + sheet.frames.size() + " frames. Export all of them, empty ones too.");
        }
        String direction = tag.getString("direction", "forward").toLowerCase(Locale.ROOT);
        if (!DIRECTIONS.contains(direction)) {
            throw tag.error("the direction \"" + direction + "\" is none of " + DIRECTIONS + ".");
        }
        boolean pingPong = direction.startsWith("pingpong") && from != to;
        int repeat = Math.max(0, tag.getInt("repeat", 0));
        // Aseprite counts each way of a ping-pong as one repeat. With no count, a lap stops short of its first frame.
        long length = pingPong ? (repeat == 0 ? 2L * (to - from) : (long) repeat * (to - from) + 1) : to - from + 1;
        stepCount += length;
        if (!Limit.TAGGED_FRAMES.allows(stepCount)) {
            throw tag.error("the tags show more than " + Limit.TAGGED_FRAMES + ". Repeat them less.");
        }
        List<Step> steps = direction.endsWith("reverse") ? bounce(to, from, length) : bounce(from, to, length);
        return new AnimationData(
                name, AnimationData.placeOf(file, tag), steps, pingPong ? 1 : Math.max(1, repeat), false);
    }

    /** Walks from one frame towards another, turning round at each of the two. */
    private List<Step> bounce(int start, int turn, long length) {
        List<Step> steps = new ArrayList<>();
        int number = start;
        int stride = start < turn ? 1 : -1;
        while (steps.size() < length) {
            FrameData frame = sheet.frames.get(number);
            steps.add(new Step(frame.name, number, frame.secondsOrDefault(), Map.of()));
            number += stride;
            stride = number == start || number == turn ? -stride : stride;
        }
        return steps;
    }

    private static SliceData.Key key(DataValue key) {
        DataValue bounds = key.get("bounds");
        int width = pixels(bounds, "w");
        int height = pixels(bounds, "h");
        DataValue middle = key.find("center");
        Insets borders = middle == null ? null : JsonSheet.bordersAround(middle, width, height);
        if (borders != null
                && (borders.left() + borders.right() > width || borders.top() + borders.bottom() > height)) {
            throw key.error("the slice's centre lies outside it. Move it inside.");
        }
        DataValue pivot = key.find("pivot");
        return new SliceData.Key(
                pixels(bounds, "x"),
                pixels(bounds, "y"),
                width,
                height,
                borders,
                pivot == null
                        ? null
                        : new Vec2(pivot.get("x").asFloat(), pivot.get("y").asFloat()));
    }
}
