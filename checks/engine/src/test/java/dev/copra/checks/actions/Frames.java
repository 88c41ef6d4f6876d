package dev.copra.checks.actions;

import dev.copra.graphics.SpriteFrame;
import dev.copra.testkit.TestGame;
import java.util.List;

final class Frames {
    private Frames() {}

    /** Makes frames of one pixel each. */
    static List<SpriteFrame> strip(TestGame game, int count) {
        return SpriteFrame.grid(game.director().textures().create("strip", count, 1, new int[count]), count, 1);
    }
}
