package dev.copra.desktop.internal.services;

import dev.copra.platform.internal.FontFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One of the system's fonts. Its file is mapped, so only the pages that are looked at are read. */
final class InstalledFont {
    private static final int FAMILY = 1;
    private static final int TYPOGRAPHIC_FAMILY = 16;
    private static final int MACINTOSH = 1;
    private static final int REGULAR_WEIGHT = 400;
    private static final int BOLD_WEIGHT = 700;
    private static final int NORMAL_WIDTH = 5;

    private final ByteBuffer file;
    private final int index;
    private final FontFile tables;

    /** In every language that the file gives, and in lower case. */
    private final List<String> families = new ArrayList<>();

    private final int weight;
    private final int width;
    private final boolean colored;

    private InstalledFont(ByteBuffer file, int index) throws IOException {
        this.file = file;
        this.index = index;
        tables = FontFile.of(file, index);
        int os2 = tables.table("OS/2");
        weight = os2 >= 0 ? file.getChar(os2 + 4) : tables.isBold() ? BOLD_WEIGHT : REGULAR_WEIGHT;
        width = os2 >= 0 ? file.getChar(os2 + 6) : NORMAL_WIDTH;
        int layers = tables.table("COLR");
        boolean layered = layers >= 0 && file.getChar(layers + 2) > 0;
        colored = layered || tables.hasTable("CBDT") || tables.hasTable("sbix");
        // Gradients, SVG and Apple's own outlines would all come out blank.
        boolean outlined = tables.hasTable("glyf") || tables.hasTable("CFF ") || tables.hasTable("CFF2");
        if (!tables.hasUnicodeMap() || !(colored || (outlined && layers < 0 && !tables.hasTable("SVG ")))) {
            throw new IOException("FreeType cannot draw it");
        }
        readFamilies(tables.table("name"));
    }

    /** Returns the usable fonts of a file, which are none if it cannot be read. */
    static List<InstalledFont> allIn(Path path) {
        List<InstalledFont> fonts = new ArrayList<>();
        try (FileChannel channel = FileChannel.open(path)) {
            ByteBuffer file =
                    channel.map(FileChannel.MapMode.READ_ONLY, 0, Math.min(channel.size(), Integer.MAX_VALUE));
            for (int index = 0; index < FontFile.faceCount(file); index++) {
                fonts.add(new InstalledFont(file, index));
            }
        } catch (IOException | IndexOutOfBoundsException unusable) {
            // One bad file among the system's must not cost the game the others.
            return fonts;
        }
        // The regional forms of one collection have the same characters, and the simplified Chinese comes first.
        fonts.sort((one, other) -> Boolean.compare(other.isSimplifiedChinese(), one.isSimplifiedChinese()));
        return fonts;
    }

    ByteBuffer file() {
        return file;
    }

    int index() {
        return index;
    }

    boolean has(int codePoint) {
        return tables.has(codePoint);
    }

    boolean isColored() {
        return colored;
    }

    boolean isOfFamily(String name) {
        return families.contains(name.toLowerCase(Locale.ROOT));
    }

    boolean sharesFamilyWith(InstalledFont other) {
        return !families.isEmpty() && other.families.contains(families.get(0));
    }

    /** Returns 0 for the upright regular or bold form of normal width, and more the further this is from it. */
    int distanceFrom(boolean bold) {
        int slant = tables.isItalic() ? 1000 : 0;
        return slant + 200 * Math.abs(width - NORMAL_WIDTH) + Math.abs(weight - (bold ? BOLD_WEIGHT : REGULAR_WEIGHT));
    }

    private boolean isSimplifiedChinese() {
        return families.stream().anyMatch(family -> family.endsWith(" sc"));
    }

    /** Puts the typographic family first, which all the weights share. */
    private void readFamilies(int table) {
        for (int i = 0; table >= 0 && i < file.getChar(table + 2); i++) {
            int record = table + 6 + 12 * i;
            int kind = file.getChar(record + 6);
            if (kind == FAMILY || kind == TYPOGRAPHIC_FAMILY) {
                byte[] name = new byte[file.getChar(record + 8)];
                file.get(table + file.getChar(table + 4) + file.getChar(record + 10), name);
                var encoding =
                        file.getChar(record) == MACINTOSH ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_16BE;
                families.add(kind == FAMILY ? families.size() : 0, new String(name, encoding).toLowerCase(Locale.ROOT));
            }
        }
    }
}
