package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.CORAL;
import static dev.copra.samples.art.Paints.CREAM;
import static dev.copra.samples.art.Paints.DARK_LEAF;
import static dev.copra.samples.art.Paints.GOLD;
import static dev.copra.samples.art.Paints.INK;
import static dev.copra.samples.art.Paints.LEAF;
import static dev.copra.samples.art.Paints.ORANGE;
import static dev.copra.samples.art.Paints.down;
import static dev.copra.samples.art.Paints.rgb;
import static dev.copra.samples.art.Paints.rgba;
import static dev.copra.samples.art.Shapes.box;
import static dev.copra.samples.art.Shapes.circle;
import static dev.copra.samples.art.Shapes.oval;
import static dev.copra.samples.art.Shapes.path;

import java.awt.Color;
import java.util.List;
import java.util.function.Consumer;

/** The stress sample's fruit. It has no dark outline, which would muddy a crowd of tiny ones. */
final class Fruits {
    private static final int CELL = 32;

    /** In the order of the rainbow, each drawn around the origin. */
    private static final List<Consumer<Picture>> KINDS = List.of(
            Fruits::melon,
            p -> citrus(p, rgb(0xF57A28), ORANGE),
            p -> citrus(p, rgb(0xF5B82E), GOLD),
            p -> citrus(p, DARK_LEAF, LEAF),
            p -> berry(p, rgb(0x6CD0FF), rgb(0x3478E0)),
            p -> berry(p, rgb(0xD592FF), rgb(0x8B4BD8)));

    private Fruits() {}

    static Picture sheet() {
        return sheet(1);
    }

    static Picture sheet(int scale) {
        int cell = CELL * scale;
        Picture p = new Picture(cell * KINDS.size(), cell);
        for (int i = 0; i < KINDS.size(); i++) {
            Consumer<Picture> kind = KINDS.get(i);
            p.at(cell * (i + 0.5), cell / 2.0, 0, scale, () -> kind.accept(p));
        }
        return p;
    }

    static Picture icon() {
        Picture p = new Picture(256, 256);
        p.fill(box(0, 0, 256, 256, 0), down(0, 256, INK, rgb(0x6F4AA8)));
        for (int i = 0; i < KINDS.size(); i++) {
            Consumer<Picture> kind = KINDS.get(i);
            p.at(128, 128, i * 60, 1, () -> p.at(0, -60, 0, 2, () -> kind.accept(p)));
        }
        return p;
    }

    private static void melon(Picture p) {
        p.fill(path("M 0 -14 L 13 8 Q 0 18 -13 8 Z"), LEAF);
        p.fill(path("M 0 -14 L 11.8 6 Q 0 14.6 -11.8 6 Z"), CREAM);
        p.fill(path("M 0 -14 L 11 4.6 Q 0 12.6 -11 4.6 Z"), CORAL);
        p.fill(oval(0, -4, 0.9, 1.5), INK);
        p.fill(oval(-3.6, 2.6, 0.9, 1.5), INK);
        p.fill(oval(3.6, 2.6, 0.9, 1.5), INK);
    }

    private static void citrus(Picture p, Color peel, Color flesh) {
        p.fill(circle(0, 0, 13.5), peel);
        p.fill(circle(0, 0, 11.4), CREAM);
        p.fill(circle(0, 0, 10.4), flesh);
        for (int degrees = 0; degrees < 180; degrees += 45) {
            p.at(0, 0, degrees, 1, () -> p.stroke(path("M -10.4 0 L 10.4 0"), 0.9, CREAM));
        }
    }

    private static void berry(Picture p, Color light, Color dark) {
        p.fill(circle(0, 2, 11.5), down(-10, 14, light, dark));
        p.fill(oval(-4.5, -2.5, 2.8, 2.2), rgba(0xFFFFFF, 170));
        p.fill(path("M 0 -8 C 1 -14 7 -15 11 -13 C 9 -8 4 -6 0 -8 Z"), LEAF);
    }
}
