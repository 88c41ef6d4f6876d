package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Color;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.List;

/** The platformer's characters and pick-ups. Each is drawn facing right, with its feet at the origin. */
final class TrailCast {
    private static final Color HUSK = rgb(0xA9653B);

    enum Face {
        AWAKE,
        BLINKING,
        DAZED,
        GLAD
    }

    private TrailCast() {}

    static void standing(Picture p, double phase, Face face) {
        double breath = Math.sin(2 * Math.PI * phase);
        foot(p, -8, -4, 0);
        foot(p, 9, -4, 0);
        p.at(0, -23 + breath, 0, 1, () -> coconut(p, breath * 5, 20, face));
    }

    static void running(Picture p, double phase) {
        double swing = Math.cos(2 * Math.PI * phase);
        double lift = Math.sin(2 * Math.PI * phase);
        foot(p, -11 * swing, -4 - 6 * Math.max(0, lift), 25 * swing);
        p.at(
                1,
                -23 - 3 * Math.abs(lift),
                8,
                1,
                () -> coconut(p, -22 + 8 * Math.abs(swing), 30 + 45 * swing, Face.AWAKE));
        foot(p, 11 * swing, -4 - 6 * Math.max(0, -lift), -25 * swing);
    }

    static void airborne(Picture p, boolean rising, Face face) {
        foot(p, -10, rising ? -6 : -8, rising ? 50 : 20);
        p.at(0, -25, rising ? -6 : 6, 1, () -> coconut(p, rising ? -28 : 12, rising ? 50 : 130, face));
        foot(p, 11, rising ? -9 : -6, -30);
    }

    static void crab(Picture p, double phase) {
        Paint shell = down(-30, -6, rgb(0xFF8A70), rgb(0xE23F55));
        for (int side : new int[] {-1, 1}) {
            double step = Math.sin(2 * Math.PI * phase) * side;
            for (int leg = 0; leg < 2; leg++) {
                p.at(
                        side * (9 + leg * 8),
                        -8 - 1.5 * step * (1 - 2 * leg),
                        -side * (15 + leg * 20),
                        1,
                        () -> p.inked(oval(0, 0, 2, 5), rgb(0xD03A55)));
            }
            p.at(
                    side * 22,
                    -24 + 2 * step,
                    side * 20,
                    1,
                    () -> p.inked(path("M 0 7 C -9 5 -7 -7 -2 -8 L 0 -1 L 3 -8 C 8 -5 8 6 0 7 Z"), rgb(0xFF7A68)));
        }
        Shape body = path("M -19 -13 C -19 -31 19 -31 19 -13 C 19 -4 -19 -4 -19 -13 Z");
        p.inked(body, shell);
        p.fill(rim(body, 0, 4), rgba(0xFFE0C0, 130));
        eye(p, -5, -29);
        eye(p, 7, -29);
        p.stroke(path("M -9 -36 L -2 -33.5 M 11 -36 L 4 -33.5 M -3 -16 Q 1 -19 5 -16"), 1.9, INK);
    }

    static void wasp(Picture p, double phase) {
        double beat = 28 * Math.sin(2 * Math.PI * phase);
        p.at(0, -29, 8 + beat, 1, () -> p.inked(oval(0, -10, 5, 10), rgb(0xCDEBFA)));
        p.inked(path("M -15 -22 L -26 -16 L -14 -14 Z"), CREAM);
        Shape body = oval(0, -19, 18, 13.5);
        p.inked(body, down(-32, -6, rgb(0xFFE873), ORANGE));
        p.fill(
                common(
                        body,
                        path(
                                "M -14 -34 Q -18 -19 -13 -4 L -8 -4 Q -13 -19 -9 -34 Z M -3 -34 Q -7 -19 -2 -4 L 3 -4 Q -2 -19 2 -34 Z")),
                INK);
        p.at(-4, -29, -35 + beat, 1, () -> p.inked(oval(0, -11, 5.5, 11), Color.WHITE));
        eye(p, 10, -21);
        p.stroke(path("M 5 -28 L 14 -25 M 12 -30 Q 15 -38 21 -37"), 1.9, INK);
    }

    static void puffer(Picture p, double phase) {
        double puff = Math.sin(2 * Math.PI * phase);
        for (int spine = 0; spine < 12; spine++) {
            p.at(0, -25, spine * 30 + 15, 1 + 0.05 * puff, () -> p.inked(path("M -3 -14 L 0 -22 L 3 -14 Z"), CREAM));
        }
        p.at(-15, -25, 14 * puff, 1, () -> p.inked(path("M 0 0 L -12 -7 Q -9 0 -12 7 Z"), CORAL));
        Shape body = circle(0, -25, 16);
        p.inked(body, down(-41, -15, rgb(0xE08CF0), rgb(0x9A55D0)));
        p.fill(common(body, oval(3, -11, 17, 11)), rgb(0xFFE6EE));
        p.inked(oval(15, -21, 2.6, 2.6), CORAL);
        eye(p, 6, -29);
    }

    static void coin(Picture p, double phase) {
        double width = 2.5 + 9.5 * Math.abs(Math.cos(Math.PI * phase));
        Shape disc = oval(0, -24, width, 12);
        p.inked(disc, down(-36, -12, rgb(0xFFF2A0), GOLD, ORANGE));
        p.stroke(oval(0, -24, width * 0.58, 7), 1.6, rgba(0xD9702A, 190));
        p.fill(rim(disc, -1.5, -1.5), rgba(0xFFFFFF, 190));
    }

    static void star(Picture p, boolean won) {
        Path2D star = path("M 0 -43");
        for (int point = 1; point < 10; point++) {
            double radius = point % 2 == 0 ? 18 : 9;
            star.lineTo(radius * Math.sin(point * Math.PI / 5), -25 - radius * Math.cos(point * Math.PI / 5));
        }
        star.closePath();
        Paint paint = won ? down(-44, -8, rgb(0xFFFBC8), GOLD, ORANGE) : rgb(0x75659F);
        p.stroke(star, 8, INK);
        p.stroke(star, 4, paint);
        p.fill(star, paint);
        if (won) {
            p.fill(oval(-4, -25, 1.6, 2.8), INK);
            p.fill(oval(4, -25, 1.6, 2.8), INK);
        }
    }

    /** A mushroom, whose cap is pressed down by {@code sink}. */
    static void spring(Picture p, double sink) {
        p.inked(box(-7, -18 + sink, 14, 20 - sink, 4), CREAM);
        p.at(0, sink, 0, 1, () -> {
            Shape cap = path("M -23 -16 C -22 -38 22 -38 23 -16 Q 0 -10 -23 -16 Z");
            p.inked(cap, down(-32, -12, rgb(0xFF8FC0), rgb(0xD9459A)));
            for (Shape spot : List.of(oval(-12, -22, 4, 3), oval(1, -27, 5, 3.4), oval(13, -21, 3.6, 2.8))) {
                p.fill(spot, CREAM);
            }
        });
    }

    static void flag(Picture p, double phase, boolean raised) {
        p.inked(box(-2, -55, 4, 57, 2), CREAM);
        p.inked(circle(0, -57, 3.4), GOLD);
        Path2D cloth = path("M 3 -52");
        double wave = 5 * Math.sin(2 * Math.PI * phase);
        cloth.curveTo(12, -52 + wave, 18, -48 - wave, 28, -43 + wave / 2);
        cloth.curveTo(18, -38 - wave, 12, -34 + wave, 3, -34);
        cloth.closePath();
        p.inked(raised ? cloth : path("M 3 -30 Q 14 -24 13 -8 Q 8 -13 3 -13 Z"), raised ? CORAL : rgb(0xB5A9D0));
    }

    private static void coconut(Picture p, double leafLean, double armAngle, Face face) {
        Shape leaf = path("M 0 0 C 1 -8 9 -12 17 -10 C 15 -2 8 2 0 0 Z");
        for (int degrees : new int[] {-108, 6, -50}) {
            p.at(0, -16, degrees + leafLean, 0.85, () -> p.inked(leaf, across(0, 17, DARK_LEAF, LEAF, rgb(0xA6EE8F))));
        }
        p.at(15, 3, -armAngle, 1, () -> p.inked(oval(0, 4, 3, 5.5), HUSK));
        Shape shell = oval(0, 0, 18, 17.5);
        p.inked(shell, down(-17, 17, rgb(0xC98450), rgb(0x8D4F31)));
        p.stroke(path("M -12 -8 L -10 -11 M -7 -12 L -5 -14"), 1.3, rgba(0xFFE0B0, 150));
        p.fill(oval(4, 2, 12.5, 11), down(-9, 13, Color.WHITE, rgb(0xFFEBCB)));
        for (int x : new int[] {0, 10}) {
            switch (face) {
                case AWAKE -> {
                    p.fill(oval(x, 0, 2.2, 3.1), INK);
                    p.fill(circle(x + 0.7, -1.2, 0.9), Color.WHITE);
                }
                case BLINKING -> p.stroke(moved(path("M -2 0 Q 0 2 2 0"), x, 0), 1.5, INK);
                case GLAD -> p.stroke(moved(path("M -2 1 Q 0 -3 2 1"), x, 0), 1.5, INK);
                case DAZED -> p.stroke(moved(path("M -2 -2 L 2 2 M 2 -2 L -2 2"), x, 0), 1.5, INK);
            }
            p.fill(oval(x * 1.6 - 3.4, 5, 2.2, 1.5), rgba(0xF4586B, 130));
        }
        p.fill(face == Face.DAZED ? circle(5, 7, 2) : path("M 2 5 Q 5 6 8 5 C 8 10.5 2 10.5 2 5 Z"), INK);
        p.at(-15, 3, armAngle, 1, () -> p.inked(oval(0, 4, 3, 5.5), HUSK));
    }

    private static void foot(Picture p, double x, double y, double degrees) {
        p.at(x, y, degrees, 1, () -> p.inked(oval(0, 0, 6, 3), ORANGE));
    }

    private static void eye(Picture p, double x, double y) {
        p.inked(circle(x, y, 4.2), Color.WHITE);
        p.fill(circle(x + 1.2, y + 0.4, 2.3), INK);
    }
}
