package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

/** The samples' icons. Each hero stays within the middle, which is left when a system cuts the square to a circle. */
final class Icons {
    private static final int SIZE = 256;

    private Icons() {}

    static Picture hello() {
        Picture p = new Picture(SIZE, SIZE);
        p.fill(box(0, 0, SIZE, SIZE, 0), down(0, 190, rgb(0x2A7FC9), rgb(0xA8EBDD)));
        p.fill(oval(128, 262, 220, 82), down(180, SIZE, rgb(0xFFE9B3), rgb(0xF5C078)));
        p.at(51, 38, 0, 1.2, () -> Coconut.draw(p));
        return p;
    }

    static Picture taskboard() {
        Picture p = new Picture(SIZE, SIZE);
        p.fill(box(0, 0, SIZE, SIZE, 0), down(0, SIZE, rgb(0x6A67F0), rgb(0x3B38B5)));
        p.fill(box(64, 62, 128, 140, 18), rgb(0xFFFFFF));
        p.fill(box(100, 48, 56, 28, 12), rgb(0xF2A60D));
        p.stroke(path("M 96 138 L 120 162 L 162 112"), 16, rgb(0x4A47D1));
        return p;
    }

    static Picture flyer() {
        Picture p = new Picture(SIZE, SIZE);
        p.fill(box(0, 0, SIZE, SIZE, 0), down(0, 200, rgb(0x4B3C96), rgb(0xE4749F), rgb(0xFFD897)));
        p.fill(circle(128, 138, 84), rgba(0xFFF0C0, 110));
        p.fill(box(0, 200, SIZE, 56, 0), down(200, SIZE, rgb(0x24A3B8), rgb(0x1D5688)));
        p.at(122, 130, -10, 2.1, () -> Toucan.draw(p, 48, false));
        return p;
    }
}
