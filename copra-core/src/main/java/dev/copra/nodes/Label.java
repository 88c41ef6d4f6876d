package dev.copra.nodes;

import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.math.internal.Require;
import dev.copra.scene.Director;
import dev.copra.scene.Quads;
import dev.copra.scene.QuadsNode;
import dev.copra.text.Font;
import dev.copra.text.TextAlignment;
import dev.copra.text.internal.TextPainter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Text, white and anchored at its centre at first. Its content size is that of its lines, without outline or shadow. It
 * is right at once after any change, and is the same on every screen. Lengths are design units.
 *
 * <p>Glyphs are drawn for the screen's resolution, not for the node's scale: for larger text, set a larger font size.
 */
public final class Label extends QuadsNode {
    private final StringBuilder text;
    private final TextPainter painter;
    private Font font;
    private float fontSize;
    private TextAlignment alignment = TextAlignment.CENTER;
    private Color textColor = Color.WHITE;
    private float outlineWidth;
    private Color outlineColor = Color.CLEAR;
    private float shadowX;
    private float shadowY;
    private Color shadowColor = Color.CLEAR;

    // Finding these allocates, so they are kept from one change of text to the next.
    private TextPainter.@Nullable Sink sink;
    private @Nullable Quads sinkTarget;
    private @Nullable Grid grid;

    /** Shows text in the default font. {@code fontSize} is the height of the font's em. */
    public Label(CharSequence text, float fontSize) {
        this(text, Director.current().fonts().defaultFont(), fontSize);
    }

    public Label(CharSequence text, Font font, float fontSize) {
        this.text = new StringBuilder(Objects.requireNonNull(text, "text"));
        this.font = Objects.requireNonNull(font, "font");
        this.fontSize = Require.positive(fontSize, "font size");
        painter = new TextPainter(this.text, font, fontSize, alignment);
        setAnchorPoint(0.5f, 0.5f);
        setContentSize(painter.width(), painter.height());
    }

    /**
     * Copies in new text. This allocates nothing if the label has held as much before and the characters have been
     * shown at this size, so a reused {@link StringBuilder} can change it every frame.
     */
    public void setText(CharSequence newText) {
        if (!hasText(Objects.requireNonNull(newText, "text"))) {
            invalidateQuads();
            text.setLength(0);
            text.append(newText);
            layOut();
        }
    }

    public String getText() {
        return text.toString();
    }

    public void setFont(Font font) {
        invalidateQuads();
        this.font = Objects.requireNonNull(font, "font");
        layOut();
    }

    public Font getFont() {
        return font;
    }

    public void setFontSize(float fontSize) {
        invalidateQuads();
        this.fontSize = Require.positive(fontSize, "font size");
        layOut();
    }

    public float getFontSize() {
        return fontSize;
    }

    /** Places shorter lines beside the longest. They are centred at first. */
    public void setAlignment(TextAlignment alignment) {
        invalidateQuads();
        this.alignment = Objects.requireNonNull(alignment, "alignment");
        layOut();
    }

    public TextAlignment getAlignment() {
        return alignment;
    }

    /** Colours the letters alone, whereas {@link #setColor} tints the outline and shadow too. */
    public void setTextColor(Color color) {
        invalidateQuads();
        textColor = Objects.requireNonNull(color, "color");
    }

    public Color getTextColor() {
        return textColor;
    }

    /** Surrounds the letters with a border of this width. A width of 0 removes it. */
    public void setOutline(float width, Color color) {
        invalidateQuads();
        Objects.requireNonNull(color, "color");
        outlineWidth = Require.notNegative(width, "outline width");
        outlineColor = color;
    }

    /** Puts a copy of the outlined letters behind them, moved right and up. {@link Color#CLEAR} removes it. */
    public void setShadow(float offsetX, float offsetY, Color color) {
        invalidateQuads();
        Require.finite(offsetX, "shadow offset");
        Require.finite(offsetY, "shadow offset");
        shadowColor = Objects.requireNonNull(color, "color");
        shadowX = offsetX;
        shadowY = offsetY;
    }

    @Override
    protected void buildQuads(Quads out) {
        if (sink == null || out != sinkTarget) {
            sink = out::add;
            sinkTarget = out;
        }
        float scale = PixelGrid.scale(this);
        Rect viewport = getDirector().view().getViewport();
        if (grid == null || grid.scale() != scale || !grid.viewport().equals(viewport)) {
            Vec2 anchor = getAnchorPointInPoints();
            grid = new Grid(scale, viewport, getAnchorPoint(), PixelGrid.toNearestCorner(this, anchor.x(), anchor.y()));
        }
        painter.begin(scale, outlineWidth, grid.cornerX(getWidth()), grid.cornerY(getHeight()));
        if (shadowColor.alpha() > 0) {
            painter.paint(sink, shadowColor, outlineWidth, shadowX, shadowY);
        }
        if (outlineWidth > 0) {
            painter.paint(sink, outlineColor, outlineWidth, 0, 0);
        }
        painter.paint(sink, textColor, 0, 0, 0);
    }

    @Override
    protected void onExit() {
        painter.release();
        grid = null;
        invalidateQuads();
    }

    private boolean hasText(CharSequence other) {
        if (other.length() != text.length()) {
            return false;
        }
        // From the end, where a counter changes.
        for (int i = text.length() - 1; i >= 0; i--) {
            if (other.charAt(i) != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private void layOut() {
        painter.layOut(text, font, fontSize, alignment);
        setContentSize(painter.width(), painter.height());
    }

    /** Where the screen's pixels lie, measured from the anchor point since that stays put when the text changes. */
    private record Grid(float scale, Rect viewport, Vec2 anchor, Vec2 toCorner) {
        float cornerX(float width) {
            return anchor.x() * width + toCorner.x();
        }

        float cornerY(float height) {
            return anchor.y() * height + toCorner.y();
        }
    }
}
