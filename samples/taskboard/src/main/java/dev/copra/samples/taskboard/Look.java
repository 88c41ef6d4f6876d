package dev.copra.samples.taskboard;

import dev.copra.math.Color;
import dev.copra.ui.Button;
import dev.copra.ui.Dialog;
import dev.copra.ui.ListView;
import dev.copra.ui.Panel;
import dev.copra.ui.Plate;
import dev.copra.ui.Skin;
import dev.copra.ui.Style;
import dev.copra.ui.StyleKey;
import dev.copra.ui.Tabs;
import dev.copra.ui.Text;
import dev.copra.ui.Theme;
import dev.copra.ui.WidgetState;

/** The theme, and the styles that the app adds to it. */
final class Look {
    static final Color GOLD = Color.rgb(0xF2A60D);

    static final StyleKey STRONG =
            StyleKey.of("strong", theme -> theme.get(Text.BODY).withFont(theme.boldFont()));

    /** Names a field or a section. */
    static final StyleKey LABEL =
            StyleKey.of("label", theme -> theme.get(Text.CAPTION).withFont(theme.boldFont()));

    static final StyleKey ERROR =
            StyleKey.of("error", theme -> theme.get(Text.CAPTION).withColor(Tone.BAD.ink()));

    /** A button that is only coloured words. */
    static final StyleKey LINK = StyleKey.of(
            "link",
            theme -> theme.get(Button.QUIET).withColor(theme.palette().accent()).withPadding(theme.em(0.6f), 0));

    private Look() {}

    static Theme theme() {
        return Theme.light()
                .withAccent(Tone.INFO.ink())
                .withFontSize(16)
                .withControlHeight(42)
                .with(Text.CAPTION, style -> style.withFontSize(14))
                .with(Panel.STYLE, style -> style.withSkin(card(14)).withPadding(16, 16))
                .with(Dialog.PANEL, style -> style.withPadding(18, 18))
                .with(Tabs.TAB, style -> style.withFontSize(14).withPadding(6, 0))
                .with(Tabs.SELECTED_TAB, style -> style.withFontSize(14));
    }

    /** Gives each of a list's rows a card of its own. The lists of drop-downs stay plain. */
    static void asCards(ListView<?> list) {
        list.setStyle(style -> style.withSkin(Skin.NONE).withPadding(1, 1).withGap(8))
                .setStyle(ListView.ROW, style -> row(style, card(12)))
                .setStyle(ListView.SELECTED_ROW, style -> row(style, card(12).withBorder(2, Tone.INFO.ink())));
    }

    static Button link(String text, Runnable action) {
        var button = new Button(text, action);
        button.setStyle(LINK);
        return button;
    }

    /** Returns a text that ends in an ellipsis rather than wrap, and that takes the spare room in its row. */
    static Text line(StyleKey style) {
        Text text = new Text("", style).setMaxLines(1);
        text.grow();
        return text;
    }

    private static Plate card(float radius) {
        return Plate.of(Color.WHITE, radius).withBorder(1, Color.rgb(0xDCE1EC));
    }

    private static Style row(Style style, Plate card) {
        return style.withSkin(card)
                .withSkin(WidgetState.HOVERED, card.withColor(Color.rgb(0xF8F8FE)))
                .withSkin(WidgetState.PRESSED, card.withColor(Tone.INFO.wash()))
                .withPadding(12, 10);
    }
}
