package dev.copra.desktop.internal;

import static org.lwjgl.sdl.SDLScancode.*;

import dev.copra.input.Key;
import org.jspecify.annotations.Nullable;

/** Names keys by their place on the keyboard, whatever the layout prints on them. */
final class Scancodes {
    private static final Key[] KEYS = Key.values();

    private Scancodes() {}

    /** Returns null for a key that the engine has no name for. */
    static @Nullable Key toKey(int scancode) {
        return switch (scancode) {
            case SDL_SCANCODE_0 -> Key.DIGIT_0;
            case SDL_SCANCODE_KP_0 -> Key.NUMPAD_0;
            case SDL_SCANCODE_LEFT -> Key.LEFT;
            case SDL_SCANCODE_RIGHT -> Key.RIGHT;
            case SDL_SCANCODE_UP -> Key.UP;
            case SDL_SCANCODE_DOWN -> Key.DOWN;
            case SDL_SCANCODE_SPACE -> Key.SPACE;
            case SDL_SCANCODE_RETURN -> Key.ENTER;
            case SDL_SCANCODE_ESCAPE -> Key.ESCAPE;
            case SDL_SCANCODE_TAB -> Key.TAB;
            case SDL_SCANCODE_BACKSPACE -> Key.BACKSPACE;
            case SDL_SCANCODE_DELETE -> Key.DELETE;
            case SDL_SCANCODE_INSERT -> Key.INSERT;
            case SDL_SCANCODE_HOME -> Key.HOME;
            case SDL_SCANCODE_END -> Key.END;
            case SDL_SCANCODE_PAGEUP -> Key.PAGE_UP;
            case SDL_SCANCODE_PAGEDOWN -> Key.PAGE_DOWN;
            case SDL_SCANCODE_CAPSLOCK -> Key.CAPS_LOCK;
            case SDL_SCANCODE_PAUSE -> Key.PAUSE;
            case SDL_SCANCODE_LSHIFT -> Key.LEFT_SHIFT;
            case SDL_SCANCODE_RSHIFT -> Key.RIGHT_SHIFT;
            case SDL_SCANCODE_LCTRL -> Key.LEFT_CONTROL;
            case SDL_SCANCODE_RCTRL -> Key.RIGHT_CONTROL;
            case SDL_SCANCODE_LALT -> Key.LEFT_ALT;
            case SDL_SCANCODE_RALT -> Key.RIGHT_ALT;
            case SDL_SCANCODE_LGUI -> Key.LEFT_META;
            case SDL_SCANCODE_RGUI -> Key.RIGHT_META;
            case SDL_SCANCODE_MINUS -> Key.MINUS;
            case SDL_SCANCODE_EQUALS -> Key.EQUALS;
            case SDL_SCANCODE_LEFTBRACKET -> Key.LEFT_BRACKET;
            case SDL_SCANCODE_RIGHTBRACKET -> Key.RIGHT_BRACKET;
            case SDL_SCANCODE_BACKSLASH -> Key.BACKSLASH;
            case SDL_SCANCODE_SEMICOLON -> Key.SEMICOLON;
            case SDL_SCANCODE_APOSTROPHE -> Key.APOSTROPHE;
            case SDL_SCANCODE_GRAVE -> Key.GRAVE;
            case SDL_SCANCODE_COMMA -> Key.COMMA;
            case SDL_SCANCODE_PERIOD -> Key.PERIOD;
            case SDL_SCANCODE_SLASH -> Key.SLASH;
            case SDL_SCANCODE_KP_PLUS -> Key.NUMPAD_PLUS;
            case SDL_SCANCODE_KP_MINUS -> Key.NUMPAD_MINUS;
            case SDL_SCANCODE_KP_MULTIPLY -> Key.NUMPAD_MULTIPLY;
            case SDL_SCANCODE_KP_DIVIDE -> Key.NUMPAD_DIVIDE;
            case SDL_SCANCODE_KP_PERIOD -> Key.NUMPAD_PERIOD;
            case SDL_SCANCODE_KP_ENTER -> Key.NUMPAD_ENTER;
            case SDL_SCANCODE_AC_BACK -> Key.BACK;
            case SDL_SCANCODE_APPLICATION, SDL_SCANCODE_MENU -> Key.MENU;
            default -> inSequence(scancode);
        };
    }

    /** The keys that SDL and {@link Key} both list in order. */
    private static @Nullable Key inSequence(int scancode) {
        if (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z) {
            return KEYS[Key.A.ordinal() + scancode - SDL_SCANCODE_A];
        }
        if (scancode >= SDL_SCANCODE_1 && scancode <= SDL_SCANCODE_9) {
            return KEYS[Key.DIGIT_1.ordinal() + scancode - SDL_SCANCODE_1];
        }
        if (scancode >= SDL_SCANCODE_F1 && scancode <= SDL_SCANCODE_F12) {
            return KEYS[Key.F1.ordinal() + scancode - SDL_SCANCODE_F1];
        }
        if (scancode >= SDL_SCANCODE_KP_1 && scancode <= SDL_SCANCODE_KP_9) {
            return KEYS[Key.NUMPAD_1.ordinal() + scancode - SDL_SCANCODE_KP_1];
        }
        return null;
    }
}
