package dev.copra.android;

import static android.view.KeyEvent.*;

import dev.copra.input.Key;
import org.jspecify.annotations.Nullable;

/** Android's key codes. Back is not here: it is as often a gesture as a key, and reaches the activity as neither. */
final class KeyCodes {
    private static final Key[] KEYS = Key.values();

    private KeyCodes() {}

    /** Returns null for a key that is the system's business, such as the volume keys. */
    static @Nullable Key keyOf(int code) {
        if (code >= KEYCODE_A && code <= KEYCODE_Z) {
            return KEYS[Key.A.ordinal() + code - KEYCODE_A];
        }
        if (code >= KEYCODE_0 && code <= KEYCODE_9) {
            return KEYS[Key.DIGIT_0.ordinal() + code - KEYCODE_0];
        }
        if (code >= KEYCODE_F1 && code <= KEYCODE_F12) {
            return KEYS[Key.F1.ordinal() + code - KEYCODE_F1];
        }
        if (code >= KEYCODE_NUMPAD_0 && code <= KEYCODE_NUMPAD_9) {
            return KEYS[Key.NUMPAD_0.ordinal() + code - KEYCODE_NUMPAD_0];
        }
        return switch (code) {
            case KEYCODE_DPAD_LEFT -> Key.LEFT;
            case KEYCODE_DPAD_RIGHT -> Key.RIGHT;
            case KEYCODE_DPAD_UP -> Key.UP;
            case KEYCODE_DPAD_DOWN -> Key.DOWN;
            case KEYCODE_SPACE -> Key.SPACE;
            case KEYCODE_ENTER, KEYCODE_DPAD_CENTER -> Key.ENTER;
            case KEYCODE_ESCAPE -> Key.ESCAPE;
            case KEYCODE_TAB -> Key.TAB;
            case KEYCODE_DEL -> Key.BACKSPACE;
            case KEYCODE_FORWARD_DEL -> Key.DELETE;
            case KEYCODE_INSERT -> Key.INSERT;
            case KEYCODE_MOVE_HOME -> Key.HOME;
            case KEYCODE_MOVE_END -> Key.END;
            case KEYCODE_PAGE_UP -> Key.PAGE_UP;
            case KEYCODE_PAGE_DOWN -> Key.PAGE_DOWN;
            case KEYCODE_CAPS_LOCK -> Key.CAPS_LOCK;
            case KEYCODE_BREAK -> Key.PAUSE;
            case KEYCODE_SHIFT_LEFT -> Key.LEFT_SHIFT;
            case KEYCODE_SHIFT_RIGHT -> Key.RIGHT_SHIFT;
            case KEYCODE_CTRL_LEFT -> Key.LEFT_CONTROL;
            case KEYCODE_CTRL_RIGHT -> Key.RIGHT_CONTROL;
            case KEYCODE_ALT_LEFT -> Key.LEFT_ALT;
            case KEYCODE_ALT_RIGHT -> Key.RIGHT_ALT;
            case KEYCODE_META_LEFT -> Key.LEFT_META;
            case KEYCODE_META_RIGHT -> Key.RIGHT_META;
            case KEYCODE_MINUS -> Key.MINUS;
            case KEYCODE_EQUALS -> Key.EQUALS;
            case KEYCODE_LEFT_BRACKET -> Key.LEFT_BRACKET;
            case KEYCODE_RIGHT_BRACKET -> Key.RIGHT_BRACKET;
            case KEYCODE_BACKSLASH -> Key.BACKSLASH;
            case KEYCODE_SEMICOLON -> Key.SEMICOLON;
            case KEYCODE_APOSTROPHE -> Key.APOSTROPHE;
            case KEYCODE_GRAVE -> Key.GRAVE;
            case KEYCODE_COMMA -> Key.COMMA;
            case KEYCODE_PERIOD -> Key.PERIOD;
            case KEYCODE_SLASH -> Key.SLASH;
            case KEYCODE_NUMPAD_ADD -> Key.NUMPAD_PLUS;
            case KEYCODE_NUMPAD_SUBTRACT -> Key.NUMPAD_MINUS;
            case KEYCODE_NUMPAD_MULTIPLY -> Key.NUMPAD_MULTIPLY;
            case KEYCODE_NUMPAD_DIVIDE -> Key.NUMPAD_DIVIDE;
            case KEYCODE_NUMPAD_DOT -> Key.NUMPAD_PERIOD;
            case KEYCODE_NUMPAD_ENTER -> Key.NUMPAD_ENTER;
            case KEYCODE_MENU -> Key.MENU;
            default -> null;
        };
    }
}
