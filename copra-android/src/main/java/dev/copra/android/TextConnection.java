package dev.copra.android;

import static android.text.InputType.*;

import android.text.Editable;
import android.text.TextUtils;
import android.view.KeyEvent;
import android.view.View;
import android.view.inputmethod.BaseInputConnection;
import android.view.inputmethod.EditorInfo;
import android.view.inputmethod.ExtractedText;
import android.view.inputmethod.ExtractedTextRequest;
import dev.copra.input.TextKind;
import dev.copra.input.TextValue;
import dev.copra.text.TextBoundaries;

/**
 * What a keyboard talks to. The base class composes, commits and deletes in the mirror's text, each within a batch, so
 * the end of a batch is the one place where the game is told.
 */
final class TextConnection extends BaseInputConnection {
    private final TextMirror mirror;
    private final AndroidText device;

    /** A keyboard may be cut off within a batch, or end more than it began. */
    private int openBatches;

    /** Describes the session in {@code info}. */
    TextConnection(View view, TextMirror mirror, AndroidText device, EditorInfo info) {
        super(view, true);
        this.mirror = mirror;
        this.device = device;
        boolean multiline = mirror.kind == TextKind.MULTILINE;
        info.inputType = inputType(mirror.kind);
        // Held sideways, a phone would otherwise hide the game behind an editor of its own.
        info.imeOptions = EditorInfo.IME_FLAG_NO_FULLSCREEN
                | (multiline ? EditorInfo.IME_FLAG_NO_ENTER_ACTION : EditorInfo.IME_ACTION_DONE)
                | (mirror.kind == TextKind.PASSWORD ? EditorInfo.IME_FLAG_NO_PERSONALIZED_LEARNING : 0);
        TextValue value = mirror.value();
        info.initialSelStart = value.anchor();
        info.initialSelEnd = value.caret();
        info.initialCapsMode = TextUtils.getCapsMode(value.text(), value.selectionFrom(), info.inputType);
    }

    @Override
    public Editable getEditable() {
        return mirror.editable;
    }

    @Override
    public boolean beginBatchEdit() {
        openBatches++;
        mirror.beginBatch();
        return true;
    }

    @Override
    public boolean endBatchEdit() {
        if (openBatches > 0) {
            openBatches--;
            if (mirror.endBatch()) {
                device.announce(mirror);
            }
        }
        return openBatches > 0;
    }

    @Override
    public void closeConnection() {
        super.closeConnection();
        while (openBatches > 0) {
            endBatchEdit();
        }
    }

    @Override
    public boolean setSelection(int start, int end) {
        beginBatchEdit();
        boolean done = super.setSelection(start, end);
        endBatchEdit();
        return done;
    }

    /** Backspace is applied here, since a key on its way through the game could be overtaken by the next edit. */
    @Override
    public boolean sendKeyEvent(KeyEvent event) {
        if (event.getKeyCode() != KeyEvent.KEYCODE_DEL) {
            return super.sendKeyEvent(event);
        }
        if (event.getAction() == KeyEvent.ACTION_DOWN) {
            TextValue value = mirror.value();
            int to = value.selectionTo();
            delete(
                    value.hasSelection() ? value.selectionFrom() : TextBoundaries.previousGrapheme(value.text(), to),
                    to);
        }
        return true;
    }

    @Override
    public boolean performEditorAction(int action) {
        finishComposingText();
        mirror.pressEnter();
        return true;
    }

    /** Some keyboards have buttons of their own for these. */
    @Override
    public boolean performContextMenuAction(int id) {
        TextValue value = mirror.value();
        if (id == android.R.id.selectAll) {
            return setSelection(0, value.text().length());
        } else if (id == android.R.id.paste || id == android.R.id.pasteAsPlainText) {
            device.requestPaste();
            return true;
        }
        boolean copies = id == android.R.id.copy || id == android.R.id.cut;
        if (!copies || !value.hasSelection() || mirror.kind == TextKind.PASSWORD) {
            return false;
        }
        device.copy(value.text().substring(value.selectionFrom(), value.selectionTo()));
        if (id == android.R.id.cut) {
            delete(value.selectionFrom(), value.selectionTo());
        }
        return true;
    }

    @Override
    public ExtractedText getExtractedText(ExtractedTextRequest request, int flags) {
        if ((flags & GET_EXTRACTED_TEXT_MONITOR) != 0) {
            mirror.extractToken = request.token;
        }
        return mirror.extract();
    }

    /** With a real keyboard, the candidates float beside the caret. */
    @Override
    public boolean requestCursorUpdates(int mode) {
        mirror.caretWanted = mode != 0;
        device.announce(mirror);
        mirror.caretWanted = (mode & CURSOR_UPDATE_MONITOR) != 0;
        return true;
    }

    private void delete(int from, int to) {
        beginBatchEdit();
        mirror.editable.delete(from, to);
        endBatchEdit();
    }

    private static int inputType(TextKind kind) {
        int prose = TYPE_CLASS_TEXT | TYPE_TEXT_FLAG_AUTO_CORRECT | TYPE_TEXT_FLAG_CAP_SENTENCES;
        return switch (kind) {
            case TEXT -> prose;
            case MULTILINE -> prose | TYPE_TEXT_FLAG_MULTI_LINE;
            case PASSWORD -> TYPE_CLASS_TEXT | TYPE_TEXT_VARIATION_PASSWORD;
            case DIGITS -> TYPE_CLASS_NUMBER;
            case NUMBER -> TYPE_CLASS_NUMBER | TYPE_NUMBER_FLAG_SIGNED | TYPE_NUMBER_FLAG_DECIMAL;
            case EMAIL -> TYPE_CLASS_TEXT | TYPE_TEXT_VARIATION_EMAIL_ADDRESS;
            case URL -> TYPE_CLASS_TEXT | TYPE_TEXT_VARIATION_URI;
        };
    }
}
