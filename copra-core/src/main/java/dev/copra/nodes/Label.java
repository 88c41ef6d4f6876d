package dev.copra.nodes;

import dev.copra.assets.AssetException;
import dev.copra.graphics.internal.QuadSink;
import dev.copra.math.Color;
import dev.copra.math.Size;
import dev.copra.math.internal.Require;
import dev.copra.scene.Director;
import dev.copra.scene.Listener;
import dev.copra.scene.Quads;
import dev.copra.scene.QuadsNode;
import dev.copra.scene.Sight;
import dev.copra.text.Font;
import dev.copra.text.RichText;
import dev.copra.text.TextAlignment;
import dev.copra.text.TextDirection;
import dev.copra.text.TextLayout;
import dev.copra.text.TextOverflow;
import dev.copra.text.VerticalAlignment;
import dev.copra.text.internal.TextBlock;
import dev.copra.text.internal.TextPainter;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plain or rich text in any kind of font, white and anchored at its centre at first. Its content size is that of its
 * lines, without outline or shadow, or else its {@linkplain #setDimensions dimensions}. That is right at once after any
 * change, and is the same on every screen. Lengths are design units.
 *
 * <p>Glyphs are drawn for the size at which they are seen, however the label, its parents or the view are scaled.
 */
public final class Label extends QuadsNode {
    private final TextBlock block;
    private final TextPainter painter;
    private final TextResolution resolution = new TextResolution();
    private boolean paintedLayers;
    private boolean paintedFaded;

    /** Shows text in the default font. {@code fontSize} is the height of the font's em. */
    public Label(CharSequence text, float fontSize) {
        this(text, Director.current().fonts().defaultFont(), fontSize);
    }

    /** Shows text at a font's {@linkplain Font#naturalSize natural size}, which suits a bitmap font. */
    public Label(CharSequence text, Font font) {
        this(text, font, font.naturalSize());
    }

    /** Shows rich text in the default font. */
    public Label(RichText text, float fontSize) {
        this("", fontSize);
        setRichText(text);
    }

    public Label(CharSequence text, Font font, float fontSize) {
        block = new TextBlock(getDirector().fonts(), font, Require.positive(fontSize, "font size"));
        painter = new TextPainter(block, this::invalidateQuads);
        block.setText(Objects.requireNonNull(text, "text"));
        setAnchorPoint(0.5f, 0.5f);
        layOut();
        watchSight(this::see);
    }

    // ---- The text

    /**
     * Copies in plain text, in which nothing is markup. This allocates nothing if the label has held as much such text
     * before and the characters have been shown at this size, so a reused {@link StringBuilder} can change it
     * every frame.
     */
    public void setText(CharSequence text) {
        block.checkThread();
        if (block.setText(Objects.requireNonNull(text, "text"))) {
            layOut();
        }
    }

    /**
     * Shows rich text, whose styles depart from the label's own.
     *
     * @throws AssetException if a font or picture that it names cannot be loaded; the label then keeps its text
     */
    public void setRichText(RichText text) {
        block.checkThread();
        block.setRichText(Objects.requireNonNull(text, "text"));
        layOut();
    }

    /** Returns the characters, without any styles. */
    public String getText() {
        return block.text();
    }

    /** Returns where the lines and characters are, for placing a caret or a selection. */
    public TextLayout getLayout() {
        return block.layout();
    }

    /** Calls back with a link's target when it is tapped. Touches elsewhere on the label are left to others. */
    public Listener onLink(Consumer<String> callback) {
        return onTouch(new LinkListener(this, Objects.requireNonNull(callback, "callback")))
                .setSwallowing(true);
    }

    /** Returns the target of the link at a point in the label's own space, or null. */
    public @Nullable String getLinkAt(float x, float y) {
        return block.linkAt(x, y);
    }

    // ---- Its look

    public void setFont(Font font) {
        block.checkThread();
        block.setFont(font);
        block.restyle();
        layOut();
    }

    public Font getFont() {
        return block.font();
    }

    /** Sets the height of the font's em, in design units. */
    public void setFontSize(float fontSize) {
        block.checkThread();
        block.basePen.size = Require.positive(fontSize, "font size");
        block.restyle();
        layOut();
    }

    public float getFontSize() {
        return block.basePen.size;
    }

    /** Colours the letters alone, whereas {@link #setColor} tints outline, shadow, emoji and pictures too. */
    public void setTextColor(Color color) {
        invalidateQuads();
        block.basePen.color = Objects.requireNonNull(color, "color");
        block.restyle();
    }

    public Color getTextColor() {
        return block.basePen.color;
    }

    /** Surrounds the letters with a border of this width, or with none for 0. Bitmap fonts and emoji get none. */
    public void setOutline(float width, Color color) {
        invalidateQuads();
        Objects.requireNonNull(color, "color");
        block.basePen.outlineWidth = Require.notNegative(width, "outline width");
        block.basePen.outlineColor = color;
        block.restyle();
    }

    /** Puts a copy of the outlined letters behind them, moved right and up. {@link Color#CLEAR} removes it. */
    public void setShadow(float offsetX, float offsetY, Color color) {
        invalidateQuads();
        Require.finite(offsetX, offsetY, "shadow offset");
        block.basePen.shadowColor = Objects.requireNonNull(color, "color");
        block.basePen.shadowX = offsetX;
        block.basePen.shadowY = offsetY;
        block.restyle();
    }

    // ---- Its box

    /** Gives the label a box, in which its lines wrap and are aligned. A side of 0 follows the text. */
    public void setDimensions(float width, float height) {
        block.checkThread();
        Require.notNegative(width, "width");
        block.format.height = Require.notNegative(height, "height");
        block.format.width = width;
        layOut();
    }

    public Size getDimensions() {
        return new Size(block.format.width, block.format.height);
    }

    /** Limits the lines to a width, or to none for 0, while the label is still only as wide as the longest. */
    public void setMaxLineWidth(float width) {
        block.checkThread();
        block.format.maxLineWidth = Require.notNegative(width, "width");
        layOut();
    }

    public float getMaxLineWidth() {
        return block.format.maxLineWidth;
    }

    /** Leaves out the lines after this many, or none for 0. */
    public void setMaxLines(int count) {
        block.checkThread();
        block.format.maxLines = Require.atLeast(0, count, "count");
        layOut();
    }

    public int getMaxLines() {
        return block.format.maxLines;
    }

    /** Chooses whether a line that is too wide goes on in the next, as it does at first, or overflows. */
    public void setWrapping(boolean wrapping) {
        block.checkThread();
        block.format.wraps = wrapping;
        layOut();
    }

    public boolean isWrapping() {
        return block.format.wraps;
    }

    public void setOverflow(TextOverflow overflow) {
        block.checkThread();
        block.format.overflow = Objects.requireNonNull(overflow, "overflow");
        layOut();
    }

    public TextOverflow getOverflow() {
        return block.format.overflow;
    }

    /** Places the lines across the box. They are centred at first. */
    public void setAlignment(TextAlignment alignment) {
        block.checkThread();
        block.format.alignment = Objects.requireNonNull(alignment, "alignment");
        layOut();
    }

    public TextAlignment getAlignment() {
        return block.format.alignment;
    }

    /** Places the lines in a box that has a height. They are at the top at first. */
    public void setVerticalAlignment(VerticalAlignment alignment) {
        block.checkThread();
        block.format.verticalAlignment = Objects.requireNonNull(alignment, "alignment");
        layOut();
    }

    public VerticalAlignment getVerticalAlignment() {
        return block.format.verticalAlignment;
    }

    public void setDirection(TextDirection direction) {
        block.checkThread();
        block.format.direction = Objects.requireNonNull(direction, "direction");
        layOut();
    }

    public TextDirection getDirection() {
        return block.format.direction;
    }

    /** Adds to the font's own space between lines. It may be negative. */
    public void setLineSpacing(float extra) {
        block.checkThread();
        block.format.lineSpacing = Require.finite(extra, "line spacing");
        layOut();
    }

    public float getLineSpacing() {
        return block.format.lineSpacing;
    }

    /** Adds to the space between characters, except in scripts whose letters join. It may be negative. */
    public void setLetterSpacing(float extra) {
        block.checkThread();
        block.format.letterSpacing = Require.finite(extra, "letter spacing");
        layOut();
    }

    public float getLetterSpacing() {
        return block.format.letterSpacing;
    }

    @Override
    protected void buildQuads(Quads out) {
        // A label that is hidden from the start draws no glyphs until it is seen.
        float pixelsPerUnit = resolution.pixelsPerUnit();
        if (pixelsPerUnit > 0) {
            paintedLayers = painter.hasLayers();
            paintedFaded = isFadedOverLayers();
            painter.paint(
                    (QuadSink) out, pixelsPerUnit, resolution.cornerX(this), resolution.cornerY(this), paintedFaded);
        }
    }

    @Override
    protected void onQuadsReleased() {
        painter.release();
        resolution.forget();
    }

    private void see(Sight sight) {
        if (resolution.watch(this, sight) || paintedFaded != isFadedOverLayers()) {
            invalidateQuads();
        }
    }

    private boolean isFadedOverLayers() {
        return paintedLayers && getDisplayedOpacity() < 255;
    }

    private void layOut() {
        invalidateQuads();
        block.layOut();
        setContentSize(block.width(), block.height());
    }
}
