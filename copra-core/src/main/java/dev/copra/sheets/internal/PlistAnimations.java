package dev.copra.sheets.internal;

import dev.copra.assets.AssetFile;
import dev.copra.assets.DataValue;
import dev.copra.graphics.Animation;
import dev.copra.sheets.internal.AnimationData.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads Cocos2d's animation files: format 1 lists names, and format 2 gives each frame a dictionary. */
final class PlistAnimations {
    private PlistAnimations() {}

    static SheetData read(AssetFile file, DataValue root) {
        DataValue properties = root.find("properties");
        int format = properties == null ? 1 : properties.getInt("format", 1);
        var sheet = new SheetData("animation plist, format " + format);
        if (properties != null && properties.has("spritesheets")) {
            for (DataValue reference : properties.get("spritesheets").children()) {
                sheet.includes.add(reference.asString());
            }
        }
        for (DataValue entry : root.get("animations").children()) {
            sheet.animations.add(animation(file, entry));
        }
        return sheet;
    }

    private static AnimationData animation(AssetFile file, DataValue entry) {
        float unit = entry.getFloat("delayPerUnit", entry.getFloat("delay", AnimationData.DEFAULT_SECONDS));
        List<Step> steps = new ArrayList<>();
        for (DataValue frame : entry.get("frames").children()) {
            Step step = frame.kind() == DataValue.Kind.OBJECT ? step(frame, unit) : Step.of(frame.asString(), unit);
            if (step.seconds() < 0 || !Float.isFinite(step.seconds())) {
                throw frame.error("the frame's delay must be a finite number, 0 or more.");
            }
            steps.add(step);
        }
        if (steps.isEmpty()) {
            throw entry.error("the animation has no frames. Give it one, or remove it.");
        }
        // Cocos2d-x keeps the count unsigned, so -1 is its way to say for ever.
        long loops = entry.getLong("loops", 1);
        return new AnimationData(
                entry.key(),
                AnimationData.placeOf(file, entry),
                steps,
                loops < 0 || loops >= Integer.MAX_VALUE ? Animation.FOREVER : (int) Math.max(1, loops),
                entry.getBoolean("restoreOriginalFrame", false));
    }

    private static Step step(DataValue frame, float unit) {
        DataValue notification = frame.find("notification");
        return new Step(
                frame.get("spriteframe").asString(),
                -1,
                unit * frame.getFloat("delayUnits", 1),
                notification == null ? Map.of() : members(notification));
    }

    private static Map<String, Object> members(DataValue dictionary) {
        Map<String, Object> members = new LinkedHashMap<>();
        for (DataValue member : dictionary.children()) {
            members.put(member.key(), plain(member));
        }
        return Collections.unmodifiableMap(members);
    }

    private static Object plain(DataValue value) {
        return switch (value.kind()) {
            case OBJECT -> members(value);
            case ARRAY -> items(value);
            case BOOLEAN -> value.asBoolean();
            case NUMBER -> value.asDouble();
            case BYTES -> value.asBytes();
            case STRING -> value.asString();
            case NULL -> "";
        };
    }

    private static List<Object> items(DataValue array) {
        List<Object> items = new ArrayList<>();
        for (DataValue item : array.children()) {
            items.add(plain(item));
        }
        return Collections.unmodifiableList(items);
    }
}
