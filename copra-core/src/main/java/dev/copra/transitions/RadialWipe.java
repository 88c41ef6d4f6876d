package dev.copra.transitions;

import dev.copra.graphics.SpriteFrame;

/** Uncovers the new scene behind the hand of a clock. */
final class RadialWipe extends Collage {
    private static final int WEDGES = 4;

    private final boolean clockwise;

    RadialWipe(float seconds, boolean clockwise) {
        super(seconds);
        this.clockwise = clockwise;
    }

    @Override
    void paint(Easel easel, SpriteFrame outgoing, SpriteFrame incoming, float progress) {
        easel.paintWhole(outgoing);
        // In heights of the screen: far enough out that a quarter turn's chord passes beyond the corners.
        float reach = 1 + easel.aspect();
        int center = easel.vertex(0.5f, 0.5f, 0.5f, 0.5f);
        for (int wedge = 0; wedge <= WEDGES; wedge++) {
            double angle = (clockwise ? 2 : -2) * Math.PI * Math.min(progress, (float) wedge / WEDGES);
            float x = 0.5f + (float) Math.sin(angle) * reach / easel.aspect();
            float y = 0.5f + (float) Math.cos(angle) * reach;
            int rim = easel.vertex(x, y, x, y);
            if (wedge > 0) {
                easel.triangle(center, rim - 1, rim);
            }
        }
        easel.paint(incoming);
    }
}
