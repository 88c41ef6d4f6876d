package dev.copra.tiled;

import dev.copra.math.Color;
import dev.copra.text.VerticalAlignment;

/** The words of a text object, and how Tiled sets them. */
public final class MapText {
    /** Where the lines lie across their box. */
    public enum Alignment {
        LEFT,
        CENTER,
        RIGHT,
        JUSTIFY
    }

    private static final int DEFAULT_SIZE = 16;

    private final String text;
    private final String fontFamily;
    private final float fontSize;
    private final Color color;
    private final boolean wrapped;
    private final boolean bold;
    private final boolean italic;
    private final boolean underlined;
    private final boolean struckOut;
    private final Alignment horizontal;
    private final VerticalAlignment vertical;

    MapText(Entry entry) {
        text = entry.content("text");
        fontFamily = entry.string("fontfamily", "sans-serif");
        fontSize = entry.integer("pixelsize", 1, GridReader.MAX_LENGTH, DEFAULT_SIZE) / entry.file.scale();
        color = entry.color("color", Color.BLACK);
        wrapped = entry.flag("wrap", false);
        bold = entry.flag("bold", false);
        italic = entry.flag("italic", false);
        underlined = entry.flag("underline", false);
        struckOut = entry.flag("strikeout", false);
        horizontal = entry.choice("halign", Alignment.values(), Alignment.LEFT);
        vertical = entry.choice("valign", VerticalAlignment.values(), VerticalAlignment.TOP);
    }

    public String text() {
        return text;
    }

    /** Returns the name of a font on the computer where the map was made. */
    public String fontFamily() {
        return fontFamily;
    }

    /** Returns the size in Tiled's pixels. */
    public float fontSize() {
        return fontSize;
    }

    public Color color() {
        return color;
    }

    public boolean isWrapping() {
        return wrapped;
    }

    public boolean isBold() {
        return bold;
    }

    public boolean isItalic() {
        return italic;
    }

    public boolean isUnderlined() {
        return underlined;
    }

    public boolean isStruckOut() {
        return struckOut;
    }

    public Alignment horizontalAlignment() {
        return horizontal;
    }

    public VerticalAlignment verticalAlignment() {
        return vertical;
    }
}
