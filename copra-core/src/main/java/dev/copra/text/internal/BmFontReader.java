package dev.copra.text.internal;

import dev.copra.assets.AssetFile;
import dev.copra.assets.XmlElement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads AngelCode's BMFont format, which Hiero, Glyph Designer and others write too. The counts in it are ignored. */
public final class BmFontReader {
    private final AssetFile file;
    private final Map<Integer, String> pages = new TreeMap<>();
    private final List<BmFontRecord> chars = new ArrayList<>();
    private final List<BmFont.Kerning> kernings = new ArrayList<>();
    private int size;
    private int lineHeight;
    private int base;

    private BmFontReader(AssetFile file) {
        this.file = file;
    }

    /** Tells a BMFont file from a TrueType or OpenType one. */
    public static boolean recognizes(AssetFile file) {
        char first = file.firstCharacter();
        return file.extension().equals("fnt")
                || BinaryBmFont.recognizes(file.bytes())
                || (file.extension().equals("xml") && first == '<')
                || (file.extension().equals("txt") && first != 0);
    }

    public static BmFont read(AssetFile file) {
        BmFontReader reader = new BmFontReader(file);
        if (BinaryBmFont.recognizes(file.bytes())) {
            BinaryBmFont.read(file, reader::accept);
            return reader.finish("binary");
        }
        if (file.firstCharacter() == '<') {
            reader.readXml();
            return reader.finish("xml");
        }
        TextBmFont.read(file, reader::accept);
        return reader.finish("text");
    }

    private void readXml() {
        for (XmlElement section : file.xml().children()) {
            accept(section);
            for (XmlElement member : section.children()) {
                accept(member);
            }
        }
    }

    private void accept(XmlElement element) {
        BmFontRecord statement = new BmFontRecord(file, element.name(), false, element.line());
        for (String name : element.attributeNames()) {
            statement.put(name, element.getString(name));
        }
        accept(statement);
    }

    private void accept(BmFontRecord statement) {
        switch (statement.tag) {
            // A negative size only says how the tool was asked for it.
            case "info" -> size = Math.abs(statement.number("size", 0));
            case "common" -> readCommon(statement);
            case "page" -> pages.put(statement.number("id", pages.size()), statement.text("file"));
            case "char" -> chars.add(statement);
            case "kerning" ->
                kernings.add(new BmFont.Kerning(
                        statement.number("first"), statement.number("second"), statement.number("amount")));
            default -> {}
        }
    }

    private void readCommon(BmFontRecord common) {
        lineHeight = common.notNegative("lineHeight");
        base = Math.max(0, common.number("base", lineHeight));
        if (lineHeight == 0) {
            throw common.error("the lineHeight is 0. Export the font again.");
        }
        if (common.number("packed", 0) != 0) {
            throw common.error("it packs different characters into each colour channel. Export it again without"
                    + " \"Pack chars in multiple channels\".");
        }
    }

    private BmFont finish(String encoding) {
        if (lineHeight == 0 || pages.isEmpty() || chars.isEmpty()) {
            String missing = lineHeight == 0 ? "common" : pages.isEmpty() ? "page" : "char";
            throw file.error("it has no \"" + missing + "\", so it is cut short or is not a BMFont file.");
        }
        List<Integer> pageIds = new ArrayList<>(pages.keySet());
        List<BmFont.Char> letters = new ArrayList<>();
        for (BmFontRecord letter : chars) {
            int page = letter.number("page", pageIds.get(0));
            if (!pages.containsKey(page)) {
                throw letter.error("a character is on page " + page + ", but the pages are " + pageIds + ".");
            }
            letters.add(new BmFont.Char(
                    letter.number("id"),
                    letter.notNegative("x"),
                    letter.notNegative("y"),
                    letter.notNegative("width"),
                    letter.notNegative("height"),
                    letter.number("xoffset", 0),
                    letter.number("yoffset", 0),
                    letter.number("xadvance"),
                    Collections.binarySearch(pageIds, page)));
        }
        List<String> names = new ArrayList<>(pages.values());
        return new BmFont(encoding, size > 0 ? size : lineHeight, lineHeight, base, names, letters, kernings);
    }
}
