package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.down;
import static dev.copra.samples.art.Paints.rgb;
import static dev.copra.samples.art.Paints.rgba;
import static dev.copra.samples.art.PicnicInk.LINE;
import static dev.copra.samples.art.PicnicInk.outlined;
import static dev.copra.samples.art.Shapes.box;
import static dev.copra.samples.art.Shapes.circle;
import static dev.copra.samples.art.Shapes.common;
import static dev.copra.samples.art.Shapes.joined;
import static dev.copra.samples.art.Shapes.moved;
import static dev.copra.samples.art.Shapes.oval;
import static dev.copra.samples.art.Shapes.path;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;

/** The counting game's toys, tableware and scenery. */
final class PicnicProps {
    private static final int[] BALLOONS = {0xFF7387, 0xFFC93C, 0x56B8FA, 0xB78CF5, 0xFF9C4A};

    private PicnicProps() {}

    static void addLarge(SheetPacker sheet) {
        sheet.add("tree", 220, 290, PicnicProps::tree);
        sheet.add("sun", 220, 220, PicnicProps::sun);
        for (int i = 0; i < BALLOONS.length; i++) {
            Color color = rgb(BALLOONS[i]);
            sheet.add("balloon_" + (i + 1), 136, 220, p -> balloon(p, color));
        }
        sheet.add("plate", 216, 216, p -> {
            outlined(p, circle(0, 0, 102), rgb(0xBFE6FF));
            p.fill(circle(0, 0, 91), Color.WHITE);
        });
        sheet.add("play", 200, 200, p -> {
            outlined(p, circle(0, 0, 94), Color.WHITE);
            p.fill(circle(0, 0, 84), down(-84, 84, rgb(0x74DB6B), rgb(0x2FAE5B)));
            Shape arrow = path("M -20 -36 L 40 0 L -20 36 Z");
            p.fill(joined(arrow, Picture.thicken(arrow, 20)), Color.WHITE);
        });
        sheet.add(
                "cloud",
                240,
                110,
                p -> p.fill(
                        joined(box(-116, -4, 232, 56, 28), circle(-44, -4, 40), circle(18, -8, 45), circle(64, 10, 30)),
                        down(-20, 52, Color.WHITE, rgb(0xEAF7FF))));
        sheet.add(
                "bubble",
                130,
                130,
                p -> outlined(p, joined(circle(2, -2, 56), path("M -44 20 L -58 56 L -18 46 Z")), Color.WHITE));
        sheet.add("hand", 110, 130, PicnicProps::hand);
    }

    static void addSmall(SheetPacker sheet) {
        sheet.add("mat", 120, 120, p -> {
            p.fill(circle(0, 0, 58), rgb(0xFFFBF0));
            float dash = (float) (Math.PI * 2 * 57 / 32);
            var dashed = new BasicStroke(3, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, new float[] {dash}, 0);
            p.fill(dashed.createStrokedShape(circle(0, 0, 57)), rgb(0xC9965C));
        });
        sheet.add("tray", 100, 100, p -> {
            outlined(p, box(-45, -45, 90, 90, 34), rgb(0xE8B06E));
            p.fill(box(-38, -38, 76, 74, 28), rgb(0xFBDDA6));
        });
        sheet.add("star", 100, 100, p -> {
            outlined(p, star(), down(-40, 40, rgb(0xFFEE7A), rgb(0xFFBE2E)));
            p.fill(circle(-10, 0, 3.6), LINE);
            p.fill(circle(10, 0, 3.6), LINE);
            p.stroke(path("M -6 10 Q 0 16 6 10"), 3, LINE);
        });
        sheet.add("no-star", 100, 100, p -> p.fill(star(), rgba(0xFFFFFF, 170)));
        sheet.add("gear", 64, 64, PicnicProps::gear);
        sheet.add("dot", 60, 60, p -> p.fill(circle(0, 0, 26), rgb(0xF2705F)));
        int[] petals = {0xFFFFFF, 0xFFB3C8, 0xD4BCFF};
        for (int i = 0; i < petals.length; i++) {
            Color color = rgb(petals[i]);
            sheet.add("flower_" + (i + 1), 50, 70, p -> flower(p, color));
        }
    }

    /** Stretched across the screen. Its foot has the colour with which the game's lawn begins. */
    static Picture hills() {
        Picture p = new Picture(1024, 170);
        p.fill(
                path("M 0 60 C 120 -10 240 0 380 70 C 520 120 640 -10 820 14 Q 940 30 1024 70 L 1024 170 L 0 170 Z"),
                rgb(0xBDEBC8));
        p.fill(path("M 0 110 C 160 130 260 60 460 70 C 680 80 800 140 1024 84 L 1024 170 L 0 170 Z"), rgb(0xA5E29B));
        p.fill(path("M 0 140 C 300 100 700 120 1024 144 L 1024 170 L 0 170 Z"), rgb(0xB4E57E));
        return p;
    }

    static Picture blanket() {
        Picture p = new Picture(1000, 250);
        Shape cloth = path(
                "M 66 4 L 934 4 Q 958 4 962 28 L 994 212 Q 998 238 970 238 L 30 238 Q 2 238 6 212 L 38 28 Q 42 4 66 4 Z");
        Color check = rgba(0xFF8E8E, 56);
        p.fill(moved(cloth, 0, 9), rgba(0x3C8A3C, 70));
        p.fill(cloth, rgb(0xFFFAF2));
        for (int column = -8; column <= 8; column += 2) {
            double top = 500 + (column - 0.5) * 56;
            double bottom = 500 + (column - 0.5) * 61;
            String stripe = "M " + top + " 0 L " + (top + 56) + " 0 L " + (bottom + 61) + " 250 L " + bottom + " 250 Z";
            p.fill(common(cloth, path(stripe)), check);
        }
        for (int y = 4; y < 238; y += 94) {
            p.fill(common(cloth, box(0, y, 1000, 47, 0)), check);
        }
        p.stroke(cloth, 5, rgb(0xF79A9A));
        return p;
    }

    private static void tree(Picture p) {
        p.fill(path("M -12 20 L 12 20 L 18 138 Q 0 146 -18 138 Z"), rgb(0xC29468));
        p.fill(
                joined(circle(0, -76, 64), circle(-52, -20, 54), circle(52, -20, 54), circle(0, 0, 56)),
                down(-140, 56, rgb(0x98DE86), rgb(0x62BE77)));
        int[][] blossoms = {{-22, -92}, {30, -66}, {-62, -26}, {-6, -18}, {62, -8}, {18, 26}};
        for (int[] blossom : blossoms) {
            p.fill(circle(blossom[0], blossom[1], 7), rgb(0xFFE9F0));
        }
    }

    private static void sun(Picture p) {
        for (int degrees = 0; degrees < 360; degrees += 30) {
            p.at(0, 0, degrees, 1, () -> p.stroke(path("M 0 -80 L 0 -99"), 13, rgb(0xFFE680)));
        }
        p.fill(circle(0, 0, 64), down(-64, 64, rgb(0xFFF09A), rgb(0xFFD750)));
        p.stroke(path("M -32 -4 Q -23 -16 -14 -4 M 14 -4 Q 23 -16 32 -4 M -15 16 Q 0 32 15 16"), 5, rgb(0xD98F2B));
        p.fill(oval(-38, 16, 10, 7), rgba(0xFF9470, 130));
        p.fill(oval(38, 16, 10, 7), rgba(0xFF9470, 130));
    }

    private static void balloon(Picture p, Color color) {
        p.stroke(path("M 0 46 C -14 66 14 84 0 106"), 3.5, LINE);
        outlined(p, path("M 0 32 L 9 50 L -9 50 Z"), color);
        outlined(p, path("M 0 -104 C 84 -104 76 14 0 38 C -76 14 -84 -104 0 -104 Z"), color);
        p.stroke(path("M -44 -56 Q -41 -78 -22 -87"), 9, rgba(0xFFFFFF, 170));
    }

    /** It points up, and the tip of its finger is 40 from the left and 6 from the top. */
    private static void hand(Picture p) {
        Shape thumb = Picture.thicken(path("M -38 10 L -14 38"), 22);
        outlined(
                p,
                joined(
                        box(-27, -59, 24, 90, 12),
                        box(-5, -18, 20, 44, 10),
                        box(13, -13, 19, 44, 9.5),
                        box(30, -6, 18, 44, 9),
                        box(-27, 4, 75, 54, 26),
                        thumb),
                Color.WHITE);
        p.stroke(path("M -3 -10 L -3 8 M 14 -7 L 14 9 M 31 -1 L 31 12"), 3.5, LINE);
    }

    private static void gear(Picture p) {
        p.fill(circle(0, 0, 30), Color.WHITE);
        for (int degrees = 0; degrees < 180; degrees += 45) {
            p.at(0, 0, degrees, 1, () -> p.fill(box(-4, -19, 8, 38, 2.5), rgb(0x7FA6C4)));
        }
        p.fill(circle(0, 0, 14), rgb(0x7FA6C4));
        p.fill(circle(0, 0, 6.5), Color.WHITE);
    }

    private static void flower(Picture p, Color petal) {
        p.stroke(path("M 0 -8 L 0 32 M 0 26 Q 8 24 12 15"), 4, rgb(0x4FA84F));
        for (int degrees = 0; degrees < 360; degrees += 72) {
            p.at(0, -10, degrees, 1, () -> p.fill(circle(0, -12, 9), petal));
        }
        p.fill(circle(0, -10, 7), rgb(0xFFC93C));
    }

    private static Shape star() {
        Path2D points = new Path2D.Double();
        points.moveTo(0, -35);
        for (int i = 1; i < 10; i++) {
            double radius = i % 2 == 0 ? 38 : 20;
            points.lineTo(radius * Math.sin(i * Math.PI / 5), 3 - radius * Math.cos(i * Math.PI / 5));
        }
        points.closePath();
        return joined(points, Picture.thicken(points, 12));
    }
}
