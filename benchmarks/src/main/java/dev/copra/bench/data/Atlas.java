package dev.copra.bench.data;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A libGDX atlas on disk, in the newer layout. Half of its regions are trimmed, and a third are turned. */
public final class Atlas {
    public static final String FILE = "sheet.atlas";
    public static final String PICTURE = "sheet.png";

    /** How many frames are looked up and shown after each load, side by side. */
    public static final int SHOWN = 12;

    public static final int SPACING = 64;

    private static final int CELL = 16;
    private static final int COLUMNS = 64;

    private Atlas() {}

    /** Writes the atlas and its picture into a new folder, which goes when the JVM ends. */
    public static Path write(int frames) {
        StringBuilder text = new StringBuilder(PICTURE + "\nsize:1024,1024\nfilter:Linear,Linear\n");
        for (int i = 0; i < frames; i++) {
            text.append(name(i) + "\nbounds:" + i % COLUMNS * CELL + "," + i / COLUMNS % COLUMNS * CELL + ",14,10\n");
            text.append(i % 2 == 0 ? "offsets:3,5,20,16\n" : "").append(i % 3 == 0 ? "rotate:true\n" : "");
        }
        var picture = new BufferedImage(COLUMNS * CELL, COLUMNS * CELL, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < picture.getWidth(); x++) {
                picture.setRGB(x, y, x % CELL << 20 | y % CELL << 12 | (x / CELL * 4));
            }
        }
        try {
            Path folder = Files.createTempDirectory("copra-bench-");
            folder.toFile().deleteOnExit();
            folder.resolve(FILE).toFile().deleteOnExit();
            folder.resolve(PICTURE).toFile().deleteOnExit();
            Files.writeString(folder.resolve(FILE), text);
            ImageIO.write(picture, "png", folder.resolve(PICTURE).toFile());
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String name(int frame) {
        return "creatures/walk-" + frame;
    }
}
