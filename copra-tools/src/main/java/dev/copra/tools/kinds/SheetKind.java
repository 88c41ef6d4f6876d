package dev.copra.tools.kinds;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetFile;
import dev.copra.assets.DataValue;
import dev.copra.assets.internal.images.RefusedImageException;
import dev.copra.graphics.SpriteFrame;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.sheets.SpriteSheet;
import dev.copra.sheets.internal.AnimationData;
import dev.copra.sheets.internal.FrameData;
import dev.copra.sheets.internal.SheetData;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sprite sheets, and the animation files that go with them. */
final class SheetKind implements AssetKind {
    @Override
    public String name() {
        return "sheet";
    }

    @Override
    public boolean recognizes(AssetFile file) {
        return switch (file.extension()) {
            case "atlas", "pack" -> true;
            case "plist" -> has(file.plist(), "frames") || has(file.plist(), "animations");
            case "json" -> isSheet(file.json());
            default -> file.path().endsWith(".atlas.txt");
        };
    }

    @Override
    public void describe(Director director, String path, Map<String, Object> facts) {
        SheetData data = SheetData.read(director.assets().open(path));
        Map<String, Object> frames = new LinkedHashMap<>();
        data.frames.forEach(frame -> frames.putIfAbsent(frame.name, factsOf(frame)));
        facts.put("format", data.format);
        facts.put("textures", data.pages.stream().map(page -> page.picture).toList());
        facts.put(
                "animations", data.animations.stream().map(AnimationData::name).toList());
        facts.put("frameCount", data.frames.size());
        facts.put("frames", frames);
        try {
            SpriteSheet sheet = SpriteSheet.load(path);
            // An animation file that names no sheet leaves it to the game to supply the frames.
            if (!sheet.frameNames().isEmpty()) {
                sheet.animationNames().forEach(sheet::animation);
            }
        } catch (AssetException e) {
            if (!isOfRefusedPicture(e)) {
                throw e;
            }
            facts.put(UNUSABLE, String.valueOf(e.getMessage()));
        }
    }

    @Override
    public @Nullable Node preview(Director director, String path, boolean objects) {
        SpriteSheet sheet = SpriteSheet.load(path);
        return sheet.frameNames().isEmpty() ? null : new ContactSheet(sheet);
    }

    /** A game's own JSON may have frames too, but not with a rectangle called "frame" in each. */
    private static boolean isSheet(DataValue root) {
        if (has(root, "textures")) {
            return root.get("textures").kind() == DataValue.Kind.ARRAY
                    && root.get("textures").children().stream().anyMatch(page -> has(page, "frames"));
        }
        if (!has(root, "frames")) {
            return false;
        }
        DataValue frames = root.get("frames");
        boolean hasEntries = frames.kind() == DataValue.Kind.ARRAY || frames.kind() == DataValue.Kind.OBJECT;
        return has(root, "meta") || (hasEntries && frames.children().stream().anyMatch(entry -> has(entry, "frame")));
    }

    private static boolean has(DataValue value, String key) {
        return value.kind() == DataValue.Kind.OBJECT && value.has(key);
    }

    private static boolean isOfRefusedPicture(@Nullable Throwable failure) {
        return failure != null && (failure instanceof RefusedImageException || isOfRefusedPicture(failure.getCause()));
    }

    private static Map<String, Object> factsOf(FrameData frame) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("rect", List.of(frame.x, frame.y, frame.width, frame.height));
        facts.put("rotated", frame.rotation != SpriteFrame.Rotation.NONE);
        facts.put("sourceSize", List.of(frame.sourceWidth, frame.sourceHeight));
        if (!frame.aliases.isEmpty()) {
            facts.put("aliases", frame.aliases);
        }
        return facts;
    }
}
