package dev.copra.android;

import android.text.Editable;
import android.text.Selection;
import android.text.SpannableStringBuilder;
import android.view.inputmethod.BaseInputConnection;
import android.view.inputmethod.ExtractedText;
import dev.copra.input.Key;
import dev.copra.input.TextKind;
import dev.copra.input.TextValue;
import dev.copra.math.Rect;
import dev.copra.platform.internal.PlatformEvent;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The UI thread's copy of a session's text. A keyboard reads and edits it at once, and cannot wait for a frame. */
final class TextMirror {
    final TextKind kind;
    final Editable editable = new SpannableStringBuilder();

    /** Set while the keyboard wants the whole text after each change. */
    @Nullable
    Integer extractToken;

    /** Set while the keyboard wants to know where the caret is on the screen. */
    boolean caretWanted;

    @Nullable
    Rect caret;

    private final int session;
    private final Consumer<PlatformEvent> inbox;
    private TextValue agreed;
    private @Nullable TextValue postponed;
    private int editsPosted;
    private int batchDepth;

    TextMirror(int session, TextKind kind, TextValue value, Consumer<PlatformEvent> inbox) {
        this.session = session;
        this.kind = kind;
        this.inbox = inbox;
        agreed = value;
        overwrite(value);
    }

    TextValue value() {
        int from = Math.max(0, BaseInputConnection.getComposingSpanStart(editable));
        int to = Math.max(0, BaseInputConnection.getComposingSpanEnd(editable));
        return new TextValue(
                editable.toString(),
                Math.max(0, Selection.getSelectionStart(editable)),
                Math.max(0, Selection.getSelectionEnd(editable)),
                Math.min(from, to),
                Math.max(from, to));
    }

    ExtractedText extract() {
        TextValue value = value();
        ExtractedText all = new ExtractedText();
        all.text = value.text();
        all.partialStartOffset = -1;
        all.partialEndOffset = -1;
        all.selectionStart = value.anchor();
        all.selectionEnd = value.caret();
        all.flags = kind == TextKind.MULTILINE ? 0 : ExtractedText.FLAG_SINGLE_LINE;
        return all;
    }

    /** Takes the game's value, unless the game has yet to see an edit, and tells whether that changed anything. */
    boolean follow(TextValue value, int editsSeen) {
        if (editsSeen < editsPosted) {
            return false;
        }
        postponed = isInBatch() ? value : null;
        if (isInBatch() || value.equals(agreed)) {
            return false;
        }
        overwrite(value);
        return true;
    }

    boolean isInBatch() {
        return batchDepth > 0;
    }

    void beginBatch() {
        batchDepth++;
    }

    /** The end of the outermost batch posts all its steps as one edit. Tells whether the value has changed. */
    boolean endBatch() {
        if (--batchDepth > 0) {
            return false;
        }
        TextValue value = value();
        if (value.equals(agreed)) {
            return postponed != null && follow(postponed, editsPosted);
        }
        agreed = value;
        postponed = null;
        editsPosted++;
        inbox.accept(new PlatformEvent.TextEdited(session, value));
        return true;
    }

    void pressEnter() {
        inbox.accept(new PlatformEvent.KeyChange(Key.ENTER, true));
        inbox.accept(new PlatformEvent.KeyChange(Key.ENTER, false));
    }

    private void overwrite(TextValue value) {
        BaseInputConnection.removeComposingSpans(editable);
        if (!value.text().contentEquals(editable)) {
            editable.replace(0, editable.length(), value.text());
        }
        Selection.setSelection(editable, value.anchor(), value.caret());
        agreed = value();
    }
}
