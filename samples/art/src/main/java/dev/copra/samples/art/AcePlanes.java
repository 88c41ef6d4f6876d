package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Color;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.geom.AffineTransform;

/** The aircraft of Coral Ace, seen from above with their noses up. */
final class AcePlanes {
    private static final Color GLASS = rgb(0x8FE9FF);
    private static final Color STEEL = rgb(0x6B6591);
    private static final Color DARK_STEEL = rgb(0x433C6B);

    private AcePlanes() {}

    static void addAll(SheetPacker sheet) {
        sheet.add("boss", 400, 240, AcePlanes::boss);
        sheet.add("bomber", 170, 130, AcePlanes::bomber);
        sheet.add("player", 90, 84, AcePlanes::player);
        sheet.add("fighter", 88, 80, AcePlanes::fighter);
        sheet.add("scout", 64, 64, AcePlanes::scout);
    }

    static void player(Picture p) {
        p.inked(mirrored("M 0 22 L 15 27 Q 20 34 13 35 L 0 33 Z"), CORAL);
        Shape wings = mirrored("M 0 -17 L 33 -13 Q 42 -11 41 -3 Q 40 3 32 4 L 0 8 Z");
        p.inked(wings, down(-17, 8, Color.WHITE, rgb(0xFFE2B8)));
        p.fill(common(wings, mirrored("M 31 -20 L 50 -20 L 50 10 L 31 10 Z")), CORAL);
        p.fill(common(wings, mirrored("M 24 -20 L 28 -20 L 28 10 L 24 10 Z")), ORANGE);
        p.inked(mirrored("M 0 -32 Q 10 -32 10 -16 Q 10 10 3 34 L 0 37 Z"), rounded(10, rgb(0xFF8F8A), rgb(0xD93A5C)));
        p.stroke(path("M 0 22 L 0 34"), 2.4, CREAM);
        canopy(p, 0, -4, 5.4, 10, GLASS);
        propeller(p, 0, -35, 18);
    }

    private static void scout(Picture p) {
        Shape wings = mirrored("M 0 -14 L 27 12 L 27 22 L 9 15 L 0 20 Z");
        p.inked(wings, down(-14, 22, rgb(0xB58CFF), rgb(0x7A4FD6)));
        p.fill(common(wings, mirrored("M 20 -20 L 40 -20 L 40 30 L 20 30 Z")), GOLD);
        p.inked(mirrored("M 0 -28 Q 8 -16 7 4 L 4 23 L 0 25 Z"), rounded(7, rgb(0x9C95C4), DARK_STEEL));
        canopy(p, 0, -6, 3.6, 7, ORANGE);
    }

    private static void fighter(Picture p) {
        p.inked(box(-20, 26, 40, 8, 3), rgb(0xE07A2F));
        Shape wings = mirrored("M 0 -14 L 38 -8 Q 42 -2 38 4 L 0 9 Z");
        p.inked(wings, down(-14, 9, GOLD, ORANGE));
        p.fill(common(wings, mirrored("M 29 -20 L 34 -20 L 34 20 L 29 20 Z")), INK);
        for (int side = -1; side <= 1; side += 2) {
            p.at(side * 18, 0, 0, 1, () -> {
                p.inked(mirrored("M 0 -24 Q 6 -24 6 -12 L 2.5 35 L 0 37 Z"), rounded(6, rgb(0x9C95C4), DARK_STEEL));
                propeller(p, 0, -27, 12);
            });
        }
        p.inked(oval(0, -8, 7.5, 24), rounded(8, rgb(0x9C95C4), DARK_STEEL));
        canopy(p, 0, -10, 4, 8, CORAL);
    }

    private static void bomber(Picture p) {
        Paint skin = down(-26, 56, rgb(0x9AA3C9), rgb(0x5C6294));
        p.inked(mirrored("M 0 38 L 30 45 Q 35 54 28 56 L 0 54 Z"), skin);
        Shape wings = mirrored("M 0 -26 L 74 -10 Q 83 -6 80 3 Q 78 8 72 8 L 0 13 Z");
        p.inked(wings, skin);
        p.fill(common(wings, mirrored("M 58 -30 L 68 -30 L 68 20 L 58 20 Z")), GOLD);
        p.stroke(mirrored("M 14 5 L 54 3"), 1.2, DARK_STEEL);
        engine(p, -36, -14, 1);
        engine(p, 36, -14, 1);
        p.inked(mirrored("M 0 -60 Q 15 -58 15 -26 Q 15 20 5 56 L 0 60 Z"), rounded(15, rgb(0xB4BADB), DARK_STEEL));
        p.stroke(path("M 0 36 L 0 56"), 3, GOLD);
        canopy(p, 0, -40, 7.5, 10, ORANGE);
        turret(p, 0, 2, 1);
    }

    private static void boss(Picture p) {
        for (int side = -1; side <= 1; side += 2) {
            p.at(side * 62, 0, 0, 1, () -> {
                p.inked(mirrored("M 0 78 L 30 92 L 30 106 L 0 102 Z"), down(78, 106, CORAL, rgb(0xB02F5B)));
                p.inked(mirrored("M 0 0 L 13 0 L 6 108 L 0 113 Z"), rounded(13, STEEL, DARK_STEEL));
            });
        }
        Shape wings = mirrored("M 0 -74 L 70 -54 L 182 4 Q 198 14 194 44 L 150 38 L 104 52 L 40 46 L 0 70 Z");
        p.inked(wings, down(-70, 60, rgb(0x8A84B5), rgb(0x4A4277)));
        p.fill(common(wings, mirrored("M 162 -60 L 210 -60 L 210 60 L 162 60 Z")), down(0, 44, CORAL, rgb(0xB02F5B)));
        p.fill(common(wings, mirrored("M 148 -60 L 156 -60 L 156 60 L 148 60 Z")), GOLD);
        p.fill(rim(wings, 0, -5), rgba(0xFFFFFF, 70));
        p.stroke(mirrored("M 40 32 L 102 37 L 144 26 M 84 -40 L 84 35"), 1.6, DARK_STEEL);
        for (int side = -1; side <= 1; side += 2) {
            engine(p, side * 62, -46, 1.35);
            engine(p, side * 128, -16, 1.15);
            turret(p, side * 100, 14, 1.3);
        }
        Shape hull = mirrored("M 0 -114 Q 26 -108 34 -50 L 36 30 Q 30 70 0 92 Z");
        p.inked(hull, rounded(36, rgb(0xA6A0CF), DARK_STEEL));
        p.fill(common(hull, mirrored("M 0 44 L 40 24 L 40 34 L 0 54 Z M 0 62 L 40 42 L 40 52 L 0 72 Z")), GOLD);
        canopy(p, 0, -76, 13, 19, ORANGE);
        p.inked(circle(0, -6, 25), DARK_STEEL);
        p.inked(circle(0, -6, 17), glow(0, -6, 18, Color.WHITE, rgb(0xFF8AC4), rgb(0xE0266E)));
    }

    private static void engine(Picture p, double x, double y, double scale) {
        p.at(x, y, 0, scale, () -> {
            p.inked(mirrored("M 0 -22 Q 9 -22 9 -10 Q 9 12 0 20 Z"), rounded(9, rgb(0xB4BADB), DARK_STEEL));
            p.fill(box(-8.5, -14, 17, 4, 0), CORAL);
            propeller(p, 0, -25, 17);
        });
    }

    private static void turret(Picture p, double x, double y, double scale) {
        p.at(x, y, 0, scale, () -> {
            p.inked(box(-2, -18, 4, 16, 1), rgb(0xD5D8EE));
            p.inked(circle(0, 0, 8), down(-8, 8, CORAL, rgb(0xB02F5B)));
            p.fill(oval(-2.5, -3, 2.4, 1.8), rgba(0xFFFFFF, 170));
        });
    }

    private static void canopy(Picture p, double x, double y, double width, double length, Color color) {
        p.inked(oval(x, y, width, length), down(y - length, y + length, color, color.darker()));
        p.fill(oval(x - width / 3, y - length / 3, width / 4, length / 3), rgba(0xFFFFFF, 210));
    }

    /** A propeller at speed is a blur, so it needs no animation. */
    private static void propeller(Picture p, double x, double y, double radius) {
        p.fill(oval(x, y, radius, 2.6), rgba(0xFFFFFF, 120));
        p.fill(oval(x, y, radius * 0.7, 1.2), rgba(0xFFFFFF, 170));
        p.inked(oval(x, y, 2.2, 3), GOLD);
    }

    /** Shades a body that lies along the y axis. */
    private static Paint rounded(double radius, Color light, Color dark) {
        return across(-radius, radius, dark, light, light, dark);
    }

    /** Returns the right half of something, as a path, with its mirror image. */
    private static Shape mirrored(String rightHalf) {
        var both = path(rightHalf);
        Shape left = AffineTransform.getScaleInstance(-1, 1).createTransformedShape(both);
        if (rightHalf.endsWith("Z")) {
            return joined(both, left);
        }
        both.append(left, false);
        return both;
    }
}
