package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.geom.Path2D;
import java.util.Random;

final class Sea {
    private static final int WAVE_LENGTH = 128;

    private Sea() {}

    /** The sun's path on the water. */
    static Picture glitter() {
        Picture p = new Picture(240, 90);
        Random random = new Random(11);
        for (int row = 0; row < 12; row++) {
            double half = 62 - row * 2.6 + random.nextInt(22);
            double x = 120 + random.nextInt(30) - 15;
            p.fill(box(x - half, 2 + row * 7, 2 * half, 3.2, 1.6), rgba(0xFFF3C8, 215 - row * 14));
        }
        return p;
    }

    /** A band of waves that repeats sideways. */
    static Picture waves(int surface, int depths, int foam) {
        Picture p = new Picture(4 * WAVE_LENGTH, 72);
        Path2D water = new Path2D.Double();
        water.moveTo(-WAVE_LENGTH, 90);
        for (int x = -WAVE_LENGTH; x <= 5 * WAVE_LENGTH; x += 2) {
            double phase = 2 * Math.PI * x / WAVE_LENGTH;
            water.lineTo(x, 13 + 5.5 * Math.sin(phase) + 1.4 * Math.cos(2 * phase) + 2.5 * Math.sin(phase / 4));
        }
        water.lineTo(5 * WAVE_LENGTH, 90);
        p.fill(water, down(8, 72, rgb(surface), rgb(depths)));
        p.fill(rim(water, 0, -11), rgba(foam, 45));
        p.fill(rim(water, 2, -3.4), rgb(foam));
        Random random = new Random(surface);
        for (int x = 8; x < 4 * WAVE_LENGTH - 40; x += 52) {
            p.fill(box(x, 34 + random.nextInt(26), 12 + random.nextInt(24), 2.6, 1.3), rgba(foam, 60));
        }
        return p;
    }
}
