package dev.copra.samples.art;

import static dev.copra.samples.art.Shapes.box;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** Packs pictures into a sprite sheet, row after row. Add the tallest first. */
final class SheetPacker {
    /** At two pixels to a unit, the widest texture that every device takes. */
    private static final int WIDTH = 1024;

    private static final int GAP = 2;

    private final int sheetHeight;
    private final Picture sheet;
    private final StringJoiner json = new StringJoiner(",\n", "{\"frames\": {\n", "\n}}\n");
    private int x;
    private int y;
    private int nextRow;

    SheetPacker(int height) {
        sheetHeight = height;
        sheet = new Picture(WIDTH, height);
    }

    /** Adds a frame, which is drawn around its centre. */
    void add(String name, int width, int height, Consumer<Picture> drawing) {
        if (x + width > WIDTH) {
            x = 0;
            y = nextRow;
        }
        nextRow = Math.max(nextRow, y + height + GAP);
        if (nextRow > sheetHeight) {
            throw new IllegalStateException("The sheet has no room for " + name + ".");
        }
        sheet.within(
                box(x, y, width, height, 0),
                () -> sheet.at(x + width / 2.0, y + height / 2.0, 0, 1, () -> drawing.accept(sheet)));
        json.add(String.format(
                Locale.ROOT,
                "  \"%s\": {\"frame\": {\"x\": %d, \"y\": %d, \"w\": %d, \"h\": %d}}",
                name,
                2 * x,
                2 * y,
                2 * width,
                2 * height));
        x += width + GAP;
    }

    void save(Path folder, String name) throws IOException {
        sheet.save(folder.resolve(name + ".png"));
        Files.writeString(folder.resolve(name + ".json"), json.toString());
    }
}
