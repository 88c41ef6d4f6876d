package dev.copra.testkit;

import dev.copra.input.TextKind;
import dev.copra.input.TextValue;
import dev.copra.math.Rect;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.TextDevice;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The input method, soft keyboard and clipboard of a game under test, from {@link TestGame#typing}. */
public final class TestTyping {
    final TextDevice device = new Device();

    private final Consumer<PlatformEvent> post;
    private final Runnable deliver;
    private @Nullable TextKind kind;
    private TextValue value = TextValue.EMPTY;
    private @Nullable Rect caret;
    private String clipboard = "";
    private int session;
    private int keyboardPixels;
    private boolean keyboardShown;

    TestTyping(Consumer<PlatformEvent> post, Runnable deliver) {
        this.post = post;
        this.deliver = deliver;
    }

    /** Shows an input method's unfinished text, such as pinyin, in place of what it showed before. "" withdraws it. */
    public void compose(String text) {
        compose(text, text.length());
    }

    /** Like {@link #compose(String)}, with the cursor at an index of that text. */
    public void compose(String text, int cursor) {
        send(new PlatformEvent.Composition(text, cursor));
    }

    /** Enters the input method's choice, in place of its unfinished text. */
    public void commit(String text) {
        send(new PlatformEvent.Text(text));
    }

    /** Replaces the whole value, as a phone's keyboard does when it corrects a word. */
    public void edit(TextValue edited) {
        send(new PlatformEvent.TextEdited(session, edited));
    }

    /** Puts text on the clipboard and pastes it at once. A paste that the game asks for comes with the next input or frame. */
    public void paste(String text) {
        clipboard = text;
        send(new PlatformEvent.Paste(text));
    }

    public void setClipboard(String text) {
        clipboard = text;
    }

    public String clipboard() {
        return clipboard;
    }

    /** Gives the machine the editing keys of macOS and iOS. */
    public void useAppleShortcuts() {
        send(new PlatformEvent.AppleShortcuts());
    }

    /** Has the soft keyboard cover this many rows of pixels whenever it is shown. At first it covers none. */
    public void setKeyboardHeight(int pixels) {
        keyboardPixels = pixels;
        setShown(keyboardShown);
        deliver.run();
    }

    /** Puts the soft keyboard away as a player would, which leaves the session running. */
    public void hideKeyboard() {
        setShown(false);
        deliver.run();
    }

    public boolean isKeyboardShown() {
        return keyboardShown;
    }

    /** Returns the kind of text that the game is taking, or null if it takes none. */
    public @Nullable TextKind kind() {
        return kind;
    }

    /** Returns the text as the input method was last told it. */
    public TextValue value() {
        return value;
    }

    /** Returns where the input method would put its candidates, in pixels from the top left, or null if it was not told. */
    public @Nullable Rect caretPixels() {
        return caret;
    }

    private void setShown(boolean shown) {
        keyboardShown = shown;
        post.accept(new PlatformEvent.KeyboardInset(shown ? keyboardPixels : 0));
    }

    private void send(PlatformEvent event) {
        post.accept(event);
        deliver.run();
    }

    private final class Device implements TextDevice {
        @Override
        public void start(int newSession, TextKind newKind, TextValue newValue) {
            session = newSession;
            kind = newKind;
            value = newValue;
            setShown(true);
        }

        @Override
        public void update(TextValue newValue, int editsSeen) {
            value = newValue;
        }

        @Override
        public void place(Rect field, Rect newCaret) {
            caret = newCaret;
        }

        @Override
        public void showKeyboard() {
            setShown(true);
        }

        @Override
        public void stop() {
            kind = null;
            caret = null;
            setShown(false);
        }

        @Override
        public void copy(String text) {
            clipboard = text;
        }

        @Override
        public void requestPaste() {
            post.accept(new PlatformEvent.Paste(clipboard));
        }
    }
}
