package dev.copra.scene.internal;

import dev.copra.input.Key;
import dev.copra.input.TextClient;
import dev.copra.input.TextCommand;
import dev.copra.input.TextKind;
import dev.copra.input.TextPasted;
import dev.copra.input.TextValue;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.TextDevice;
import dev.copra.scene.Clipboard;
import dev.copra.scene.Director;
import dev.copra.scene.TextEntry;
import dev.copra.scene.TextSession;
import dev.copra.scene.View;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sees a platform's input first, and keeps from the game what belongs to the text that is being entered. */
public final class TextDriver implements TextEntry, Clipboard {
    private final Director director;
    private final TextDevice device;
    private final TextShortcuts shortcuts = new TextShortcuts();

    /** Keys whose press a session has had. The game must not hear them repeat either, should the session stop. */
    private final Set<Key> takenKeys = EnumSet.noneOf(Key.class);

    private @Nullable OpenSession session;
    private int sessionCount;
    private int keyboardPixels;

    /** Whether the game has just heard a key. If that key starts a session, as T opens a chat, its letter is no text. */
    private boolean afterGameKey;

    public TextDriver(Director director, TextDevice device) {
        this.director = director;
        this.device = device;
    }

    @Override
    public TextSession start(TextKind kind, TextValue value, TextClient client) {
        director.checkGameThread();
        var started = new OpenSession(director, device, ++sessionCount, kind, value, client);
        OpenSession previous = active();
        if (previous != null) {
            previous.close();
        }
        session = started;
        device.start(started.number, kind, value);
        if (previous != null) {
            previous.client.onStop(); // Last, since it may start a session in its turn.
        }
        return started;
    }

    @Override
    public @Nullable TextSession getSession() {
        return active();
    }

    @Override
    public float getKeyboardHeight() {
        if (keyboardPixels <= 0) {
            return 0;
        }
        View view = director.view();
        float top = view.pixelToWorld(0, view.getFrameSize().height() - keyboardPixels)
                .y();
        return Math.max(
                0,
                Math.min(top, view.getVisibleRect().top())
                        - view.getVisibleRect().y());
    }

    @Override
    public void copy(String text) {
        director.checkGameThread();
        device.copy(Objects.requireNonNull(text, "text"));
    }

    @Override
    public void requestPaste() {
        director.checkGameThread();
        device.requestPaste();
    }

    public void stop() {
        OpenSession open = active();
        if (open != null) {
            open.stop();
        }
    }

    /** Forgets the keys that are down, for when their releases will go to another window. */
    public void releaseKeys() {
        takenKeys.clear();
    }

    /** Handles an event if it is text entry's, and tells whether it was. While {@code blocked}, keys do nothing. */
    public boolean take(PlatformEvent event, boolean blocked) {
        OpenSession open = active();
        if (event instanceof PlatformEvent.KeyChange change) {
            boolean taken = takeKey(change, open, blocked);
            afterGameKey = open == null && change.down() && !taken;
            return taken;
        } else if (event instanceof PlatformEvent.Text typed) {
            boolean startedSession = afterGameKey;
            afterGameKey = false;
            if (open != null && !blocked && !startedSession) {
                open.commit(typed.text());
            }
            return open != null;
        } else if (event instanceof PlatformEvent.TextNews news) {
            handle(news, open);
            return true;
        } else if (event instanceof PlatformEvent.KeyLayout layout) {
            shortcuts.setLayout(layout.characters());
        }
        return false;
    }

    private void handle(PlatformEvent.TextNews news, @Nullable OpenSession open) {
        if (news instanceof PlatformEvent.KeyboardInset inset) {
            keyboardPixels = inset.pixels();
        } else if (news instanceof PlatformEvent.AppleShortcuts) {
            shortcuts.setApple(true);
        } else if (news instanceof PlatformEvent.KeyLetter key) {
            shortcuts.setLetter(key.key(), key.letter());
        } else if (news instanceof PlatformEvent.Paste paste && !paste.text().isEmpty()) {
            if (open == null) {
                director.events().dispatch(new TextPasted(paste.text()));
            } else {
                open.paste(paste.text());
            }
        } else if (news instanceof PlatformEvent.Composition composition && open != null) {
            open.compose(composition.text(), composition.cursor());
        } else if (news instanceof PlatformEvent.TextEdited edit && open != null && edit.session() == open.number) {
            afterGameKey = false;
            open.adopt(edit.value());
        }
    }

    private boolean takeKey(PlatformEvent.KeyChange change, @Nullable OpenSession open, boolean blocked) {
        Key key = change.key();
        if (!change.down()) {
            takenKeys.remove(key);
            return false;
        } else if (open == null) {
            return takenKeys.contains(key);
        } else if (key.isModifier()) {
            return false;
        }
        boolean taken = blocked || open.keysBelongToInputMethod() || command(key, open);
        if (taken) {
            takenKeys.add(key);
        }
        return taken;
    }

    private boolean command(Key key, OpenSession open) {
        TextCommand command = shortcuts.commandOf(key, director.events());
        if (command != null) {
            return open.client.onCommand(command, TextShortcuts.isShiftDown(director.events()));
        }
        boolean function = key.compareTo(Key.F1) >= 0 && key.compareTo(Key.F12) <= 0;
        return !function && key != Key.TAB && key != Key.ESCAPE && key != Key.BACK && key != Key.MENU;
    }

    private @Nullable OpenSession active() {
        if (session != null && !session.isActive()) {
            session = null; // It may hold a password.
        }
        return session;
    }
}
