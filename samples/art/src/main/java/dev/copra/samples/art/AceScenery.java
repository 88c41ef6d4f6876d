package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.Random;

/** The sea, islands and clouds of Coral Ace, seen from above. */
final class AceScenery {
    private static final int TILE = 360;

    private AceScenery() {}

    /** Ripples on clear water, which repeat both ways. */
    static Picture ripples() {
        Picture p = new Picture(TILE, TILE);
        for (int row = -1; row <= 1; row++) {
            p.at(0, row * TILE, 0, 1, () -> p.tiled(() -> scatterRipples(p)));
        }
        return p;
    }

    static void addAll(SheetPacker sheet) {
        for (int island = 1; island <= 3; island++) {
            int seed = island;
            sheet.add("island_" + island, 336, 336, p -> island(p, seed));
        }
        for (int cloud = 1; cloud <= 2; cloud++) {
            int seed = cloud;
            sheet.add("cloud_" + cloud, 300, 200, p -> cloud(p, seed));
        }
    }

    private static void scatterRipples(Picture p) {
        Random random = new Random(8);
        for (int i = 0; i < 9; i++) {
            double x = random.nextInt(TILE);
            double y = random.nextInt(TILE);
            p.fill(circle(x, y, 110), glow(x, y, 110, rgba(0x0B3C8A, 38), rgba(0x0B3C8A, 0)));
        }
        for (int i = 0; i < 25; i++) {
            int column = i % 5;
            int row = i / 5;
            double x = column * 72 + row % 2 * 36 + random.nextInt(40);
            double y = row * 72 + random.nextInt(56);
            Color foam = rgba(0xBFF4FF, 30 + random.nextInt(44));
            p.at(
                    x,
                    y,
                    0,
                    random.nextDouble(0.6, 1.2),
                    () -> p.stroke(path("M -16 0 Q -7 5 0 -2 Q 7 5 16 0"), 2.4, foam));
        }
    }

    private static void island(Picture p, int seed) {
        for (int step = 0; step < 12; step++) {
            p.fill(blob(seed, 126 - step * 3), rgba(0x4FE3D2, 12 + 3 * step));
        }
        Random random = new Random(seed * 77L);
        for (int reef = 0; reef < 26; reef++) {
            double radius = random.nextDouble(2, 6);
            double angle = random.nextDouble(2 * Math.PI);
            double reach = coast(seed, angle) * random.nextDouble(94, 112);
            p.fill(circle(reach * Math.cos(angle), reach * Math.sin(angle), radius), rgba(0x14809E, 60));
        }
        p.stroke(blob(seed, 90), 1.6, rgba(0xFFFFFF, 90));
        p.fill(blob(seed, 83), rgba(0xFFFFFF, 220));
        p.fill(blob(seed, 80), rgb(0xE9CD96));
        p.fill(blob(seed, 75), rgb(0xFBE7B4));
        p.fill(moved(blob(seed, 58), 2, 3), rgb(0x2F9A76));
        p.fill(blob(seed, 57), rgb(0x62C985));
        p.fill(moved(blob(seed + 5, 32), 3, 4), rgb(0x41AE7C));
        p.fill(blob(seed + 5, 31), rgb(0x8BDB8C));
        for (int tree = 0; tree < 11; tree++) {
            double angle = tree * 0.57 + random.nextDouble(0.3);
            double reach = coast(seed, angle) * random.nextDouble(36, 62);
            double turn = random.nextInt(60);
            double size = random.nextDouble(0.7, 1.1);
            double x = reach * Math.cos(angle);
            double y = reach * Math.sin(angle);
            p.at(x + 4, y + 5, turn, size, () -> palm(p, rgba(0x12504F, 70), rgba(0x12504F, 70)));
            p.at(x, y, turn, size, () -> palm(p, DARK_LEAF, rgb(0x2EA873)));
        }
    }

    private static void palm(Picture p, Color dark, Color light) {
        for (int frond = 0; frond < 7; frond++) {
            Color color = frond % 2 == 0 ? dark : light;
            p.at(0, 0, frond * 360.0 / 7, 1, () -> p.fill(path("M 0 0 Q -7 -10 1 -16 Q 5 -8 0 0 Z"), color));
        }
    }

    private static void cloud(Picture p, int seed) {
        Random random = new Random(seed * 31L);
        Shape cloud = oval(0, 0, 96, 44);
        for (int puff = 0; puff < 11; puff++) {
            double angle = puff * 2 * Math.PI / 11;
            cloud = joined(cloud, circle(92 * Math.cos(angle), 40 * Math.sin(angle), random.nextDouble(24, 48)));
        }
        Shape top = cloud;
        p.fill(cloud, rgb(0xEDF6FF));
        p.fill(rim(cloud, 7, 12), rgb(0xC9E2F8));
        p.at(-10, -10, 180, 0.62, () -> p.fill(top, Color.WHITE));
    }

    private static Shape blob(int seed, double radius) {
        Path2D outline = new Path2D.Double();
        outline.moveTo(coast(seed, 0) * radius, 0);
        for (int degrees = 2; degrees < 360; degrees += 2) {
            double angle = Math.toRadians(degrees);
            double reach = coast(seed, angle) * radius;
            outline.lineTo(reach * Math.cos(angle), reach * Math.sin(angle));
        }
        outline.closePath();
        return outline;
    }

    /** How far the coast is in a direction, as a multiple of the island's radius. */
    private static double coast(int seed, double angle) {
        return 1
                + 0.16 * Math.sin(2 * angle + seed * 2.1)
                + 0.11 * Math.sin(3 * angle + seed * 4.7)
                + 0.05 * Math.sin(5 * angle + seed);
    }
}
