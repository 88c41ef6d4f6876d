package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Color;
import java.awt.Shape;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** The platformer's parallax layers. All but the sun and moon repeat sideways. */
final class TrailBackdrops {
    private static final int WIDTH = 1024;

    private TrailBackdrops() {}

    static void saveAll(Path folder) throws IOException {
        for (TrailTheme theme : TrailTheme.ALL) {
            sky(theme).save(folder.resolve(theme.name() + "-sky.png"));
            light(theme).save(folder.resolve(theme.name() + "-light.png"));
            clouds(theme).save(folder.resolve(theme.name() + "-clouds.png"));
            peaks(theme).save(folder.resolve(theme.name() + "-peaks.png"));
            hills(theme).save(folder.resolve(theme.name() + "-hills.png"));
        }
    }

    private static Picture sky(TrailTheme theme) {
        Picture p = new Picture(64, 544);
        p.fill(box(0, 0, 64, 544, 0), down(0, 440, theme.sky().toArray(Color[]::new)));
        return p;
    }

    private static Picture light(TrailTheme theme) {
        boolean moon = theme.equals(TrailTheme.NIGHT);
        double radius = theme.equals(TrailTheme.DUSK) ? 62 : 40;
        Picture p = new Picture(280, 280);
        for (int ring = 1; ring <= 3; ring++) {
            p.fill(
                    circle(140, 140, radius + ring * ring * 4 + ring * 12),
                    rgba(moon ? 0xBFE4FF : 0xFFF4C8, moon ? 12 : 30));
        }
        p.fill(circle(140, 140, radius), down(100, 190, rgb(0xFFFDEB), rgb(moon ? 0xCFE2FA : 0xFFE9A8)));
        if (moon) {
            for (Shape crater : List.of(circle(126, 128, 9), circle(153, 153, 11), circle(128, 157, 5))) {
                p.fill(crater, rgba(0x8FA8DC, 70));
            }
        }
        return p;
    }

    private static Picture clouds(TrailTheme theme) {
        Picture p = new Picture(WIDTH, 280);
        Random random = new Random(4);
        for (int star = 0; star < 90 * TrailTheme.ALL.indexOf(theme); star++) {
            double y = 4 + 250 * random.nextDouble() * random.nextDouble();
            p.fill(
                    circle(4 + random.nextInt(1016), y, 0.5 + random.nextDouble()),
                    rgba(0xFFF6DF, 220 - (int) (y * 0.8)));
        }
        double[][] clouds = {{120, 150, 1}, {420, 96, 0.6}, {570, 226, 0.72}, {810, 122, 0.85}, {950, 250, 0.5}};
        p.tiled(() -> {
            for (double[] at : clouds) {
                Sky.cloud(
                        p,
                        at[0],
                        at[1],
                        at[2],
                        theme.clouds().first(),
                        theme.clouds().second());
            }
        });
        return p;
    }

    private static Picture peaks(TrailTheme theme) {
        Picture p = new Picture(WIDTH, 340);
        int[][] peaks = {
            {150, 150, 320}, {930, 140, 290}, {20, 150, 220}, {310, 170, 200}, {560, 160, 250}, {760, 170, 170}
        };
        p.tiled(() -> {
            for (int[] at : peaks) {
                Shape peak = moved(Islands.peak(at[0], 150, at[1], at[2]), 0, 190);
                p.fill(peak, theme.far().from(320 - at[2], 270));
                p.fill(rim(peak, 7, -3), down(340 - at[2], 250, rgba(0xFFFFFF, 46), rgba(0xFFFFFF, 0)));
            }
        });
        p.fill(box(0, 250, WIDTH, 90, 0), rgb(theme.far().second()));
        return p;
    }

    private static Picture hills(TrailTheme theme) {
        Picture p = new Picture(WIDTH, 320);
        Color land = rgb(theme.near().first());
        double[][] palms = {
            {96, 112, -14, 1.1}, {132, 106, 4, 1.4}, {430, 134, -4, 1}, {740, 118, -16, 1}, {776, 114, 8, 1.3}
        };
        double[][] hills = {
            {120, 190, 100}, {430, 190, 128}, {770, 200, 108}, {290, 150, 160}, {600, 150, 166}, {960, 150, 156}
        };
        p.fill(box(0, 184, WIDTH, 136, 0), theme.near().from(110, 250));
        p.tiled(() -> {
            for (double[] palm : palms) {
                p.at(palm[0], palm[1], palm[2], palm[3], () -> Islands.palm(p, land));
            }
            for (double[] hill : hills) {
                p.fill(
                        oval(hill[0], hill[2] + 190, hill[1] * 1.2, 190),
                        theme.near().from(110, 250));
            }
        });
        return p;
    }
}
