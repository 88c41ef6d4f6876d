package dev.copra.inspector.internal;

import dev.copra.math.Color;
import dev.copra.ui.Button;
import dev.copra.ui.ListView;
import dev.copra.ui.Palette;
import dev.copra.ui.Style;
import dev.copra.ui.StyleKey;
import dev.copra.ui.Tabs;
import dev.copra.ui.Text;
import dev.copra.ui.TextBox;
import dev.copra.ui.Theme;

/** The panel's colours and its compact theme. */
final class Look {
    static final Palette PALETTE = Palette.DARK
            .withBackground(Color.rgb(0x12161F))
            .withSurface(Color.rgb(0x1C222E))
            .withControl(Color.rgb(0x2C3546))
            .withOutline(Color.rgb(0x3B465C))
            .withText(Color.rgb(0xE6EBF4), Color.rgb(0x939FB6))
            .withAccent(Color.rgb(0x3576E0))
            .withDanger(Color.rgb(0xFF7B84));

    /** For a node's class. */
    static final Color KIND = Color.rgb(0x8FBCFF);

    /** For what stands out: a reason, a pause, the node under the pointer. */
    static final Color NOTICE = Color.rgb(0xFFC66B);

    static final float FONT_SIZE = 12;
    static final float CONTROL_HEIGHT = 24;
    static final float GAP = 6;

    static final StyleKey MUTED = colored("muted", PALETTE.mutedText());
    static final StyleKey NOTICED = colored("noticed", NOTICE);
    static final StyleKey OF_KIND = colored("kind", KIND);
    static final StyleKey STRONG = StyleKey.of("strong", theme -> theme.plain().withFont(theme.boldFont()));

    private Look() {}

    static Theme theme() {
        return Theme.of(PALETTE)
                .withFontSize(FONT_SIZE)
                .withRadius(4)
                .with(Button.STYLE, Look::compact)
                .with(Button.PRIMARY, Look::compact)
                .with(TextBox.STYLE, style -> style.withPadding(5, 2).withMinSize(30, 22))
                .with(Tabs.STYLE, style -> style.withGap(GAP))
                .with(Tabs.TAB, style -> style.withPadding(4, 0))
                .with(ListView.STYLE, style -> style.withPadding(3, 3).withGap(0))
                .with(ListView.ROW, style -> style.withPadding(4, 0));
    }

    /** Makes an empty line of text that ends in an ellipsis if it is too long. */
    static Text line(StyleKey style) {
        return new Text("", style).setMaxLines(1);
    }

    private static Style compact(Style button) {
        return button.withPadding(6, 2).withMinSize(CONTROL_HEIGHT + 4, CONTROL_HEIGHT);
    }

    private static StyleKey colored(String name, Color color) {
        return StyleKey.of(name, theme -> theme.plain().withColor(color));
    }
}
