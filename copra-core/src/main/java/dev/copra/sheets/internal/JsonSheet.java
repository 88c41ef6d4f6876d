package dev.copra.sheets.internal;

import dev.copra.assets.AssetFile;
import dev.copra.assets.DataValue;
import dev.copra.graphics.Insets;
import dev.copra.graphics.SpriteFrame.Rotation;
import dev.copra.math.Vec2;
import dev.copra.sheets.internal.AnimationData.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the JSON that TexturePacker writes for itself, PixiJS and Phaser, and that Aseprite shares. */
final class JsonSheet {
    private JsonSheet() {}

    static SheetData read(AssetFile file) {
        DataValue root = file.json();
        DataValue meta = root.find("meta");
        boolean aseprite = meta != null && meta.getString("app", "").contains("aseprite");
        var sheet = new SheetData(aseprite ? "Aseprite JSON" : "TexturePacker JSON");
        readPack(sheet, file, root, "");
        if (meta != null) {
            AsepriteMeta.read(sheet, file, meta);
            // Every pack lists all the others, so one step reaches them all.
            Set<String> read = new HashSet<>(Set.of(file.path()));
            for (DataValue related : itemsOf(meta.find("related_multi_packs"))) {
                String reference = related.asString().replace('\\', '/');
                AssetFile pack = file.open(reference);
                if (!read.add(pack.path())) {
                    continue;
                }
                readPack(sheet, pack, pack.json(), reference.substring(0, reference.lastIndexOf('/') + 1));
            }
        }
        return sheet;
    }

    static List<DataValue> itemsOf(@Nullable DataValue collection) {
        return collection == null ? List.of() : collection.children();
    }

    /** Reads one file, which lies in {@code folder} as seen from the one being loaded. */
    private static void readPack(SheetData sheet, AssetFile file, DataValue root, String folder) {
        if (root.has("frames")) {
            readPage(sheet, file, root.has("meta") ? root.get("meta") : root, root.get("frames"), folder);
        } else if (root.has("textures")) {
            for (DataValue page : root.get("textures").children()) {
                readPage(sheet, file, page, page.get("frames"), folder);
            }
        } else {
            throw root.error("it has neither \"frames\" nor \"textures\", so it is some other kind of JSON.");
        }
        for (DataValue animation : itemsOf(root.find("animations"))) {
            List<Step> steps = new ArrayList<>();
            for (DataValue name : animation.children()) {
                steps.add(Step.of(name.asString(), AnimationData.DEFAULT_SECONDS));
            }
            if (!steps.isEmpty()) {
                sheet.animations.add(
                        new AnimationData(animation.key(), AnimationData.placeOf(file, animation), steps, 1, false));
            }
        }
    }

    private static void readPage(SheetData sheet, AssetFile file, DataValue about, DataValue frames, String folder) {
        PageData page = sheet.addPage(file, folder + SheetData.pictureOf(file, about.getString("image", "")));
        page.premultiplied = about.getBoolean("premultiplyAlpha", about.getBoolean("premultipliedAlpha", false));
        boolean hash = frames.kind() == DataValue.Kind.OBJECT;
        for (DataValue entry : frames.children()) {
            String name = hash ? entry.key() : entry.getString("filename", Integer.toString(sheet.frames.size()));
            sheet.frames.add(frame(new FrameData(name, page, entry.line()), entry));
        }
    }

    private static FrameData frame(FrameData frame, DataValue entry) {
        DataValue rect = entry.get("frame");
        frame.x = pixels(rect, "x");
        frame.y = pixels(rect, "y");
        frame.width = pixels(rect, "w");
        frame.height = pixels(rect, "h");
        frame.rotation = entry.getBoolean("rotated", false) ? Rotation.CLOCKWISE : Rotation.NONE;
        DataValue source = entry.find("sourceSize");
        DataValue kept = entry.find("spriteSourceSize");
        if (source != null) {
            frame.sourceWidth = pixels(source, "w");
            frame.sourceHeight = pixels(source, "h");
        }
        if (source != null && kept != null) {
            frame.trimLeft = kept.getFloat("x", 0);
            frame.trimTop = kept.getFloat("y", 0);
        }
        frame.completed();
        frame.seconds = Math.max(0, entry.getFloat("duration", 0) / 1000);
        DataValue pivot = entry.has("anchor") ? entry.find("anchor") : entry.find("pivot");
        if (pivot != null) {
            frame.anchor = new Vec2(pivot.get("x").asFloat(), 1 - pivot.get("y").asFloat());
        }
        readBorders(frame, entry);
        if (entry.has("triangles") && entry.has("verticesUV")) {
            frame.setPolygon(flattened(entry.get("verticesUV"), 2), flattened(entry.get("triangles"), 3));
        }
        return frame;
    }

    /** PixiJS's exporter gives the four borders, and Phaser's the middle. */
    private static void readBorders(FrameData frame, DataValue entry) {
        DataValue borders = entry.find("borders");
        DataValue middle = entry.find("scale9Borders");
        if (borders != null) {
            frame.borders = FrameData.borders(
                    borders.getFloat("left", 0),
                    borders.getFloat("top", 0),
                    borders.getFloat("right", 0),
                    borders.getFloat("bottom", 0));
        } else if (middle != null) {
            frame.borders = bordersAround(middle, frame.sourceWidth, frame.sourceHeight);
        }
    }

    static Insets bordersAround(DataValue middle, int width, int height) {
        float left = pixels(middle, "x");
        float top = pixels(middle, "y");
        return FrameData.borders(left, top, width - left - pixels(middle, "w"), height - top - pixels(middle, "h"));
    }

    static int pixels(DataValue object, String key) {
        return Math.round(object.get(key).asFloat());
    }

    private static float[] flattened(DataValue tuples, int length) {
        float[] numbers = new float[tuples.children().size() * length];
        int count = 0;
        for (DataValue tuple : tuples.children()) {
            if (tuple.children().size() != length) {
                throw tuple.error("it must hold " + length + " numbers.");
            }
            for (DataValue number : tuple.children()) {
                numbers[count++] = number.asFloat();
            }
        }
        return numbers;
    }
}
