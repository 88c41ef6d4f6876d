package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Color;
import java.awt.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The tilesets of the showcase's maps. The maps themselves are edited in Tiled. */
final class MapArt {
    private static final Color SOIL = rgb(0x8A5A52);
    private static final Color PEBBLE = rgb(0x6E4550);
    private static final Color SAND = rgb(0xF2D49B);
    private static final Color WATER = rgb(0x3FA9DC);
    private static final Color STONE = rgb(0x9B93C4);

    private MapArt() {}

    static void saveAll(Path assets) throws IOException {
        Path folder = Files.createDirectories(assets.resolve("maps"));
        side().saveHalved(folder.resolve("side.png"));
        isometric().saveHalved(folder.resolve("isometric.png"));
        hexagonal().saveHalved(folder.resolve("hexagonal.png"));
    }

    private static Picture side() {
        Picture p = new Picture(32 * 11, 32);
        Shape square = box(0, 0, 32, 32, 0);
        inRow(
                p,
                32,
                List.of(
                        () -> ground(p, square, "M 0 0 L 32 0 L 32 9 Q 24 14 16 9 Q 8 14 0 9 Z"),
                        () -> ground(p, square, "M 0 0 Z"),
                        () -> ground(p, path("M 0 32 L 32 0 L 32 32 Z"), "M 0 32 L 32 0 L 32 9 L 9 32 Z"),
                        () -> ground(p, square, "M 0 0 L 9 0 L 0 9 Z"),
                        () -> wave(p, 0),
                        () -> wave(p, 8),
                        () -> wave(p, 16),
                        () -> wave(p, 24),
                        () -> p.fill(square, WATER),
                        () -> {
                            p.fill(common(circle(11, 27, 10), square), DARK_LEAF);
                            p.fill(common(circle(21, 29, 9), square), LEAF);
                            p.fill(circle(9, 23, 2), CORAL);
                            p.fill(circle(22, 26, 2), GOLD);
                        },
                        () -> {
                            p.fill(box(0, 0, 32, 11, 2), PEBBLE);
                            p.fill(box(1, 0, 30, 8, 2), down(0, 8, SAND, ORANGE));
                        }));
        return p;
    }

    private static void ground(Picture p, Shape body, String turf) {
        p.fill(body, SOIL);
        p.fill(common(oval(23, 25, 3.5, 2.2), body), PEBBLE);
        p.fill(common(oval(8, 18, 2.2, 1.5), body), PEBBLE);
        p.fill(path(turf), LEAF);
    }

    private static void wave(Picture p, int phase) {
        Shape swell = path("M -32 9 Q -24 3 -16 9 Q -8 15 0 9 Q 8 3 16 9 Q 24 15 32 9 Q 40 3 48 9 L 48 40 L -32 40 Z");
        p.fill(common(moved(swell, phase, 0), box(0, 0, 32, 32, 0)), CREAM);
        p.fill(common(moved(swell, phase, 2.5), box(0, 0, 32, 32, 0)), WATER);
    }

    private static Picture isometric() {
        Picture p = new Picture(64 * 5, 96);
        inRow(
                p,
                64,
                List.of(
                        () -> block(p, 56, 8, LEAF, SOIL),
                        () -> block(p, 56, 8, SAND, SOIL),
                        () -> block(p, 59, 5, WATER, WATER),
                        () -> block(p, 28, 28, rgb(0xCFC8EE), STONE),
                        () -> {
                            p.fill(oval(32, 73, 17, 7), rgba(0x2B1B4D, 60));
                            p.at(32, 74, 0, 2.4, () -> fir(p));
                        }));
        return p;
    }

    private static void block(Picture p, int top, int depth, Color surface, Color sides) {
        p.at(0, top, 0, 1, () -> {
            String low = " " + (16 + depth);
            String foot = " L 32 " + (32 + depth);
            p.fill(path("M 0 16 L 32 1 L 64 16 L 64" + low + foot + " L 0" + low + " Z"), sides);
            p.fill(path("M 32 32 L 64 16 L 64" + low + foot + " Z"), rgba(0x2B1B4D, 80));
            p.fill(path("M 0 16 L 32 0 L 64 16 L 32 32 Z"), surface);
        });
    }

    private static Picture hexagonal() {
        Picture p = new Picture(56 * 5, 64);
        inRow(
                p,
                56,
                List.of(
                        () -> {
                            hexagon(p, WATER);
                            p.stroke(path("M 17 33 Q 22 28 28 33 Q 34 38 39 33"), 2, rgba(0xFFFFFF, 110));
                        },
                        () -> hexagon(p, SAND),
                        () -> hexagon(p, LEAF),
                        () -> {
                            hexagon(p, LEAF);
                            p.at(20, 40, 0, 1, () -> fir(p));
                            p.at(35, 48, 0, 1.1, () -> fir(p));
                        },
                        () -> {
                            hexagon(p, STONE);
                            p.fill(path("M 10 45 L 28 13 L 46 45 Z"), across(10, 46, rgb(0x6F66A3), rgb(0x4A4380)));
                            p.fill(path("M 22 24 L 28 13 L 34 24 L 28 28 Z"), CREAM);
                        }));
        return p;
    }

    private static void hexagon(Picture p, Color color) {
        p.fill(path("M 28 1 L 55 16.5 L 55 47.5 L 28 63 L 1 47.5 L 1 16.5 Z"), color);
    }

    /** Stands on the origin, and is 28 high. */
    private static void fir(Picture p) {
        p.fill(box(-1.5, -6, 3, 6, 0), PEBBLE);
        p.fill(path("M -10 -5 L 0 -21 L 10 -5 Z"), across(-10, 10, DARK_LEAF, rgb(0x145A5E)));
        p.fill(path("M -7.5 -14 L 0 -28 L 7.5 -14 Z"), across(-8, 8, rgb(0x2FA882), DARK_LEAF));
    }

    private static void inRow(Picture p, int width, List<Runnable> tiles) {
        for (int i = 0; i < tiles.size(); i++) {
            p.at(i * (double) width, 0, 0, 1, tiles.get(i));
        }
    }
}
