package dev.copra.samples.flyer;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.nodes.Label;
import dev.copra.scene.Director;
import java.util.List;

/** The colours, lettering and frames that the screens share. */
final class Art {
    static final Color INK = Color.rgb(0x2B1B4D);
    static final Color DUSK = Color.rgb(0x431A6E);
    static final Color CREAM = Color.rgb(0xFFF6DF);

    private Art() {}

    static Label label(String text, float size, Color color) {
        var label = new Label(text, Director.current().fonts().defaultBold(), size);
        label.setColor(color);
        return label;
    }

    /** Cuts a picture into a row of equal frames. */
    static List<SpriteFrame> frames(String path, int count) {
        return SpriteFrame.grid(Director.current().textures().load(path), count, 1);
    }
}
