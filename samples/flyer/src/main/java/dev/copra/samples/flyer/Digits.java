package dev.copra.samples.flyer;

import dev.copra.graphics.SpriteFrame;
import dev.copra.scene.Quads;
import dev.copra.scene.QuadsNode;
import java.util.List;

/** A number in the game's own lettering, centred on the node. */
final class Digits extends QuadsNode {
    private static final float WIDTH = 48;
    private static final float HEIGHT = 64;
    private static final float ADVANCE = 35;

    private final List<SpriteFrame> frames = Art.frames("digits.png", 10);
    private int value;

    Digits(int value) {
        this.value = value;
    }

    int value() {
        return value;
    }

    void setValue(int newValue) {
        value = newValue;
        invalidateQuads();
    }

    @Override
    protected void buildQuads(Quads out) {
        String text = Integer.toString(value);
        float left = -(ADVANCE * (text.length() - 1) + WIDTH) / 2;
        for (int i = 0; i < text.length(); i++) {
            out.add(frames.get(text.charAt(i) - '0'), left + i * ADVANCE, -HEIGHT / 2, WIDTH, HEIGHT);
        }
    }
}
