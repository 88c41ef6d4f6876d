package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.rgb;
import static dev.copra.samples.art.Paints.rgba;
import static dev.copra.samples.art.PicnicInk.LINE;
import static dev.copra.samples.art.PicnicInk.outlined;
import static dev.copra.samples.art.Shapes.box;
import static dev.copra.samples.art.Shapes.circle;
import static dev.copra.samples.art.Shapes.common;
import static dev.copra.samples.art.Shapes.joined;
import static dev.copra.samples.art.Shapes.oval;
import static dev.copra.samples.art.Shapes.path;
import static dev.copra.samples.art.Shapes.rim;

import java.awt.Color;
import java.awt.Shape;

/** The counting game's animals. They share their arms and faces, which the game puts on and moves. */
final class PicnicFriends {
    private static final Color PINK = rgb(0xFFB3C1);
    private static final Color MILK = rgb(0xFFF3DE);
    private static final Color SLATE = rgb(0x77708A);
    private static final Shape HEAD =
            path("M 0 -72 C 56 -72 88 -32 88 6 C 88 50 46 64 0 64 C -46 64 -88 50 -88 6 C -88 -32 -56 -72 0 -72 Z");

    private PicnicFriends() {}

    static void addBodies(SheetPacker sheet) {
        sheet.add("bunny", 230, 290, PicnicFriends::bunny);
        sheet.add("bear", 230, 290, PicnicFriends::bear);
        sheet.add("panda", 230, 290, PicnicFriends::panda);
        sheet.add("cat", 230, 290, PicnicFriends::cat);
        sheet.add("pig", 230, 290, PicnicFriends::pig);
        sheet.add("monkey", 230, 290, PicnicFriends::monkey);
    }

    /** A face has the same centre as a body. The arm is white, to be tinted. */
    static void addParts(SheetPacker sheet) {
        sheet.add("calm", 120, 120, p -> {
            openEyes(p, 1);
            smile(p);
        });
        sheet.add("blinking", 120, 120, p -> {
            shutEyes(p, 7);
            smile(p);
        });
        sheet.add("eager", 120, 120, p -> {
            openEyes(p, 1.2);
            mouth(p, oval(0, 42, 14, 14));
        });
        sheet.add("glad", 120, 120, p -> {
            shutEyes(p, -15);
            mouth(p, path("M -18 31 Q 0 35 18 31 C 18 60 -18 60 -18 31 Z"));
        });
        sheet.add("arm", 46, 84, p -> outlined(p, box(-16, -36, 32, 72, 16), Color.WHITE));
    }

    static void bunny(Picture p) {
        Color fur = rgb(0xFFFDFA);
        body(p, fur, rgb(0xFFE3EA), fur);
        pair(p, 34, -88, 11, () -> {
            outlined(p, oval(0, 0, 21, 51), fur);
            p.fill(oval(0, 0, 10, 37), PINK);
        });
        head(p, fur);
        nose(p, rgb(0xF57F9B));
    }

    static void openEyes(Picture p, double size) {
        for (int x = -36; x <= 36; x += 72) {
            p.fill(oval(x, -4, 10 * size, 12 * size), rgb(0x35222A));
            p.fill(circle(x + 3, -9, 4 * size), Color.WHITE);
            p.fill(circle(x - 4, 1, 1.8 * size), Color.WHITE);
        }
    }

    static void smile(Picture p) {
        p.stroke(path("M -17 33 Q -9 44 0 32 Q 9 44 17 33"), 4, LINE);
    }

    private static void bear(Picture p) {
        Color fur = rgb(0xD99A62);
        body(p, fur, MILK, fur);
        roundEars(p, 60, -58, fur, MILK);
        head(p, fur);
        p.fill(oval(0, 33, 34, 27), MILK);
        nose(p, LINE);
    }

    private static void panda(Picture p) {
        body(p, Color.WHITE, rgb(0xEFEAF5), SLATE);
        roundEars(p, 60, -58, SLATE, SLATE);
        head(p, Color.WHITE);
        pair(p, 38, -3, -28, () -> p.fill(oval(0, 0, 21, 26), rgb(0x938CA6)));
        nose(p, LINE);
    }

    private static void cat(Picture p) {
        Color fur = rgb(0xFFBE5C);
        body(p, fur, MILK, fur);
        pair(p, 54, -58, 28, () -> {
            outlined(p, path("M -30 14 Q -18 -26 0 -40 Q 18 -26 30 14 Z"), fur);
            p.fill(path("M -15 6 Q -9 -14 0 -23 Q 9 -14 15 6 Z"), PINK);
        });
        head(p, fur);
        p.stroke(path("M 0 -66 L 0 -44 M -20 -63 L -17 -48 M 20 -63 L 17 -48"), 8, rgb(0xF08F3C));
        p.fill(oval(0, 35, 33, 24), MILK);
        p.stroke(path("M 72 12 L 102 6 M 72 26 L 100 31 M -72 12 L -102 6 M -72 26 L -100 31"), 3, LINE);
        nose(p, rgb(0xF57F9B));
    }

    private static void pig(Picture p) {
        Color skin = rgb(0xFFC6CF);
        body(p, skin, rgb(0xFFE6E6), skin);
        pair(p, 58, -56, 38, () -> {
            outlined(p, path("M -26 14 Q -26 -20 0 -34 Q 26 -20 26 14 Z"), skin);
            p.fill(path("M -13 8 Q -13 -10 0 -19 Q 13 -10 13 8 Z"), rgb(0xFF9DB2));
        });
        head(p, skin);
        p.stroke(oval(0, 13, 20, 13), 6, LINE);
        p.fill(oval(0, 13, 20, 13), rgb(0xFF9DB2));
        pair(p, 7, 13, 0, () -> p.fill(oval(0, 0, 3, 5), LINE));
    }

    private static void monkey(Picture p) {
        Color fur = rgb(0xB5764F);
        Color skin = rgb(0xFFE0BC);
        body(p, fur, skin, fur);
        roundEars(p, 83, -4, fur, skin);
        outlined(p, path("M -14 -66 Q -18 -88 2 -94 Q -2 -84 4 -80 Q 10 -88 20 -86 Q 12 -78 14 -66 Z"), fur);
        p.stroke(HEAD, 8, LINE);
        p.fill(HEAD, fur);
        p.fill(joined(circle(-31, -10, 35), circle(31, -10, 35), oval(0, 26, 72, 35)), skin);
        cheeks(p, 52);
        pair(p, 5, 19, 0, () -> p.fill(oval(0, 0, 2.6, 3.4), LINE));
    }

    private static void body(Picture p, Color fur, Color belly, Color feet) {
        outlined(p, path("M -44 40 C -74 90 -70 136 0 136 C 70 136 74 90 44 40 Z"), fur);
        p.fill(oval(0, 102, 33, 28), belly);
        pair(p, 46, 124, -8, () -> outlined(p, oval(0, 0, 26, 15), feet));
    }

    private static void head(Picture p, Color fur) {
        outlined(p, HEAD, fur);
        p.fill(rim(HEAD, 0, 6), rgba(0xB06A50, 30));
        cheeks(p, 60);
    }

    private static void cheeks(Picture p, double apart) {
        pair(p, apart, 26, 0, () -> p.fill(oval(0, 0, 14, 10), rgba(0xFF7E96, 130)));
    }

    private static void roundEars(Picture p, double x, double y, Color outside, Color inside) {
        pair(p, x, y, 0, () -> {
            outlined(p, circle(0, 0, 27), outside);
            p.fill(circle(0, 0, 15), inside);
        });
    }

    private static void nose(Picture p, Color color) {
        p.fill(path("M -10 15 Q 0 10 10 15 Q 10 24 0 27 Q -10 24 -10 15 Z"), color);
    }

    private static void shutEyes(Picture p, int bend) {
        pair(p, 36, -1, 0, () -> p.stroke(path("M -11 0 Q 0 " + bend + " 11 0"), 5, rgb(0x35222A)));
    }

    private static void mouth(Picture p, Shape opening) {
        p.stroke(opening, 5, LINE);
        p.fill(opening, rgb(0x9B3A4A));
        p.fill(common(opening, circle(0, 57, 13)), rgb(0xFF8FA3));
    }

    /** Draws something on the right, and again on the left leaning the other way. */
    private static void pair(Picture p, double x, double y, double lean, Runnable drawing) {
        p.at(x, y, lean, 1, drawing);
        p.at(-x, y, -lean, 1, drawing);
    }
}
