package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.down;
import static dev.copra.samples.art.Paints.rgb;
import static dev.copra.samples.art.Shapes.box;
import static dev.copra.samples.art.Shapes.circle;

/** The picture of the showcase's {@code sheets/things.plist}: a coconut upright, one turned, and a turned panel. */
final class PackedThings {
    private PackedThings() {}

    static Picture sheet() {
        Picture p = new Picture(380, 144);
        p.paste(Coconut.hero(), 0, 0, 128, 144);
        p.at(274, 0, 90, 1, () -> p.paste(Coconut.hero(), 0, 0, 128, 144));
        p.at(360, 0, 90, 1, () -> panel(p));
        return p;
    }

    private static void panel(Picture p) {
        p.inked(box(2, 2, 92, 76, 16), rgb(0xE3A45E));
        p.fill(box(18, 18, 60, 44, 6), down(18, 62, rgb(0xFFF6DF), rgb(0xF2D9A8)));
        for (int nail = 0; nail < 4; nail++) {
            p.fill(circle(nail % 2 == 0 ? 13 : 83, nail < 2 ? 13 : 67, 3), Paints.INK);
        }
    }
}
