package dev.copra.sheets.internal;

import dev.copra.assets.AssetFile;
import java.util.ArrayList;
import java.util.List;

/** What a sheet's file says, whatever its format, before any picture is loaded. */
public final class SheetData {
    /** Names the format for a person, as in "plist, format 3". */
    public final String format;

    public final List<PageData> pages = new ArrayList<>();

    /** In the file's order, which is what Aseprite's frame numbers count. */
    public final List<FrameData> frames = new ArrayList<>();

    public final List<AnimationData> animations = new ArrayList<>();
    public final List<SliceData> slices = new ArrayList<>();

    /** References to the sheets whose frames the animations show. */
    public final List<String> includes = new ArrayList<>();

    SheetData(String format) {
        this.format = format;
    }

    /** Reads any of the formats, which it tells apart by their content. */
    public static SheetData read(AssetFile file) {
        char first = file.firstCharacter();
        if (first == '{') {
            return JsonSheet.read(file);
        }
        if (first == '<' || file.extension().equals("plist")) {
            return PlistSheet.read(file);
        }
        return file.extension().equals("json") ? JsonSheet.read(file) : AtlasSheet.read(file);
    }

    /** Returns the first of some references that exists, trying last the picture that is named like the sheet. */
    static String pictureOf(AssetFile file, String... references) {
        String name = file.path().substring(file.path().lastIndexOf('/') + 1);
        int dot = name.lastIndexOf('.');
        List<String> candidates = new ArrayList<>(List.of(references));
        candidates.removeIf(String::isEmpty);
        candidates.add((dot < 0 ? name : name.substring(0, dot)) + ".png");
        for (String candidate : candidates) {
            if (file.exists(candidate)) {
                return candidate;
            }
        }
        return candidates.get(0);
    }

    PageData addPage(AssetFile file, String picture) {
        var page = new PageData(file, picture);
        pages.add(page);
        return page;
    }
}
