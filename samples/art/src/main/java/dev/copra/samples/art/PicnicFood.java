package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.across;
import static dev.copra.samples.art.Paints.down;
import static dev.copra.samples.art.Paints.rgb;
import static dev.copra.samples.art.Paints.rgba;
import static dev.copra.samples.art.PicnicInk.LINE;
import static dev.copra.samples.art.PicnicInk.outlined;
import static dev.copra.samples.art.Shapes.circle;
import static dev.copra.samples.art.Shapes.oval;
import static dev.copra.samples.art.Shapes.path;

import java.awt.Color;

/** What the counting game's animals eat. Each differs from the rest in shape as well as in colour. */
final class PicnicFood {
    private static final Color GREEN = rgb(0x62C85A);
    private static final Color SHINE = rgba(0xFFFFFF, 160);

    private PicnicFood() {}

    static void addAll(SheetPacker sheet) {
        sheet.add("carrot", 120, 120, PicnicFood::carrot);
        sheet.add("strawberry", 120, 120, PicnicFood::strawberry);
        sheet.add("bun", 120, 120, PicnicFood::bun);
        sheet.add("fish", 120, 120, PicnicFood::fish);
        sheet.add("apple", 120, 120, PicnicFood::apple);
        sheet.add("banana", 120, 120, PicnicFood::banana);
    }

    static void strawberry(Picture p) {
        outlined(
                p,
                path("M 0 -34 C 30 -44 50 -26 43 0 C 37 26 16 52 0 52 C -16 52 -37 26 -43 0 C -50 -26 -30 -44 0 -34 Z"),
                down(-34, 52, rgb(0xFF6B7D), rgb(0xEE3B57)));
        int[][] seeds = {{-26, -6}, {0, -2}, {26, -6}, {-14, 14}, {14, 14}, {0, 33}};
        for (int[] seed : seeds) {
            p.fill(oval(seed[0], seed[1], 2.8, 4.2), rgb(0xFFF0A8));
        }
        p.stroke(path("M 0 -38 L 3 -51"), 8, LINE);
        outlined(
                p,
                path("M 0 -40 L 27 -42 L 17 -32 L 24 -22 L 8 -27 L 0 -18 L -8 -27 L -24 -22 L -17 -32 L -27 -42 Z"),
                GREEN);
    }

    private static void carrot(Picture p) {
        p.at(0, 0, 40, 1, () -> {
            for (int lean = -32; lean <= 32; lean += 32) {
                p.at(0, -26, lean, 1, () -> outlined(p, oval(0, -18, 7, 18), GREEN));
            }
            outlined(
                    p,
                    path(
                            "M 0 -32 C 22 -32 28 -20 25 -4 C 20 26 10 62 0 62 C -10 62 -20 26 -25 -4 C -28 -20 -22 -32 0 -32 Z"),
                    across(-25, 25, rgb(0xFFAA47), rgb(0xFF8426)));
            p.stroke(path("M -21 -6 L -6 -6 M 18 12 L 5 12 M -12 30 L -2 30"), 4, rgb(0xD9661A));
        });
    }

    private static void bun(Picture p) {
        outlined(
                p,
                path("M -12 -40 Q -6 -47 0 -41 Q 6 -47 12 -40 C 14 -26 52 -20 52 16 C 52 40 26 43 0 43 "
                        + "C -26 43 -52 40 -52 16 C -52 -20 -14 -26 -12 -40 Z"),
                down(-30, 43, rgb(0xFFFDF5), rgb(0xFFE5B8)));
        p.stroke(path("M 0 -28 L 0 -6 M -10 -28 Q -14 -16 -24 -8 M 10 -28 Q 14 -16 24 -8"), 4, rgb(0xD9AE7C));
    }

    private static void fish(Picture p) {
        outlined(p, path("M 22 0 L 52 -25 Q 45 0 52 25 Z"), rgb(0x3F9BE8));
        outlined(p, path("M -20 -26 Q 0 -50 16 -18 Z"), rgb(0x3F9BE8));
        outlined(
                p,
                path("M -54 2 C -42 -40 14 -38 34 0 C 14 40 -42 42 -54 2 Z"),
                down(-28, 30, rgb(0x5CBDFA), rgb(0xB4E8FF)));
        p.stroke(path("M -16 -16 Q -6 1 -16 18 M 2 -11 Q 9 0 2 11"), 4, rgb(0x3F9BE8));
        p.fill(circle(-33, -3, 5), LINE);
    }

    private static void apple(Picture p) {
        p.stroke(path("M 0 -24 Q -1 -42 -8 -50"), 8, LINE);
        outlined(p, path("M 4 -38 Q 12 -57 32 -51 Q 26 -34 4 -38 Z"), rgb(0x3FA34D));
        outlined(
                p,
                path("M 0 -24 C 26 -42 50 -22 48 6 C 46 36 22 58 0 47 C -22 58 -46 36 -48 6 C -50 -22 -26 -42 0 -24 Z"),
                down(-30, 50, rgb(0xBCE862), rgb(0x7CCB45)));
        p.stroke(path("M -34 2 Q -34 -12 -23 -16"), 7, SHINE);
    }

    private static void banana(Picture p) {
        outlined(
                p,
                path("M 24 -50 L 37 -48 L 37 -34 C 66 10 24 62 -40 44 L -52 34 L -48 24 C -4 22 22 4 24 -34 Z"),
                down(-40, 50, rgb(0xFFEB70), rgb(0xFFCF33)));
        p.stroke(path("M 33 -18 C 36 16 6 38 -32 34"), 3.5, rgb(0xE8AE1E));
    }
}
