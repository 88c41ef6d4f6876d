package dev.copra.text.internal;

import dev.copra.math.internal.Growth;
import dev.copra.text.Font;
import dev.copra.text.Fonts;
import dev.copra.text.RichText;
import dev.copra.text.TextLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A text, how it is to look, and its cells and lines. After changing the first two, call {@link #layOut}. The origin is
 * the bottom-left corner of its box.
 */
public final class TextBlock {
    /** The look of plain text, from which that of each stretch of rich text departs. */
    public final Pen basePen;

    public final TextFormat format = new TextFormat();

    final StringBuilder text = new StringBuilder();
    private @Nullable String asString;
    final FontStore store;

    /** One for each stretch, in order. The last has no end. */
    Pen[] pens;

    /** While {@link #isPlain} this is what is painted, and there are no cells or lines until they are required. */
    final PlainLine plainLine = new PlainLine();

    boolean isPlain;

    Cell[] cells = new Cell[0];
    int cellCount;
    Line[] lines = new Line[0];
    int lineCount;

    boolean hasWords;
    boolean hasDirections;
    boolean truncated;
    float scale = 1;
    float width;
    float height;

    /** The advance of the widest shape, in design units before shrinking. */
    float widestShape;

    private @Nullable StyledText richText;

    public TextBlock(Fonts fonts, Font font, float size) {
        store = (FontStore) fonts;
        basePen = new Pen(store.own(font), size);
        pens = new Pen[] {basePen};
    }

    public void checkThread() {
        store.checkThread();
    }

    /** Copies in plain text, and tells whether that changes anything. */
    public boolean setText(CharSequence newText) {
        int common = richText == null ? commonStart(newText) : 0;
        if (richText == null && common == text.length() && common == newText.length()) {
            return false;
        }
        if (richText != null) {
            richText = null;
            pens = new Pen[] {basePen};
        }
        asString = null;
        text.setLength(common);
        text.append(newText, common, newText.length());
        plainLine.keepStart(common);
        return true;
    }

    /** Takes rich text, and loads the fonts and pictures that it names. If that fails, nothing has changed. */
    public void setRichText(RichText newText) {
        StyledText styled = (StyledText) newText;
        List<Pen> made = new ArrayList<>();
        for (StyledText.Span span : styled.spans) {
            Pen pen = new Pen(basePen.font, basePen.size);
            span.style().applyTo(pen);
            pen.end = span.end();
            made.add(pen);
        }
        made.add(basePen);
        pens = made.toArray(new Pen[0]);
        richText = styled;
        asString = null;
        text.setLength(0);
        text.append(styled.plainText());
        restyle();
    }

    public String text() {
        if (asString == null) {
            asString = text.toString();
        }
        return asString;
    }

    public void setFont(Font font) {
        basePen.font = store.own(font);
    }

    public Font font() {
        return basePen.font;
    }

    /** Passes changes to the base pen on to the stretches of rich text. */
    public void restyle() {
        for (int i = 0; richText != null && i < richText.spans.size(); i++) {
            pens[i].copy(basePen);
            richText.spans.get(i).style().applyTo(pens[i]);
        }
    }

    public void layOut() {
        // Cleared first, so that a font which fails leaves no half-measured line to be painted.
        isPlain = false;
        if (plainLine.layOut(this)) {
            isPlain = true;
            cellCount = 0;
            lineCount = 0;
            truncated = false;
            scale = 1;
            widestShape = 0;
        } else {
            store.typesetter.layOut(this);
        }
    }

    public float width() {
        return width;
    }

    public float height() {
        return height;
    }

    public TextLayout layout() {
        return new Layout(this);
    }

    /** Returns the target of the link at a point, or null. */
    public @Nullable String linkAt(float x, float y) {
        checkThread();
        return isRich() ? new Layout(this).linkAt(x, y) : null;
    }

    /** Gives a plain line its cells too, which only questions about carets and lines need. */
    void requireCells() {
        checkThread();
        if (lineCount == 0) {
            store.typesetter.layOut(this);
        }
    }

    boolean isRich() {
        return richText != null;
    }

    /** Sizes the box, whose sides follow the text unless the format sets them. */
    void sizeBox(float textWidth, float textHeight) {
        width = format.width > 0 ? format.width : textWidth;
        height = format.height > 0 ? format.height : textHeight;
    }

    /** Makes sure of a cell for each {@code char}, so that no text of this length allocates. */
    void reserveCells() {
        int old = cells.length;
        if (text.length() > old) {
            cells = Arrays.copyOf(cells, Math.max(text.length(), Growth.beyond(old)));
            for (int i = old; i < cells.length; i++) {
                cells[i] = new Cell(basePen);
            }
        }
    }

    Line addLine() {
        if (lineCount == lines.length) {
            lines = Arrays.copyOf(lines, Math.max(1, 2 * lineCount));
            for (int i = lineCount; i < lines.length; i++) {
                lines[i] = new Line(basePen);
            }
        }
        return lines[lineCount++];
    }

    int codePointOf(Cell cell) {
        return Character.codePointAt(text, cell.start);
    }

    /** Returns the index at which a cell starts, or for the one after the last, the text's length. */
    int indexOf(int cell) {
        return cell == cellCount ? text.length() : cells[cell].start;
    }

    private int commonStart(CharSequence other) {
        int shorter = Math.min(text.length(), other.length());
        int common = 0;
        while (common < shorter && text.charAt(common) == other.charAt(common)) {
            common++;
        }
        return common;
    }
}
