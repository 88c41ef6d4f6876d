package dev.copra.sheets.internal;

import dev.copra.assets.AssetFile;
import dev.copra.graphics.SpriteFrame.Rotation;
import dev.copra.graphics.TextureWrap;
import java.util.Locale;

/**
 * Reads a libGDX atlas. A page is a name after a blank line, any other name is a region, and the entries below a name
 * belong to it. The old and the new layout differ only in their keys.
 */
final class AtlasSheet {
    private final AssetFile file;
    private final AtlasLines lines;
    private final SheetData sheet = new SheetData("libGDX atlas");

    private AtlasSheet(AssetFile file) {
        this.file = file;
        this.lines = new AtlasLines(file);
    }

    static SheetData read(AssetFile file) {
        return new AtlasSheet(file).readPages();
    }

    private SheetData readPages() {
        PageData page = null;
        while (!lines.isAtEnd()) {
            if (lines.isBlank() || lines.isEntry()) {
                // Entries get here only from a header before a page, which says nothing of use.
                page = null;
                lines.advance();
            } else if (page == null) {
                page = readPage();
            } else {
                sheet.frames.add(readRegion(page));
            }
        }
        if (sheet.frames.isEmpty()) {
            throw file.error("it is not a plist or JSON, and has no regions as a libGDX atlas would.");
        }
        return sheet;
    }

    private PageData readPage() {
        PageData page = sheet.addPage(file, lines.whole());
        String minify = "nearest";
        String magnify = minify;
        String repeat = "";
        for (lines.advance(); lines.isEntry(); lines.advance()) {
            if (lines.keyIs("filter")) {
                minify = lowerCaseWord();
                magnify = lowerCaseWord();
            } else if (lines.keyIs("repeat")) {
                repeat = lowerCaseWord();
            } else if (lines.keyIs("pma")) {
                page.premultiplied = lowerCaseWord().equals("true");
            }
        }
        page.sampling = new PageData.Sampling(
                !(magnify.isEmpty() ? minify : magnify).equals("nearest"),
                minify.startsWith("mipmap"),
                repeat.contains("x") ? TextureWrap.REPEAT : TextureWrap.CLAMP,
                repeat.contains("y") ? TextureWrap.REPEAT : TextureWrap.CLAMP);
        return page;
    }

    private FrameData readRegion(PageData page) {
        var frame = new FrameData(lines.whole(), page, lines.number());
        boolean sized = false;
        int trimBottom = 0;
        for (lines.advance(); lines.isEntry(); lines.advance()) {
            boolean bounds = lines.keyIs("bounds");
            if (bounds || lines.keyIs("xy")) {
                frame.x = lines.integer();
                frame.y = lines.integer();
            }
            if (bounds || lines.keyIs("size")) {
                frame.width = lines.integer();
                frame.height = lines.integer();
                sized = true;
            }
            boolean offsets = lines.keyIs("offsets");
            if (offsets || lines.keyIs("offset")) {
                frame.trimLeft = lines.integer();
                trimBottom = lines.integer();
            }
            if (offsets || lines.keyIs("orig")) {
                frame.sourceWidth = lines.integer();
                frame.sourceHeight = lines.integer();
            }
            readOption(frame);
        }
        if (!sized) {
            throw frame.error("has no \"bounds\" or \"size\" below it. Is the file cut short, or not an atlas?");
        }
        frame.completed().trimTop = frame.sourceHeight - frame.height - trimBottom;
        return frame;
    }

    private void readOption(FrameData frame) {
        if (lines.keyIs("index")) {
            int index = lines.integer();
            frame.name = index < 0 ? frame.name : frame.name + "#" + index;
        } else if (lines.keyIs("rotate")) {
            frame.rotation = switch (lowerCaseWord()) {
                case "false", "0" -> Rotation.NONE;
                case "true", "90" -> Rotation.COUNTERCLOCKWISE;
                case "270" -> Rotation.CLOCKWISE;
                default -> throw lines.error("\"" + lines.whole() + "\" is not a quarter turn. Pack it as rectangles.");
            };
        } else if (lines.keyIs("split")) {
            int left = lines.integer();
            int right = lines.integer();
            int top = lines.integer();
            frame.borders = FrameData.borders(left, top, right, lines.integer());
        }
    }

    private String lowerCaseWord() {
        return lines.word().toLowerCase(Locale.ROOT);
    }
}
