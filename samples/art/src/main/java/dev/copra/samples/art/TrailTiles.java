package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** The platformer's tileset: two rows of ground for each theme, then a row of planks, spikes, sea and plants. */
final class TrailTiles {
    static final int SIZE = 48;

    private static final int COLUMNS = 16;
    private static final int PER_THEME = 2 * COLUMNS;

    // Counted from a theme's first tile, after the blocks.
    static final int SLOPE_UP = 26;
    static final int SLOPE_DOWN = 27;
    static final int FILLERS = 28;
    static final int TUFTS = 30;

    /** Left, middle and right. */
    static final int PLANKS = 3 * PER_THEME;

    static final int SPIKES = PLANKS + 3;
    static final int DEEP_SEA = SPIKES + 1;
    static final int WAVES = DEEP_SEA + 1;

    private static final int WAVE_FRAMES = 8;
    private static final int COUNT = PLANKS + COLUMNS;
    private static final double LINE = 2.4;
    private static final List<Block> BLOCKS = allBlocks();

    /** What is beside a block: ground, air, or ground with air above it, whose turf ends in this block's corner. */
    enum Side {
        JOINED,
        OPEN,
        TURF
    }

    record Block(boolean openAbove, Side left, Side right, boolean openBelow) {
        int index() {
            return BLOCKS.indexOf(this);
        }
    }

    private TrailTiles() {}

    static int firstOf(TrailTheme theme) {
        return TrailTheme.ALL.indexOf(theme) * PER_THEME;
    }

    static void save(Path folder) throws IOException {
        Picture sheet = new Picture(COLUMNS * SIZE, COUNT / COLUMNS * SIZE);
        for (int id = 0; id < COUNT; id++) {
            Picture p = new Picture(SIZE, SIZE);
            if (id < PLANKS) {
                ground(p, TrailTheme.ALL.get(id / PER_THEME), id % PER_THEME, new Random(id * 7919L));
            } else if (id < SPIKES) {
                plank(p, id == PLANKS, id == SPIKES - 1);
            } else if (id == SPIKES) {
                spikes(p);
            } else if (id == DEEP_SEA) {
                p.fill(box(0, 0, SIZE, SIZE, 0), down(0, SIZE, rgba(0x2A9FD0, 240), rgb(0x1F6FB4)));
            } else if (id < WAVES + WAVE_FRAMES) {
                waves(p, (id - WAVES) / (double) WAVE_FRAMES);
            }
            sheet.paste(p, id % COLUMNS * SIZE, id / COLUMNS * SIZE, SIZE, SIZE);
        }
        sheet.save(folder.resolve("tiles.png"));
        Files.writeString(folder.resolve("tiles.tsx"), tileset());
    }

    private static List<Block> allBlocks() {
        List<Block> blocks = new ArrayList<>();
        for (boolean openAbove : new boolean[] {true, false}) {
            for (Side left : Side.values()) {
                for (Side right : Side.values()) {
                    if (!openAbove || (left != Side.TURF && right != Side.TURF)) {
                        blocks.add(new Block(openAbove, left, right, false));
                        blocks.add(new Block(openAbove, left, right, true));
                    }
                }
            }
        }
        return blocks;
    }

    private static void ground(Picture p, TrailTheme theme, int index, Random random) {
        if (index < SLOPE_UP) {
            block(p, theme, BLOCKS.get(index), random);
        } else if (index < FILLERS) {
            boolean up = index == SLOPE_UP;
            Shape body = path(up ? "M -48 97.2 L 96 -46.8 L 96 98 Z" : "M -48 -46.8 L 96 97.2 L -48 98 Z");
            soil(p, theme, body, random);
            turf(p, theme, up ? -1 : 1, up ? SIZE : 0);
            p.stroke(body, LINE, INK);
        } else if (index < TUFTS) {
            block(p, theme, new Block(false, Side.JOINED, Side.JOINED, false), random);
        } else {
            tuft(p, theme, index > TUFTS);
        }
    }

    private static void block(Picture p, TrailTheme theme, Block block, Random random) {
        // A side that joins another tile lies far outside this one, so that its outline is not seen.
        double left = block.left() == Side.OPEN ? LINE / 2 : -SIZE;
        double right = block.right() == Side.OPEN ? SIZE - LINE / 2 : 2 * SIZE;
        double top = block.openAbove() ? LINE / 2 : -SIZE;
        double bottom = block.openBelow() ? SIZE - LINE / 2 : 2 * SIZE;
        Shape body = box(left, top, right - left, bottom - top, 10);
        soil(p, theme, body, random);
        if (block.openAbove()) {
            turf(p, theme, 0, 0);
        }
        if (block.left() == Side.TURF) {
            turf(p, theme, -1, 0);
            p.stroke(path("M -9 10.2 L 9 -7.8"), LINE, INK);
        }
        if (block.right() == Side.TURF) {
            turf(p, theme, 1, -SIZE);
            p.stroke(path("M 57 10.2 L 39 -7.8"), LINE, INK);
        }
        p.stroke(body, LINE, INK);
    }

    private static void soil(Picture p, TrailTheme theme, Shape body, Random random) {
        p.fill(body, rgb(theme.soil().second()));
        for (int stone = 0; stone < 2; stone++) {
            double radius = stone == 0 ? 3 + 4 * random.nextDouble() : 2;
            Shape pebble = oval(10 + random.nextInt(28), 8 + stone * 22 + random.nextInt(12), radius * 1.3, radius);
            p.shade(moved(pebble, 0, 1.5), rgba(0x2B1B4D, 30));
            p.shade(pebble, rgba(theme.soil().first(), 150));
        }
        p.shade(Picture.thicken(body, 14), rgb(theme.soil().first()));
    }

    /** Lays a scalloped band of grass under the line y = slope * x + top. */
    private static void turf(Picture p, TrailTheme theme, double slope, double top) {
        Area band = new Area(box(-12, -4, 72, 16, 0));
        for (int x = -6; x < 60; x += 12) {
            band.add(new Area(circle(x, 12, 6)));
        }
        AffineTransform lean = new AffineTransform(1, slope, 0, 1, 0, top);
        p.shade(lean.createTransformedShape(moved(band, 0, 4)), rgba(0x2B1B4D, 60));
        p.shade(lean.createTransformedShape(band), rgb(theme.turf().second()));
        p.shade(
                lean.createTransformedShape(moved(band, 6, -8)),
                rgb(theme.turf().first()));
    }

    private static void tuft(Picture p, TrailTheme theme, boolean flower) {
        if (flower) {
            p.stroke(path("M 26 48 Q 24 40 28 32"), 2, rgb(theme.turf().second()));
            for (int petal = 0; petal < 5; petal++) {
                p.at(
                        28,
                        30,
                        petal * 72,
                        1,
                        () -> p.fill(oval(0, -4, 3, 3.8), theme.equals(TrailTheme.DAY) ? CORAL : CREAM));
            }
            p.fill(circle(28, 30, 2.4), GOLD);
        }
        p.fill(
                path("M 12 48 Q 12 42 8 38 Q 15 39 17 44 Q 17 37 20 33 Q 23 39 22 44 Q 26 40 31 40 Q 27 44 27 48 Z"),
                theme.turf().from(32, 46));
    }

    private static void plank(Picture p, boolean leftEnd, boolean rightEnd) {
        if (leftEnd || rightEnd) {
            p.inked(box(leftEnd ? 14 : 26, 8, 8, 17, 3), rgb(0x8D4F31));
        }
        double left = leftEnd ? 2 : -SIZE;
        Shape board = box(left, 2, (rightEnd ? SIZE - 2 : 2 * SIZE) - left, 13, 5);
        p.inked(board, down(2, 15, rgb(0xF2BC78), rgb(0xC98450)));
        p.fill(rim(board, 0, -2.5), rgba(0xFFF6DF, 130));
        p.stroke(path("M 9 10 L 19 10 M 29 8 L 40 8"), 1.2, rgba(0x6B3A28, 110));
        if (leftEnd || rightEnd) {
            p.inked(box(leftEnd ? 16 : 28, 2, 4, 13, 1), CREAM);
        }
    }

    private static void spikes(Picture p) {
        for (int x = 0; x < SIZE; x += 16) {
            Shape spike = moved(path("M 2 50 Q 3 36 8 23 Q 13 36 14 50 Z"), x, 0);
            p.inked(spike, down(24, 46, CORAL, CREAM, rgb(0xD8CCE8)));
            p.fill(rim(spike, 3.5, 0), rgba(0x2B1B4D, 45));
        }
    }

    private static void waves(Picture p, double phase) {
        Path2D sea = path("M -4 60");
        for (int x = -4; x <= SIZE + 4; x++) {
            sea.lineTo(x, 12 + 2.6 * Math.sin(2 * Math.PI * (x / (double) SIZE + phase)));
        }
        sea.lineTo(SIZE + 4, 60);
        p.fill(sea, down(10, SIZE, rgba(0x5FE0E6, 225), rgba(0x2A9FD0, 240)));
        p.fill(rim(sea, 0, -4), rgb(0xF0FFFB));
    }

    private static String tileset() {
        StringBuilder xml = new StringBuilder("""
                <?xml version="1.0" encoding="UTF-8"?>
                <tileset version="1.10" name="tiles" tilewidth="96" tileheight="96" tilecount="112" columns="16">
                 <image source="tiles.png" width="1536" height="672"/>
                """);
        for (int id = 0; id < PLANKS; id++) {
            switch (id % PER_THEME) {
                case SLOPE_UP -> xml.append(tile(id, "solid", "0,96 96,0 96,96", ""));
                case SLOPE_DOWN -> xml.append(tile(id, "solid", "0,0 96,96 0,96", ""));
                case TUFTS, TUFTS + 1 -> {}
                default -> xml.append(tile(id, "solid", "0,0 96,0 96,96 0,96", ""));
            }
        }
        for (int id = PLANKS; id < SPIKES; id++) {
            xml.append(tile(id, "plank", "0,0 96,0 96,30 0,30", ""));
        }
        xml.append(tile(SPIKES, "spikes", "20,68 76,68 76,96 20,96", ""));
        StringBuilder swell = new StringBuilder("  <animation>\n");
        for (int frame = 0; frame < WAVE_FRAMES; frame++) {
            swell.append("   <frame tileid=\"").append(WAVES + frame).append("\" duration=\"110\"/>\n");
        }
        xml.append(tile(WAVES, "water", "0,48 96,48 96,96 0,96", swell + "  </animation>\n"));
        return xml.append("</tileset>\n").toString();
    }

    private static String tile(int id, String type, String outline, String more) {
        return String.format(Locale.ROOT, """
                 <tile id="%d" type="%s">
                  <objectgroup><object id="1" x="0" y="0"><polygon points="%s"/></object></objectgroup>
                %s </tile>
                """, id, type, outline, more);
    }
}
