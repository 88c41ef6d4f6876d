package dev.copra.samples.showcase;

import dev.copra.math.Color;
import dev.copra.nodes.Label;
import dev.copra.text.Font;
import dev.copra.text.TextAlignment;
import java.util.List;

/** The colours and captions that the pages share. */
public final class Look {
    public static final Color BACKGROUND = Color.rgb(0x1B1733);
    public static final Color PANEL = Color.rgb(0x2A2550);
    public static final Color LINE = Color.rgb(0x4A4380);
    public static final Color TEXT = Color.rgb(0xFFF6DF);
    public static final Color MUTED = Color.rgb(0xB0A9DA);

    public static final Color CORAL = Color.rgb(0xF4586B);
    public static final Color ORANGE = Color.rgb(0xFF9442);
    public static final Color GOLD = Color.rgb(0xFFD25E);
    public static final Color LEAF = Color.rgb(0x4CC98F);
    public static final Color SKY = Color.rgb(0x4DB5F0);
    public static final Color VIOLET = Color.rgb(0xB084F5);
    public static final List<Color> ACCENTS = List.of(CORAL, ORANGE, GOLD, LEAF, SKY, VIOLET);

    private Look() {}

    /** Makes a small label centred on a point. */
    public static Label caption(String text, float x, float y) {
        var label = new Label(text, 18);
        label.setTextColor(MUTED);
        label.setPosition(x, y);
        return label;
    }

    /** Makes a label that starts at x and is centred on y. */
    static Label leftAligned(String text, Font font, float size, Color color, float x, float y) {
        var label = new Label(text, font, size);
        label.setTextColor(color);
        label.setAlignment(TextAlignment.LEFT);
        label.setAnchorPoint(0, 0.5f);
        label.setPosition(x, y);
        return label;
    }
}
