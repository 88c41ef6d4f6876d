package dev.copra.samples.counting;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.nodes.Label;
import dev.copra.scene.Director;
import dev.copra.scene.Sprite;
import dev.copra.sheets.SpriteSheet;
import dev.copra.text.Font;
import dev.copra.ui.Palette;
import dev.copra.ui.Theme;

/** The pictures, colours and lettering that the scenes share. */
final class Look {
    static final Color BROWN = Color.rgb(0x5A3A3A);
    static final Color BERRY = Color.rgb(0xE8505F);

    private Look() {}

    static SpriteFrame frame(String name) {
        return SpriteSheet.load("art/friends.json", "art/things.json").frame(name);
    }

    static Sprite sprite(String name) {
        return new Sprite(frame(name));
    }

    /** The game brings its own font, cut down to its words, so Chinese shows on a device that has none. */
    static Font font() {
        return Director.current().fonts().load("fonts/picnic.ttf");
    }

    /** Makes text that can be read over any scenery. */
    static Label label(String text, float size, Color color) {
        Label label = new Label(text, font().bold(), size);
        label.setTextColor(color);
        label.setOutline(size / 11, Color.WHITE);
        return label;
    }

    static Theme theme() {
        Color cream = Color.rgb(0xFFFAF0);
        Color sand = Color.rgb(0xF6E3C5);
        Color tan = Color.rgb(0xC9A57C);
        Color green = Color.rgb(0x23964D);
        Palette palette = Palette.LIGHT
                .withBackground(cream)
                .withSurface(cream)
                .withControl(sand)
                .withOutline(tan)
                .withText(BROWN, tan)
                .withAccent(green, Color.WHITE)
                .withDanger(BERRY);
        return Theme.of(palette).withFonts(font(), font()).withFontSize(36).withRadius(22);
    }
}
