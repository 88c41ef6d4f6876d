package dev.copra.web.internal;

import dev.copra.input.Key;
import dev.copra.platform.internal.PlatformEvent;
import java.util.Set;
import java.util.function.Consumer;
import org.teavm.jso.dom.events.KeyboardEvent;

/**
 * Shares the keys of a text session between the browser and the game, so that none acts twice. The browser types,
 * composes and pastes. The game moves the caret, deletes, copies and undoes.
 */
final class EditorKeys {
    /** The key code of whatever an input method has used. Safari gives it, alone, to the Enter that ends a composition. */
    private static final int USED_BY_INPUT_METHOD = 229;

    private static final Set<String> GAME_KEYS = Set.of(
            "ArrowLeft",
            "ArrowRight",
            "ArrowUp",
            "ArrowDown",
            "Home",
            "End",
            "PageUp",
            "PageDown",
            "Backspace",
            "Delete",
            "Insert",
            "Enter",
            "Tab",
            "Escape");

    private final KeyCodes codes = new KeyCodes();
    private final Keyboard keyboard;
    private final Consumer<PlatformEvent> sink;

    EditorKeys(Keyboard keyboard, Consumer<PlatformEvent> sink) {
        this.keyboard = keyboard;
        this.sink = sink;
    }

    void press(KeyboardEvent event) {
        String name = event.getKey();
        // A browser that fills a password in sends a keydown with no key at all.
        if (name == null || event.isComposing() || event.getKeyCode() == USED_BY_INPUT_METHOD) {
            return;
        }
        boolean apple = WebText.isApple();
        boolean shortcut = apple ? event.isMetaKey() : event.isCtrlKey() && !event.isAltKey();
        char letter = letterOf(name, event.getCode());
        // Only the browser's own paste reads the clipboard without asking for leave.
        boolean pastes = (shortcut && letter == 'v') || (event.isShiftKey() && name.equals("Insert"));
        // A soft keyboard must see its own deletions, to take a correction or a Korean letter back.
        boolean softBackspace = name.equals("Backspace") && WebText.isTouchScreen() && !shortcut && !event.isAltKey();
        if (pastes || softBackspace) {
            return;
        }
        Key key = codes.toKey(event.getCode());
        if (key != null && letter != ' ' && (event.isCtrlKey() || event.isMetaKey())) {
            sink.accept(new PlatformEvent.KeyLetter(key, letter));
        }
        if (name.equals("Enter") && event.getCode().isEmpty()) {
            // Android's soft keyboards give their keys no place.
            sink.accept(new PlatformEvent.KeyChange(Key.ENTER, true));
            sink.accept(new PlatformEvent.KeyChange(Key.ENTER, false));
        } else {
            keyboard.reportPress(event);
        }
        boolean emacs = apple && event.isCtrlKey() && letter != ' ';
        if (GAME_KEYS.contains(name) || emacs || (shortcut && "acxyz".indexOf(letter) >= 0)) {
            event.preventDefault();
        }
    }

    /** Returns the Latin letter by which a key counts in a shortcut, or a space. */
    private static char letterOf(String name, String code) {
        if (name.length() != 1) {
            return ' ';
        }
        return Character.toLowerCase(
                name.charAt(0) >= 0x80 && code.startsWith("Key") ? code.charAt(3) : name.charAt(0));
    }
}
