package dev.copra.text.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import org.jspecify.annotations.Nullable;

/** All that decides the look of a stretch of text. Lengths are design units, before any shrinking. */
public final class Pen {
    LoadedFont font;
    public float size;
    public Color color = Color.WHITE;
    public float outlineWidth;
    public Color outlineColor = Color.CLEAR;
    public float shadowX;
    public float shadowY;
    public Color shadowColor = Color.CLEAR;
    boolean bold;
    boolean italic;
    boolean underline;
    boolean strikethrough;

    @Nullable
    String link;

    /** What the stretch shows in place of its one character. */
    @Nullable
    SpriteFrame picture;

    float pictureWidth;
    float pictureHeight;

    /** The index after the stretch. */
    int end = Integer.MAX_VALUE;

    private Color white = Color.WHITE;

    Pen(LoadedFont font, float size) {
        this.font = font;
        this.size = size;
    }

    /** Takes on another's look, without its picture. */
    void copy(Pen other) {
        font = other.font;
        size = other.size;
        color = other.color;
        outlineWidth = other.outlineWidth;
        outlineColor = other.outlineColor;
        shadowX = other.shadowX;
        shadowY = other.shadowY;
        shadowColor = other.shadowColor;
        bold = other.bold;
        italic = other.italic;
        underline = other.underline;
        strikethrough = other.strikethrough;
        link = other.link;
        picture = null;
    }

    /** Returns the tint for what has colours of its own. */
    Color whiteOfSameAlpha() {
        if (white.alpha() != color.alpha()) {
            white = Color.WHITE.withAlpha(color.alpha());
        }
        return white;
    }

    boolean hasLayers() {
        return outlineWidth > 0 || hasShadow();
    }

    /** Returns the most pixels to a unit at which its glyphs are drawn. */
    float mostPixelsPerUnit() {
        return Strike.MAX_PIXELS / (size + 2 * outlineWidth);
    }

    boolean hasShadow() {
        return shadowColor.alpha() > 0;
    }

    float ascent() {
        float text = font.metrics.ascent() * size;
        return picture == null ? text : Math.max(text, middle() + pictureHeight / 2);
    }

    float descent() {
        float text = font.metrics.descent() * size;
        return picture == null ? text : Math.max(text, pictureHeight / 2 - middle());
    }

    /** Returns how far above the baseline the middle of a line of text is. */
    float middle() {
        return (font.metrics.ascent() - font.metrics.descent()) * size / 2;
    }
}
