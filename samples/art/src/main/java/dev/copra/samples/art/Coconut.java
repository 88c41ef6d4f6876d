package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Color;
import java.awt.Shape;

/** The hero of the hello sample. */
final class Coconut {
    private Coconut() {}

    static Picture hero() {
        Picture p = new Picture(128, 144);
        draw(p);
        return p;
    }

    static void draw(Picture p) {
        Shape leaf = path("M 0 0 C 2 -16 18 -24 34 -20 C 30 -4 16 4 0 0 Z");
        for (int degrees : new int[] {-108, 6, -48}) {
            p.at(64, 41, degrees, 0.95, () -> {
                p.inked(leaf, across(0, 34, DARK_LEAF, LEAF, rgb(0xA6EE8F)));
                p.stroke(path("M 3 -2 Q 13 -12 25 -16"), 1.4, rgba(0x2B1B4D, 90));
            });
        }
        p.inked(oval(46, 134, 13, 7), ORANGE);
        p.inked(oval(82, 134, 13, 7), ORANGE);
        p.at(15, 92, 30, 1, () -> p.inked(oval(0, 0, 7, 12), rgb(0xA9653B)));
        p.at(114, 72, 30, 1, () -> p.inked(oval(0, 0, 7, 13), rgb(0xA9653B)));

        Shape shell = oval(64, 85, 48, 47);
        p.inked(shell, down(38, 132, rgb(0xC98450), rgb(0x8D4F31)));
        p.fill(rim(shell, -5, 6), rgba(0x4A2320, 70));
        p.stroke(
                path("M 36 56 L 41 51 M 46 52 L 51 47 M 84 50 L 89 55 M 95 59 L 98 64 M 24 78 L 26 71"),
                2.2,
                rgba(0xFFE0B0, 130));
        p.fill(oval(65, 92, 36, 29), down(63, 121, Color.WHITE, rgb(0xFFEBCB)));
        for (int side = -1; side <= 1; side += 2) {
            p.fill(oval(65 + side * 14, 87, 5, 6.5), INK);
            p.fill(circle(66.6 + side * 14, 84.4, 2), Color.WHITE);
            p.fill(oval(65 + side * 24, 98, 6, 3.8), rgba(0xF4586B, 120));
        }
        Shape mouth = path("M 56 98 Q 65 100 74 98 C 74 112 56 112 56 98 Z");
        p.fill(mouth, INK);
        p.fill(common(mouth, circle(65, 110, 6)), CORAL);
    }
}
