package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Path2D;

/** The obstacles. The flyer's Gate class collides with tapers that lie just inside these outlines. */
final class Rocks {
    private static final Color SUNLIT = rgb(0xF79A7C);

    private Rocks() {}

    /** A sea stack with a green cap. Its tip is 16 units below the top edge. */
    static Picture stack() {
        Picture p = new Picture(160, 340);
        p.at(80, 16, 0, 1, () -> {
            Shape rock = path(
                    "M -27 4 L -32 34 L -29 46 L -38 84 L -42 118 L -39 128 L -49 170 L -52 214 L -60 236 L -63 290 L -70 330"
                            + " L 70 330 L 62 270 L 56 256 L 55 204 L 46 182 L 45 140 L 37 104 L 39 92 L 34 60 L 28 4 Z");
            p.inked(rock, down(0, 320, rgb(0x77497F), rgb(0x4B356F), rgb(0x362A5E)));
            p.fill(
                    common(rock, path("M 8 0 L 13 52 L 7 88 L 19 136 L 15 186 L 28 240 L 24 330 L 80 330 L 80 0 Z")),
                    rgba(0xE9807A, 70));
            p.shade(
                    path("M -16 0 L -15 60 L -24 110 L -20 160 L -33 220 L -34 330 L -80 330 L -80 0 Z"),
                    rgba(0x2B1B4D, 80));
            strata(p, 46, 1);
            p.fill(rim(rock, 4, 0), SUNLIT);
            bush(p, -40, 124, 0.7);
            bush(p, 44, 186, 0.8);
            vine(p, -19, 12, 54);
            vine(p, 14, 12, 32);
            Shape cap = path(
                    "M -32 10 C -35 -3 -20 -4 0 -4 C 20 -4 36 -3 33 10 Q 30 22 22 14 Q 16 27 7 16 Q -1 23 -8 15 Q -17 28 -23 15 Q -30 20 -32 10 Z");
            p.shade(moved(cap, 0, 5), rgba(0x2B1B4D, 110));
            p.inked(cap, down(-4, 24, LEAF, DARK_LEAF));
            p.fill(rim(cap, 2, -3), rgb(0xC4F08F));
            flower(p, -13, 3);
            flower(p, 17, 6);
        });
        return p;
    }

    /** The underside of a floating island. Its tip is 16 units above the bottom edge. */
    static Picture crag() {
        Picture p = new Picture(240, 340);
        p.at(120, 324, 0, 1, () -> {
            Shape rock = path(
                    "M -2 3 L -14 -8 L -22 -40 L -30 -48 L -36 -88 L -46 -74 L -56 -122 L -59 -160 L -70 -150 L -80 -204"
                            + " L -88 -250 L -110 -330 L 110 -330 L 96 -262 L 84 -214 L 76 -186 L 66 -198 L 57 -138 L 47 -100 L 39 -110"
                            + " L 31 -56 L 21 -40 L 13 -10 Z");
            p.inked(rock, down(-320, 0, rgb(0x3A2A5C), rgb(0x5A3A72), rgb(0x8A5384)));
            p.fill(
                    common(
                            rock,
                            path("M 0 6 L 2 -44 L 12 -80 L 9 -128 L 28 -180 L 26 -240 L 44 -330 L 120 -330 L 120 6 Z")),
                    rgba(0xE9807A, 62));
            p.shade(
                    path("M -8 0 L -13 -56 L -27 -104 L -27 -160 L -48 -220 L -56 -330 L -120 -330 L -120 0 Z"),
                    rgba(0x2B1B4D, 80));
            strata(p, -36, -1);
            p.fill(rim(rock, 4, 1), SUNLIT);
            vine(p, -40, -136, 84);
            vine(p, 24, -96, 50);
            vine(p, 56, -232, 96);
            vine(p, -20, -214, 62);
            bush(p, -42, -134, 0.85);
            bush(p, 24, -94, 0.65);
            bush(p, 58, -228, 1.1);
            bush(p, -24, -212, 0.9);
        });
        return p;
    }

    private static void strata(Picture p, int first, int direction) {
        Shape seam = path(
                "M -120 8 L -40 2 L -14 4 L 10 -2 L 40 0 L 120 -8 L 120 -4 L 40 3 L 10 1 L -14 8 L -40 5 L -120 12 Z");
        for (int layer = 0; layer < 7; layer++) {
            Shape placed = moved(seam, layer % 3 * 14 - 14, first + direction * layer * 41);
            p.shade(placed, rgba(0x2B1B4D, 85));
            p.shade(moved(placed, 0, 3.4), rgba(0xFFB08A, 26));
        }
    }

    private static void bush(Picture p, double x, double y, double scale) {
        Area bush = new Area(box(-20, -6, 40, 12, 6));
        bush.add(new Area(circle(-8, -6, 9)));
        bush.add(new Area(circle(6, -7, 11)));
        p.at(x, y, 0, scale, () -> {
            p.inked(bush, down(-18, 6, LEAF, DARK_LEAF));
            p.fill(rim(bush, 2, -2), rgb(0xA5E68F));
            flower(p, -4, -3);
        });
    }

    private static void vine(Picture p, double x, double y, int length) {
        Shape leaf = path("M 0 0 Q 5 -4 10 0 Q 5 4 0 0 Z");
        Path2D stem = new Path2D.Double();
        stem.moveTo(x, y);
        for (int down = 9; down <= length; down += 9) {
            double sway = x + 2.5 * Math.sin(down * 0.11);
            stem.lineTo(sway, y + down);
            p.at(sway, y + down, down % 2 == 0 ? 40 : 140, 1, () -> p.fill(leaf, rgb(0x3DB588)));
        }
        p.stroke(stem, 1.6, DARK_LEAF);
    }

    private static void flower(Picture p, double x, double y) {
        for (int petal = 0; petal < 5; petal++) {
            p.at(x, y, petal * 72, 1, () -> p.fill(circle(0, -2.6, 2.1), rgb(0xFF8FA3)));
        }
        p.fill(circle(x, y, 1.5), CREAM);
    }
}
