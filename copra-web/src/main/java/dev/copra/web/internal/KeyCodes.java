package dev.copra.web.internal;

import dev.copra.input.Key;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A keyboard event's {@code code}, which names a key by its place, as {@link Key} does. */
final class KeyCodes {
    private final Map<String, Key> keys = new HashMap<>();

    KeyCodes() {
        for (Key key : Key.values()) {
            keys.put(codeOf(key), key);
        }
    }

    @Nullable
    Key toKey(String code) {
        return keys.get(code);
    }

    private static String codeOf(Key key) {
        return switch (key) {
            case LEFT, RIGHT, UP, DOWN -> "Arrow" + camelCase(key.name());
            case LEFT_SHIFT, LEFT_CONTROL, LEFT_ALT, LEFT_META, LEFT_BRACKET ->
                camelCase(key.name().substring("LEFT_".length())) + "Left";
            case RIGHT_SHIFT, RIGHT_CONTROL, RIGHT_ALT, RIGHT_META, RIGHT_BRACKET ->
                camelCase(key.name().substring("RIGHT_".length())) + "Right";
            case EQUALS -> "Equal";
            case APOSTROPHE -> "Quote";
            case GRAVE -> "Backquote";
            case NUMPAD_PLUS -> "NumpadAdd";
            case NUMPAD_MINUS -> "NumpadSubtract";
            case NUMPAD_PERIOD -> "NumpadDecimal";
            case BACK -> "BrowserBack";
            case MENU -> "ContextMenu";
            default -> key.name().length() == 1 ? "Key" + key.name() : camelCase(key.name());
        };
    }

    /** Turns PAGE_UP into PageUp. */
    private static String camelCase(String constant) {
        StringBuilder code = new StringBuilder();
        for (int i = 0; i < constant.length(); i++) {
            char letter = constant.charAt(i);
            if (letter != '_') {
                code.append(i == 0 || constant.charAt(i - 1) == '_' ? letter : Character.toLowerCase(letter));
            }
        }
        return code.toString();
    }
}
