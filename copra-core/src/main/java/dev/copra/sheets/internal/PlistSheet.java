package dev.copra.sheets.internal;

import dev.copra.assets.AssetFile;
import dev.copra.assets.DataValue;
import dev.copra.graphics.SpriteFrame.Rotation;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Reads Cocos2d's sheets. A frame's keys tell its format, because tools often leave the number out or get it wrong. */
final class PlistSheet {
    private PlistSheet() {}

    static SheetData read(AssetFile file) {
        DataValue root = file.plist();
        if (!root.has("frames")) {
            if (root.has("animations")) {
                return PlistAnimations.read(file, root);
            }
            throw root.error("it has neither \"frames\" nor \"animations\", so it is some other kind of plist.");
        }
        DataValue metadata = root.find("metadata");
        var sheet = new SheetData("plist, format " + (metadata == null ? 0 : metadata.getInt("format", 0)));
        PageData page = page(sheet, file, metadata);
        for (DataValue entry : root.get("frames").children()) {
            sheet.frames.add(frame(entry, page));
        }
        return sheet;
    }

    private static PageData page(SheetData sheet, AssetFile file, @Nullable DataValue metadata) {
        if (metadata == null) {
            return sheet.addPage(file, SheetData.pictureOf(file));
        }
        // TexturePacker takes a suffix such as -hd off the second name, and leaves it on the first.
        String picture = SheetData.pictureOf(
                file, metadata.getString("realTextureFileName", ""), metadata.getString("textureFileName", ""));
        PageData page = sheet.addPage(file, picture);
        DataValue zwoptex = metadata.find("target");
        page.premultiplied = metadata.getBoolean("premultiplyAlpha", false)
                || (zwoptex != null
                        && zwoptex.kind() == DataValue.Kind.OBJECT
                        && zwoptex.getBoolean("premultipliedAlpha", false));
        return page;
    }

    private static FrameData frame(DataValue entry, PageData page) {
        var frame = new FrameData(entry.key(), page, entry.line());
        if (entry.has("textureRect")) {
            readFormat3(entry, frame);
        } else if (entry.has("frame")) {
            place(frame, Numbers.exactly(4, entry.get("frame")), entry.getBoolean("rotated", false));
            trim(frame, pair(entry, "sourceSize"), pair(entry, "offset"));
        } else {
            readFormat0(entry, frame);
        }
        if (entry.has("anchor")) {
            float[] anchor = pair(entry, "anchor");
            frame.anchor = new Vec2(anchor[0], anchor[1]);
        }
        if (entry.has("triangles") && entry.has("verticesUV")) {
            frame.setPolygon(Numbers.in(entry.get("verticesUV")), Numbers.in(entry.get("triangles")));
        }
        return frame;
    }

    private static void readFormat0(DataValue entry, FrameData frame) {
        float[] rect = {
            entry.get("x").asFloat(),
            entry.get("y").asFloat(),
            entry.get("width").asFloat(),
            entry.get("height").asFloat()
        };
        place(frame, rect, false);
        // Zwoptex's Flash version wrote some of these sizes negative.
        trim(
                frame,
                new float[] {Math.abs(entry.getFloat("originalWidth", 0)), Math.abs(entry.getFloat("originalHeight", 0))
                },
                new float[] {entry.getFloat("offsetX", 0), entry.getFloat("offsetY", 0)});
    }

    private static void readFormat3(DataValue entry, FrameData frame) {
        float[] rect = Numbers.exactly(4, entry.get("textureRect"));
        if (entry.has("spriteSize")) {
            // Tools disagree about whether a turned rectangle has its sides swapped. This size never has.
            System.arraycopy(pair(entry, "spriteSize"), 0, rect, 2, 2);
        }
        place(frame, rect, entry.getBoolean("textureRotated", false));
        trim(frame, pair(entry, "spriteSourceSize"), pair(entry, "spriteOffset"));
        DataValue aliases = entry.find("aliases");
        if (aliases != null && !aliases.children().isEmpty()) {
            frame.aliases = new ArrayList<>();
            for (DataValue alias : aliases.children()) {
                frame.aliases.add(alias.asString());
            }
        }
    }

    private static void place(FrameData frame, float[] rect, boolean rotated) {
        frame.x = Math.round(rect[0]);
        frame.y = Math.round(rect[1]);
        frame.width = Math.round(rect[2]);
        frame.height = Math.round(rect[3]);
        frame.rotation = rotated ? Rotation.CLOCKWISE : Rotation.NONE;
    }

    /** The offset is from the picture's centre to the centre of what was kept, with y up. */
    private static void trim(FrameData frame, float[] sourceSize, float[] offset) {
        frame.sourceWidth = Math.round(sourceSize[0]);
        frame.sourceHeight = Math.round(sourceSize[1]);
        frame.completed();
        frame.trimLeft = (frame.sourceWidth - frame.width) / 2f + offset[0];
        frame.trimTop = (frame.sourceHeight - frame.height) / 2f - offset[1];
    }

    private static float[] pair(DataValue entry, String key) {
        DataValue value = entry.find(key);
        return value == null ? new float[2] : Numbers.exactly(2, value);
    }
}
