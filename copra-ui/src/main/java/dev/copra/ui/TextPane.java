package dev.copra.ui;

import dev.copra.graphics.Insets;
import dev.copra.graphics.Painter;
import dev.copra.input.TextValue;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.nodes.Label;
import dev.copra.scene.CanvasNode;
import dev.copra.scene.Clip;
import dev.copra.scene.Node;
import dev.copra.text.TextAlignment;
import dev.copra.text.TextBoundaries;
import dev.copra.text.TextLayout;
import dev.copra.text.TextOverflow;
import dev.copra.time.Handle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The inside of a text box: a window on the text, with its selection and caret. Indices are those of the real text, also
 * when a password's dots are shown.
 */
final class TextPane extends Node {
    private static final String DOT = "\u2022";
    private static final float BLINK_SECONDS = 0.53f;

    private final boolean multiline;
    private final Clip clip = addComponent(new Clip());

    /** What scrolls. Its space is the label's. */
    private final Node sheet = addChild(new Node());

    private final Marks marks = sheet.addChild(new Marks());
    private final Label label = sheet.addChild(new Label("", 1));
    private final Caret caret = sheet.addChild(new Caret());
    private final Thumb thumb = addChild(new Thumb());
    private final Label placeholder = addChild(new Label("", 1));

    private TextValue value = TextValue.EMPTY;
    private Color caretColor = Color.WHITE;
    private Color selectionColor = Color.WHITE;
    private float caretWidth = 1;
    private @Nullable Handle blinking;
    private boolean masked;
    private boolean active;
    private boolean handles;

    /** Where a line wraps, one index has two places. This chooses the end of the upper line. */
    private boolean upstream;

    /** How far the text has moved to the left in a single line, or else upwards. */
    private float scroll;

    TextPane(boolean multiline) {
        this.multiline = multiline;
        for (Label each : List.of(label, placeholder)) {
            each.setAnchorPoint(0, 0);
            each.setAlignment(TextAlignment.START);
            each.setWrapping(multiline);
        }
        placeholder.setOverflow(TextOverflow.ELLIPSIS);
        for (Node group : List.of(this, sheet)) {
            group.setCascadeColor(true);
            group.setCascadeOpacity(true);
        }
        caret.setVisible(false);
    }

    // ---- What it shows

    void wear(Style text, Style hint, Style caretStyle, Style selection, WidgetState state) {
        text.applyTo(label, state);
        text.applyTo(placeholder, state);
        placeholder.setTextColor(hint.color(state));
        caretColor = caretStyle.color(state);
        caretWidth = caretStyle.minSize().width();
        selectionColor = selection.color(state);
        repaint();
    }

    /** Lies within a box's padding. The text is cut off a little further out, so that carets and handles have room. */
    void fit(float outerWidth, float outerHeight, Insets padding) {
        float width = Math.max(1, outerWidth - padding.left() - padding.right());
        float height = Math.max(1, outerHeight - padding.top() - padding.bottom());
        float sides = Math.min(padding.left(), padding.right()) / 2;
        float ends = Math.max(0, Math.min(padding.top(), padding.bottom()) - 3);
        setPosition(padding.left(), padding.bottom());
        setContentSize(width, height);
        clip.setRect(new Rect(-sides, -ends, width + 2 * sides, height + 2 * ends));
        label.setDimensions(multiline ? width : 0, 0);
        placeholder.setDimensions(width, 0);
        placeholder.setMaxLines(multiline ? Math.max(1, (int) (height / lineHeight() + 0.1f)) : 1);
        placeholder.setY(topAligned(placeholder));
        revealCaret();
    }

    void setPlaceholder(CharSequence text) {
        placeholder.setText(text);
        placeholder.setY(topAligned(placeholder));
    }

    String placeholder() {
        return placeholder.getText();
    }

    void setMasked(boolean newMasked) {
        masked = newMasked;
        show(value);
    }

    boolean isMasked() {
        return masked;
    }

    /** Shows or hides the caret and the selection. */
    void setActive(boolean newActive) {
        active = newActive;
        handles &= active;
        caret.setVisible(active);
        show(value);
    }

    /** Puts knobs on the ends of a selection, for a finger to drag. */
    void setHandles(boolean shown) {
        handles = shown;
        repaint();
    }

    void show(TextValue newValue) {
        upstream &= newValue.caret() == value.caret();
        value = newValue;
        label.setText(masked ? DOT.repeat(TextBoundaries.graphemeCount(value.text())) : value.text());
        placeholder.setVisible(value.text().isEmpty());
        if (blinking != null) {
            blinking.cancel();
        }
        caret.setOpacity(255);
        blinking = active ? schedule(BLINK_SECONDS, seconds -> caret.setOpacity(255 - caret.getOpacity())) : null;
        revealCaret();
    }

    /** Keeps the caret on a line, should its index also be the start of the next. */
    void keepCaretOn(int line) {
        upstream = line < layout().lineOf(shown(value.caret()));
        revealCaret();
    }

    // ---- Where things are

    float lineHeight() {
        return label.getFont().lineHeight(label.getFontSize());
    }

    int lineCount() {
        return layout().lineCount();
    }

    int caretLine() {
        int index = shown(value.caret());
        int line = layout().lineOf(index);
        return upstream && line > 0 && layout().lineEnd(line - 1) == index ? line - 1 : line;
    }

    /** Returns the caret's place along its line, in the terms of {@link #indexOnLine}. */
    float caretX() {
        return caretBox().x();
    }

    boolean isRightToLeft() {
        return layout().isRightToLeft(caretLine());
    }

    int lineStart(int line) {
        return real(layout().lineStart(line));
    }

    int lineEnd(int line) {
        return real(layout().lineEnd(line));
    }

    int indexOnLine(int line, float x) {
        return real(layout().indexOnLine(line, x));
    }

    int indexBeside(int index, boolean toTheRight) {
        return real(layout().indexBeside(shown(index), toTheRight));
    }

    int lineAt(float worldX, float worldY) {
        return layout().lineAt(sheet.convertToNodeSpace(worldX, worldY).y());
    }

    int indexAt(float worldX, float worldY) {
        Vec2 at = sheet.convertToNodeSpace(worldX, worldY);
        return real(layout().indexAt(at.x(), at.y()));
    }

    /** Returns how many line heights a point is from the middle of the caret at an index. */
    float linesFrom(int index, float worldX, float worldY) {
        Vec2 at = sheet.convertToNodeSpace(worldX, worldY);
        Rect box = layout().caret(shown(index));
        return (float) Math.hypot(at.x() - box.x(), at.y() - box.centerY()) / lineHeight();
    }

    Rect caretOnScreen() {
        return inSight(caretBox());
    }

    /** Returns the place on the screen of the selection's first line, or else the caret's. */
    Rect selectionOnScreen() {
        List<Rect> boxes = layout().selection(shown(value.anchor()), shown(value.caret()));
        return inSight(boxes.isEmpty() ? caretBox() : boxes.get(0));
    }

    /** Maps a piece of a line to the screen. One that has been scrolled away gets the nearest place within the pane. */
    private Rect inSight(Rect piece) {
        float left = Math.max(0, Math.min(piece.x() + sheet.getX(), getWidth()));
        float right = Math.max(left + caretWidth, Math.min(piece.right() + sheet.getX(), getWidth()));
        float y = Math.max(0, Math.min(piece.y() + sheet.getY(), getHeight() - piece.height()));
        return onScreen(this, new Rect(left, y, right - left, piece.height()));
    }

    static Rect onScreen(Node node, Rect local) {
        Vec2 from = node.convertToScreenSpace(local.x(), local.y());
        Vec2 to = node.convertToScreenSpace(local.right(), local.top());
        float width = Math.abs(to.x() - from.x());
        float height = Math.abs(to.y() - from.y());
        return new Rect(Math.min(from.x(), to.x()), Math.min(from.y(), to.y()), width, height);
    }

    // ---- Scrolling

    boolean overflows() {
        return overflow() > 0.5f;
    }

    /** Moves the text to the left in a single line, or else upwards, and tells whether it could. */
    boolean scrollBy(float distance) {
        float before = scroll;
        scroll = Math.max(0, Math.min(scroll + distance, overflow()));
        if (multiline) {
            sheet.setPosition(0, topAligned(label) + Math.round(scroll));
            thumb.refresh();
        } else {
            float spare = layout().isRightToLeft(0) ? Math.max(0, getWidth() - label.getWidth()) : 0;
            sheet.setPosition(Math.round(spare - scroll), topAligned(label));
        }
        return scroll != before;
    }

    private void revealCaret() {
        Rect box = caretBox();
        if (!active) {
            // At rest a single line shows its beginning, and an area stays where it was left.
            scrollBy(multiline ? 0 : layout().isRightToLeft(0) ? overflow() : -scroll);
        } else if (multiline) {
            float above = label.getHeight() - box.top();
            scrollBy(Math.min(above, Math.max(scroll, above + box.height() - getHeight())) - scroll);
        } else {
            scrollBy(Math.min(box.x(), Math.max(scroll, box.x() - getWidth())) - scroll);
        }
        repaint();
    }

    private float overflow() {
        return Math.max(0, multiline ? label.getHeight() - getHeight() : label.getWidth() - getWidth());
    }

    /** Returns the y that puts a label at the top of an area, or in the middle of a single line. */
    private float topAligned(Label text) {
        float spare = getHeight() - text.getHeight();
        return multiline ? spare : spare / 2;
    }

    private Rect caretBox() {
        return layout().caret(shown(value.caret()), caretLine());
    }

    private TextLayout layout() {
        return label.getLayout();
    }

    private int shown(int index) {
        return masked ? TextBoundaries.graphemeCount(value.text().substring(0, index)) : index;
    }

    private int real(int shownIndex) {
        if (!masked) {
            return shownIndex;
        }
        int index = 0;
        for (int dot = 0; dot < shownIndex; dot++) {
            index = TextBoundaries.nextGrapheme(value.text(), index);
        }
        return index;
    }

    private void repaint() {
        marks.refresh();
        caret.refresh();
        thumb.refresh();
    }

    private abstract static class Drawing extends CanvasNode {
        Drawing() {
            setRetained(true);
        }

        final void refresh() {
            invalidateDrawing();
        }
    }

    /** The selection, and the line under a composition. */
    private final class Marks extends Drawing {
        @Override
        protected void draw(Painter painter) {
            if (!active) {
                return;
            }
            for (Rect box : layout().selection(shown(value.anchor()), shown(value.caret()))) {
                painter.rect(box.x(), box.y(), box.width(), box.height(), selectionColor);
            }
            for (Rect box : layout().selection(shown(value.composingFrom()), shown(value.composingTo()))) {
                painter.rect(box.x(), box.y(), box.width(), caretWidth, label.getTextColor());
            }
            if (handles && value.hasSelection()) {
                drawHandle(painter, layout().caret(shown(value.selectionFrom())), true);
                drawHandle(painter, layout().caret(shown(value.selectionTo())), false);
            }
        }

        private void drawHandle(Painter painter, Rect end, boolean first) {
            float radius = caretWidth * 2.25f;
            painter.rect(end.x() - caretWidth / 2, end.y(), caretWidth, end.height(), caretColor);
            painter.circle(end.x(), first ? end.top() : end.y(), radius, caretColor);
        }
    }

    /** Shows which part of an area's text is in sight, when not all is. */
    private final class Thumb extends Drawing {
        @Override
        protected void draw(Painter painter) {
            if (multiline && overflows()) {
                float room = TextPane.this.getHeight();
                float length = Math.min(room, Math.max(lineHeight(), room * room / label.getHeight()));
                float y = (room - length) * (1 - scroll / overflow());
                float x = TextPane.this.getWidth() + caretWidth;
                painter.roundedRect(x, y, 1.5f * caretWidth, length, caretWidth, placeholder.getTextColor());
            }
        }
    }

    private final class Caret extends Drawing {
        @Override
        protected void draw(Painter painter) {
            if (!value.hasSelection()) {
                Rect box = caretBox();
                painter.rect(Math.round(box.x() - caretWidth / 2), box.y(), caretWidth, box.height(), caretColor);
            }
        }
    }
}
