package dev.copra.samples.platformer;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.nodes.Label;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.sheets.SpriteSheet;
import dev.copra.text.Font;
import dev.copra.text.TextAlignment;
import dev.copra.ui.Align;
import dev.copra.ui.Box;
import dev.copra.ui.Button;
import dev.copra.ui.Column;
import dev.copra.ui.Palette;
import dev.copra.ui.Panel;
import dev.copra.ui.Plate;
import dev.copra.ui.Style;
import dev.copra.ui.StyleKey;
import dev.copra.ui.Text;
import dev.copra.ui.Theme;
import dev.copra.ui.WidgetState;

/** The colours and pieces that the menus share. */
final class Look {
    static final Color INK = Color.rgb(0x2B1B4D);
    static final Color CREAM = Color.rgb(0xFFF6DF);

    private static final Color PEACH = Color.rgb(0xFFD3B6);
    private static final Color ORANGE = Color.rgb(0xFF9442);

    private Look() {}

    static Theme theme() {
        Color muted = Color.rgb(0x75659F);
        Color green = Color.rgb(0x2FB57F);
        Font bold = Director.current().fonts().defaultBold();
        Plate card =
                Plate.of(CREAM, 22).withGradient(CREAM, Color.rgb(0xFFE4C8)).withBorder(3, INK);
        Palette palette = Palette.LIGHT
                .withBackground(PEACH)
                .withSurface(CREAM)
                .withControl(Color.rgb(0xCDB9D6))
                .withOutline(INK)
                .withText(INK, muted)
                .withAccent(green, INK)
                .withDanger(ORANGE);
        return Theme.of(palette)
                .withFonts(bold, bold)
                .with(Panel.STYLE, style -> style.withSkin(card).withPadding(18, 18))
                .with(Button.STYLE, style -> raised(style, Color.WHITE, PEACH))
                .with(Button.PRIMARY, style -> raised(style, Color.rgb(0xFFE27A), ORANGE));
    }

    static SpriteSheet sheet() {
        return SpriteSheet.load("art/actors.json");
    }

    /** Returns a pick-up's picture without the margin that it has in the sheet. */
    static SpriteFrame icon(String name) {
        return sheet().frame(name + "_1").part(18, 32, 92, 92);
    }

    static Button button(String text, StyleKey style, Runnable action) {
        Button button = new Button(text, () -> {
            Sound.CLICK.play();
            action.run();
        });
        button.setStyle(style);
        return button;
    }

    static Text centred(Text text) {
        return text.setAlignment(TextAlignment.CENTER);
    }

    /** Makes text that can be read over any scenery. */
    static Label outlined(String text, float size) {
        Label label = new Label(text, Director.current().fonts().defaultBold(), size);
        label.setTextColor(CREAM);
        label.setOutline(3, INK);
        return label;
    }

    /** Stacks nodes, each at its own width. */
    static Box stack(Node... nodes) {
        return new Column(nodes).setAlignItems(Align.CENTER);
    }

    private static Style raised(Style style, Color top, Color bottom) {
        Plate plate = Plate.of(top, 16).withBorder(3, INK);
        return style.withSkin(plate.withGradient(top, bottom))
                .withSkin(WidgetState.HOVERED, plate)
                .withSkin(WidgetState.PRESSED, plate.withColor(bottom))
                .withSkin(WidgetState.DISABLED, Plate.of(INK.withAlpha(24), 16))
                .withColor(WidgetState.DISABLED, INK.withAlpha(120));
    }
}
