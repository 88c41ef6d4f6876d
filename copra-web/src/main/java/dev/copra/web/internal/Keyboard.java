package dev.copra.web.internal;

import dev.copra.input.Key;
import dev.copra.platform.internal.PlatformEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.teavm.jso.dom.events.KeyboardEvent;

/**
 * Keys and typed text, while the canvas has the focus. The browser keeps its shortcuts and the function keys, and Tab
 * unless the game has a use for it.
 */
final class Keyboard {
    private final Consumer<PlatformEvent> sink;
    private final Predicate<Key> gameUses;
    private final KeyCodes codes = new KeyCodes();

    /** macOS reports no release of a key while Command is down, so these are released along with Command. */
    private final List<Key> pressedWithMeta = new ArrayList<>();

    /** Set by an Escape that the game did not use, until the next key but Shift. It lets Tab leave any game. */
    private boolean escaping;

    /** The predicate has the game handle what it has been sent, and tells whether it used a key. */
    Keyboard(Consumer<PlatformEvent> sink, Predicate<Key> gameUses) {
        this.sink = sink;
        this.gameUses = gameUses;
    }

    void listenTo(Page page) {
        page.listen(page.getCanvas(), "keydown", this::press);
        page.listen(page.getCanvas(), "keyup", this::release);
        page.listen(page.getCanvas(), "pointerdown", event -> escaping = false);
    }

    private void press(KeyboardEvent event) {
        Key key = codes.toKey(event.getCode());
        // Windows reports AltGr as Control and Alt, and macOS types with Alt alone.
        boolean shortcut = event.isMetaKey() || (event.isCtrlKey() && !event.getModifierState("AltGraph"));
        if (key == Key.TAB && escaping) {
            escaping = false;
        } else if (key != null) {
            reportPress(event);
            if (!shortcut && !event.isAltKey() && belongsToGame(key)) {
                event.preventDefault();
            }
            if (key != Key.LEFT_SHIFT && key != Key.RIGHT_SHIFT) {
                escaping = key == Key.ESCAPE && !gameUses.test(key);
            }
        }
        // A key that types nothing has a name here instead, such as Enter or Dead.
        String text = event.getKey();
        if (!shortcut && text.codePointCount(0, text.length()) == 1) {
            sink.accept(new PlatformEvent.Text(text));
        }
    }

    /** Reports the key alone, and leaves the browser to do with it what it would. */
    void reportPress(KeyboardEvent event) {
        Key key = codes.toKey(event.getCode());
        if (key != null) {
            sink.accept(new PlatformEvent.KeyChange(key, true));
            if (event.isMetaKey() && !isMeta(key) && !pressedWithMeta.contains(key)) {
                pressedWithMeta.add(key);
            }
        }
    }

    void release(KeyboardEvent event) {
        Key key = codes.toKey(event.getCode());
        if (key == null) {
            return;
        }
        pressedWithMeta.remove(key);
        if (isMeta(key)) {
            for (Key stuck : pressedWithMeta) {
                sink.accept(new PlatformEvent.KeyChange(stuck, false));
            }
            pressedWithMeta.clear();
        }
        sink.accept(new PlatformEvent.KeyChange(key, false));
    }

    private static boolean isMeta(Key key) {
        return key == Key.LEFT_META || key == Key.RIGHT_META;
    }

    private boolean belongsToGame(Key key) {
        return key == Key.TAB ? gameUses.test(key) : key.compareTo(Key.F1) < 0 || key.compareTo(Key.F12) > 0;
    }
}
