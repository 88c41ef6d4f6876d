package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Color;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.geom.Path2D;

/** Two rows of islands that repeat sideways. */
final class Islands {
    private Islands() {}

    /** Hazy peaks that stand on the bottom edge. */
    static Picture far() {
        Picture p = new Picture(1024, 150);
        int[][] behind = {{40, 70, 96}, {150, 62, 138}, {250, 80, 74}, {470, 56, 62}, {850, 70, 88}, {940, 56, 122}};
        int[][] before = {{95, 64, 66}, {205, 52, 92}, {320, 70, 38}, {530, 70, 30}, {790, 64, 40}, {995, 70, 58}};
        p.tiled(() -> peaks(p, behind, down(10, 150, rgb(0xE685A0), rgb(0xFDBC98))));
        p.tiled(() -> peaks(p, before, down(50, 150, rgb(0xD375A0), rgb(0xF5A698))));
        return p;
    }

    /** Low islands with palms, 24 units above the bottom edge, and their reflections. */
    static Picture near() {
        Picture p = new Picture(1024, 160);
        Color land = rgb(0x94579F);
        p.tiled(() -> {
            for (int[] island : new int[][] {{130, 130, 34}, {520, 70, 18}, {800, 110, 28}}) {
                p.at(island[0], 136, 0, 1, () -> {
                    for (int ripple = 0; ripple < 4; ripple++) {
                        double half = island[1] * (0.95 - ripple * 0.2);
                        p.fill(
                                box(-half + ripple % 2 * 12, 1 + ripple * 5.5, 2 * half, 3.4, 1.7),
                                rgba(0x94579F, 130 - ripple * 26));
                    }
                    Paint paint = down(-island[2], 0, land, rgb(0xA9629F));
                    p.fill(peak(0, 0, island[1], island[2] * 0.5), paint);
                    p.fill(peak(-island[1] * 0.2, 0, island[1] * 0.55, island[2]), paint);
                });
            }
            double[][] palms = {
                {92, 108, -14, 0.9},
                {122, 110, 4, 1.15},
                {176, 124, 14, 0.75},
                {508, 121, 0, 0.8},
                {766, 112, -16, 0.8},
                {792, 114, 6, 1.05}
            };
            for (double[] palm : palms) {
                p.at(palm[0], palm[1], palm[2], palm[3], () -> palm(p, land));
            }
        });
        return p;
    }

    /** Takes the centre, half width and height of each peak. */
    private static void peaks(Picture p, int[][] peaks, Paint paint) {
        for (int[] peak : peaks) {
            p.fill(peak(peak[0], 150, peak[1], peak[2]), paint);
        }
    }

    static Shape peak(double x, double base, double half, double height) {
        Path2D peak = new Path2D.Double();
        peak.moveTo(x - half, base);
        peak.curveTo(
                x - half * 0.5, base - height * 0.25, x - half * 0.55, base - height, x - half * 0.08, base - height);
        peak.curveTo(
                x + half * 0.3,
                base - height,
                x + half * 0.3,
                base - height * 0.68,
                x + half * 0.48,
                base - height * 0.58);
        peak.curveTo(x + half * 0.7, base - height * 0.48, x + half * 0.7, base - height * 0.12, x + half, base);
        return peak;
    }

    static void palm(Picture p, Paint paint) {
        palm(p, paint, paint);
    }

    static void palm(Picture p, Paint trunk, Paint fronds) {
        p.fill(path("M -3 2 Q -2 -32 7 -56 L 10 -55 Q 3 -30 4 2 Z"), trunk);
        Shape rightFrond = path("M 0 0 Q 17 -15 33 5 Q 16 -4 0 2 Z");
        Shape leftFrond = path("M 0 0 Q -17 -15 -33 5 Q -16 -4 0 2 Z");
        for (int degrees : new int[] {-44, -6, 32}) {
            p.at(8.5, -56, degrees, 0.95, () -> p.fill(rightFrond, fronds));
            p.at(8.5, -56, -degrees, 0.95, () -> p.fill(leftFrond, fronds));
        }
    }
}
