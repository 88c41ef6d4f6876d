package dev.copra.samples.shooter;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.nodes.Label;
import dev.copra.scene.Director;
import dev.copra.sheets.SpriteSheet;

/** The look that the game's parts share. */
final class Art {
    static final Color INK = Color.rgb(0x2B1B4D);
    static final Color GOLD = Color.rgb(0xFFD25E);
    static final Color CORAL = Color.rgb(0xF4586B);

    private Art() {}

    static SpriteFrame frame(String name) {
        return SpriteSheet.load("sprites.json").frame(name);
    }

    /** Makes text that can be read over sea, sand and cloud. */
    static Label label(String text, float size) {
        Label label = new Label(text, Director.current().fonts().defaultBold(), size);
        label.setOutline(size / 9, INK);
        return label;
    }
}
