package dev.copra.scene.internal;

import dev.copra.input.TextClient;
import dev.copra.input.TextKind;
import dev.copra.input.TextValue;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.platform.internal.TextDevice;
import dev.copra.scene.Director;
import dev.copra.scene.TextSession;
import java.util.Objects;

/** Keeps a client and the platform agreed on one text, and turns every kind of edit into a whole new value. */
public final class OpenSession implements TextSession {
    final int number;
    final TextClient client;

    private final Director director;
    private final TextDevice device;
    private final TextKind kind;
    private TextValue value;
    private int editsSeen;
    private boolean composedInPieces;
    private boolean active = true;

    OpenSession(Director director, TextDevice device, int number, TextKind kind, TextValue value, TextClient client) {
        this.director = director;
        this.device = device;
        this.number = number;
        this.kind = Objects.requireNonNull(kind, "kind");
        this.value = Objects.requireNonNull(value, "value");
        this.client = Objects.requireNonNull(client, "client");
    }

    public int number() {
        return number;
    }

    @Override
    public TextKind getKind() {
        return kind;
    }

    @Override
    public TextValue getValue() {
        return value;
    }

    @Override
    public void setValue(TextValue newValue) {
        if (isActive() && !newValue.equals(value)) {
            boolean wasComposing = value.isComposing();
            value = newValue.select(newValue.anchor(), newValue.caret());
            device.update(value, editsSeen);
            if (wasComposing) {
                device.dropComposition();
            }
        }
    }

    @Override
    public void setPlace(Rect field, Rect caret) {
        if (isActive()) {
            device.place(toPixels(field), toPixels(caret));
        }
    }

    @Override
    public void showKeyboard() {
        if (isActive()) {
            device.showKeyboard();
        }
    }

    @Override
    public boolean isActive() {
        director.checkGameThread();
        return active;
    }

    @Override
    public void stop() {
        if (isActive()) {
            close();
            client.onStop();
        }
    }

    void close() {
        active = false;
        device.stop();
    }

    /** A desktop's input method uses the editing keys while it composes, and some systems report them all the same. */
    boolean keysBelongToInputMethod() {
        return composedInPieces && value.isComposing();
    }

    void commit(String text) {
        edit(withPiece(text));
    }

    void paste(String text) {
        setValue(value.select(value.anchor(), value.caret()));
        edit(value.insert(text));
    }

    void compose(String text, int cursor) {
        // An input method may say that it has nothing at any time, which must not delete the selection.
        if (!text.isEmpty() || value.isComposing()) {
            TextValue next = withPiece(text);
            int from = next.caret() - text.length();
            int caret = from + Math.max(0, Math.min(cursor, text.length()));
            composedInPieces = true;
            edit(new TextValue(next.text(), caret, caret, from, next.caret()));
        }
    }

    void adopt(TextValue edited) {
        editsSeen++;
        edit(edited);
    }

    private TextValue withPiece(String text) {
        return value.isComposing()
                ? value.replace(value.composingFrom(), value.composingTo(), text)
                : value.insert(text);
    }

    private void edit(TextValue edited) {
        value = edited;
        client.onEdit(edited);
        if (active) {
            device.update(value, editsSeen);
        }
    }

    private Rect toPixels(Rect rect) {
        Vec2 topLeft = director.view().worldToPixel(rect.x(), rect.top());
        Vec2 bottomRight = director.view().worldToPixel(rect.right(), rect.y());
        return new Rect(topLeft.x(), topLeft.y(), bottomRight.x() - topLeft.x(), bottomRight.y() - topLeft.y());
    }
}
