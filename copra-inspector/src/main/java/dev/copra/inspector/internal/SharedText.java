package dev.copra.inspector.internal;

import dev.copra.input.TextKind;
import dev.copra.input.TextValue;
import dev.copra.math.Rect;
import dev.copra.platform.internal.TextDevice;
import dev.copra.scene.TextSession;

/** Lends the panel the one keyboard and input method that there is, taking it from the game if that is using it. */
final class SharedText implements TextDevice {
    private final TextDevice device;
    private final Subject subject;

    SharedText(TextDevice device, Subject subject) {
        this.device = device;
        this.subject = subject;
    }

    @Override
    public void start(int session, TextKind kind, TextValue value) {
        TextSession games = subject.director().textEntry().getSession();
        if (games != null) {
            subject.edit(games::stop);
        }
        device.start(session, kind, value);
    }

    @Override
    public void update(TextValue value, int editsSeen) {
        device.update(value, editsSeen);
    }

    @Override
    public void dropComposition() {
        device.dropComposition();
    }

    @Override
    public void place(Rect field, Rect caret) {
        device.place(field, caret);
    }

    @Override
    public void showKeyboard() {
        device.showKeyboard();
    }

    @Override
    public void stop() {
        // A running game may have started a session of its own since, which must go on.
        if (subject.director().textEntry().getSession() == null) {
            device.stop();
        }
    }

    @Override
    public void copy(String text) {
        device.copy(text);
    }

    @Override
    public void requestPaste() {
        device.requestPaste();
    }
}
