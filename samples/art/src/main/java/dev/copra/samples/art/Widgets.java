package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Paint;

/** Buttons, backing plates and particles. */
final class Widgets {
    private static final int CELL = 72;
    private static final String SPEAKER = "M -13 -4 L -8 -4 L -1 -10 L -1 10 L -8 4 L -13 4 Z";

    private Widgets() {}

    /** One row: play, again, home, pause, sound on, sound off. */
    static Picture buttons() {
        Picture p = new Picture(6 * CELL, CELL);
        Paint warm = down(-30, 30, rgb(0xFFE27A), ORANGE);
        Paint pale = down(-30, 30, CREAM, rgb(0xFFD3B6));
        button(p, 0, warm, "M -6 -11 L 12 0 L -6 11 Z", "");
        button(p, 1, warm, "M 13 -13 L 13 -4 L 4 -4 Z", "M 9 -7 C 2 -16 -12 -11 -12 0 C -12 14 7 16 11 6");
        button(p, 2, pale, "M 0 -12 L 13 0 L 9 0 L 9 11 L 5 11 L 5 2 L -5 2 L -5 11 L -9 11 L -9 0 L -13 0 Z", "");
        button(p, 3, pale, "M -8 -10 L -5 -10 L -5 10 L -8 10 Z M 5 -10 L 8 -10 L 8 10 L 5 10 Z", "");
        button(p, 4, pale, SPEAKER, "M 6 -4 Q 8 0 6 4 M 12 -9 Q 18 0 12 9");
        button(p, 5, pale, SPEAKER, "M 7 -4.5 L 16 4.5 M 16 -4.5 L 7 4.5");
        return p;
    }

    /** The back of the results, with two wells for numbers. */
    static Picture card() {
        Picture p = new Picture(340, 156);
        p.inked(box(4, 10, 332, 142, 24), INK);
        p.inked(box(4, 4, 332, 142, 24), down(4, 146, CREAM, rgb(0xFFDDBF)));
        p.fill(box(20, 50, 142, 80, 16), down(50, 130, rgb(0x8F55AE), rgb(0xE4749F)));
        p.fill(box(178, 50, 142, 80, 16), down(50, 130, rgb(0x2F78B0), rgb(0x2FBFC0)));
        return p;
    }

    /** A dark plate that keeps a line of text readable over any scenery. */
    static Picture pill() {
        Picture p = new Picture(320, 44);
        p.fill(box(1, 1, 318, 42, 21), rgba(0x2B1B4D, 185));
        return p;
    }

    static Picture sparkle() {
        Picture p = new Picture(28, 28);
        p.fill(path("M 14 1 Q 16 12 27 14 Q 16 16 14 27 Q 12 16 1 14 Q 12 12 14 1 Z"), rgb(0xFFF3B0));
        return p;
    }

    static Picture puff() {
        Picture p = new Picture(18, 18);
        p.fill(circle(9, 9, 8), rgb(0xF4FFFB));
        return p;
    }

    private static void button(Picture p, int cell, Paint face, String solid, String lines) {
        p.at(CELL * (cell + 0.5), 34, 0, 1, () -> {
            p.inked(circle(0, 4, 30), INK);
            p.inked(circle(0, 0, 30), face);
            p.fill(rim(circle(0, 0, 30), 0, -3), rgba(0xFFFFFF, 150));
            p.inked(path(solid), INK);
            p.stroke(path(lines), 4.2, INK);
        });
    }
}
