package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Color;
import java.awt.RadialGradientPaint;
import java.awt.Shape;
import java.awt.geom.Area;
import java.util.List;
import java.util.Random;

final class Sky {
    private Sky() {}

    /** The sky down to the horizon and the water below it, to be stretched sideways. */
    static Picture gradient() {
        Picture p = new Picture(4, 540);
        p.fill(
                box(0, 0, 4, 400, 0),
                down(0, 400, rgb(0x4B3C96), rgb(0x8F55AE), rgb(0xE4749F), rgb(0xFFA184), rgb(0xFFD897)));
        p.fill(box(0, 400, 4, 140, 0), down(400, 500, rgb(0xFBB99A), rgb(0xC67FAC), rgb(0x6F66B4)));
        return p;
    }

    static Picture sun() {
        Picture p = new Picture(440, 440);
        Color[] glow = {rgba(0xFFE9B0, 190), rgba(0xFFD9A0, 70), rgba(0xFFC890, 0)};
        p.fill(circle(220, 220, 220), new RadialGradientPaint(220, 220, 220, new float[] {0.2f, 0.55f, 1}, glow));
        p.fill(circle(220, 220, 116), rgba(0xFFF0C0, 26));
        p.fill(circle(220, 220, 90), rgba(0xFFF0C0, 44));
        p.fill(circle(220, 220, 68), down(152, 288, rgb(0xFFFDEB), rgb(0xFFE9A8)));
        return p;
    }

    /** Stars and clouds for the top of the sky, repeating sideways. */
    static Picture clouds() {
        Picture p = new Picture(1024, 280);
        Random random = new Random(4);
        for (int star = 0; star < 60; star++) {
            double y = 4 + 130 * random.nextDouble() * random.nextDouble();
            p.fill(
                    circle(4 + random.nextInt(1016), y, 0.6 + random.nextDouble()),
                    rgba(0xFFF6DF, 210 - (int) (y * 1.3)));
        }
        p.tiled(() -> {
            cloud(p, 120, 150, 1.05, 0xC983C2, 0xFFB6B2);
            cloud(p, 420, 96, 0.6, 0xA26CBD, 0xE797BC);
            cloud(p, 560, 236, 0.72, 0xF79FA9, 0xFFD8B8);
            cloud(p, 790, 132, 0.9, 0xBC7AC0, 0xFBAAB4);
            cloud(p, 960, 250, 0.55, 0xFAA8A5, 0xFFDDB8);
            cloud(p, 290, 262, 0.42, 0xFCAFA3, 0xFFE0B8);
        });
        return p;
    }

    static void cloud(Picture p, double x, double y, double scale, int top, int underside) {
        Area puffs = new Area(box(-110, -22, 220, 22, 11));
        for (Shape puff :
                List.of(circle(-62, -20, 24), circle(-22, -30, 38), circle(26, -24, 29), circle(62, -16, 19))) {
            puffs.add(new Area(common(puff, box(-120, -90, 240, 89, 0))));
        }
        p.at(x, y, 0, scale, () -> {
            p.fill(puffs, down(-62, 2, rgb(top), rgb(underside)));
            p.fill(box(20, 7, 120, 7, 3.5), rgba(underside, 170));
            p.fill(box(-140, 5, 64, 6, 3), rgba(underside, 130));
        });
    }
}
