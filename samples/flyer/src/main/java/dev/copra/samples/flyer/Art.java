package dev.copra.samples.flyer;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.nodes.Label;
import dev.copra.scene.Director;
import dev.copra.scene.Sprite;
import java.util.List;

/** Loads the pictures. They have two pixels to each design unit, to stay sharp on dense screens. */
final class Art {
    static final float SCALE = 0.5f;
    static final Color INK = Color.rgb(0x2B1B4D);
    static final Color DUSK = Color.rgb(0x431A6E);
    static final Color CREAM = Color.rgb(0xFFF6DF);

    private Art() {}

    static Sprite sprite(String path) {
        var sprite = new Sprite(path);
        sprite.setScale(SCALE);
        return sprite;
    }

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
