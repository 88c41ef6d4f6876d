package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Color;
import java.awt.Shape;

/** The flyer's hero. */
final class Toucan {
    private static final int CELL = 96;
    private static final int[] WING_ANGLES = {48, 20, -22, -52, -26, 18};

    private Toucan() {}

    /** One row: a wing beat in six frames, then the bird dazed. The body is at the middle of each cell. */
    static Picture sheet() {
        Picture sheet = new Picture(CELL * (WING_ANGLES.length + 1), CELL);
        for (int frame = 0; frame <= WING_ANGLES.length; frame++) {
            boolean dazed = frame == WING_ANGLES.length;
            int wing = dazed ? 70 : WING_ANGLES[frame];
            sheet.at(CELL * (frame + 0.5) - 3, CELL / 2.0, 0, 0.96, () -> draw(sheet, wing, dazed));
        }
        return sheet;
    }

    static void draw(Picture p, int wing, boolean dazed) {
        Shape feather = path("M 0 -4 Q -14 -8 -21 -3 Q -23 2 -17 4 Q -8 6 0 4 Z");
        p.at(-17, 7, -24 - wing * 0.15, 0.9, () -> p.inked(feather, GOLD));
        p.at(-17, 4, 4 - wing * 0.15, 1, () -> p.inked(feather, CORAL));
        p.at(1, -20, 48, 0.62, () -> p.inked(feather, rgb(0x55E6D2)));
        p.at(5, -20, 82, 0.55, () -> p.inked(feather, rgb(0x55E6D2)));
        p.inked(oval(-6, 22, 4.5, 2.4), ORANGE);
        p.inked(oval(2, 22.5, 4.5, 2.4), ORANGE);

        Shape body =
                path("M 4 -22 C 18 -22 23 -10 22 1 C 21 14 11 21 -2 21 C -15 21 -23 13 -22 3 C -21 -8 -11 -22 4 -22 Z");
        p.inked(body, down(-22, 21, rgb(0x55E6D2), rgb(0x1AA5BD)));
        p.fill(
                common(body, path("M 11 -17 C -2 -17 -2 -3 2 4 C 4 10 0 16 -2 24 L 30 24 L 30 -17 Z")),
                down(-6, 21, CREAM, GOLD));
        p.stroke(path("M -12 -9 Q -8 -16 -1 -18"), 2, rgba(0xFFFFFF, 150));

        p.at(17, -2, dazed ? 22 : 0, 1, () -> p.inked(path("M 0 -1 L 25 0 Q 16 8 1 7 Z"), rgb(0xF07838)));
        Shape beak = path("M 17 -15 C 31 -19 45 -12 46 2 Q 33 -3 17 -1 Q 14 -8 17 -15 Z");
        p.inked(beak, across(17, 42, rgb(0xFFE873), ORANGE));
        p.fill(common(beak, circle(50, -6, 11)), CORAL);
        p.stroke(path("M 21 -12.5 Q 28 -14 33 -11.5"), 1.8, rgba(0xFFFFFF, 200));

        p.fill(oval(8, 1.5, 3.8, 2.4), rgba(0xF4586B, 130));
        if (dazed) {
            p.stroke(path("M 5 -11 L 11 -5 M 11 -11 L 5 -5"), 2.2, INK);
        } else {
            p.fill(oval(8.5, -8, 3.7, 4.5), INK);
            p.fill(circle(9.6, -9.8, 1.5), Color.WHITE);
        }
        p.at(-5, 3, wing, 1, () -> drawWing(p));
    }

    private static void drawWing(Picture p) {
        Shape wing = path("M 2 -5 C -6 -12 -20 -11 -30 -7 Q -31 -1 -24 0 Q -26 6 -17 6 Q -16 11 -8 9 C 2 8 7 1 2 -5 Z");
        p.inked(wing, across(-30, 4, rgb(0x4A63D8), rgb(0x2397D6), rgb(0x37CBD0)));
        p.stroke(path("M -24 0 L -15 -1.5 M -17 6 L -10 3"), 1.4, rgba(0x2B1B4D, 130));
    }
}
