package dev.copra.scene.internal;

import dev.copra.input.Key;
import dev.copra.input.TextCommand;
import dev.copra.scene.EventDispatcher;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The editing keys of Apple's systems, and those that the others share. */
final class TextShortcuts {
    private final Map<Key, String> layout = new EnumMap<>(Key.class);
    private boolean apple;

    void setApple(boolean newApple) {
        apple = newApple;
    }

    void setLayout(Map<Key, String> characters) {
        layout.clear();
        layout.putAll(characters);
    }

    void setLetter(Key key, char letter) {
        layout.put(key, String.valueOf(letter));
    }

    static boolean isShiftDown(EventDispatcher keys) {
        return keys.isKeyDown(Key.LEFT_SHIFT) || keys.isKeyDown(Key.RIGHT_SHIFT);
    }

    @Nullable
    TextCommand commandOf(Key key, EventDispatcher keys) {
        boolean shift = isShiftDown(keys);
        boolean control = keys.isKeyDown(Key.LEFT_CONTROL) || keys.isKeyDown(Key.RIGHT_CONTROL);
        boolean alt = keys.isKeyDown(Key.LEFT_ALT) || keys.isKeyDown(Key.RIGHT_ALT);
        boolean meta = keys.isKeyDown(Key.LEFT_META) || keys.isKeyDown(Key.RIGHT_META);
        // Windows reports AltGr, which types letters, as Control and Alt.
        boolean shortcut = apple ? meta : control && !alt;
        boolean byWord = apple ? alt : control;
        boolean toEdge = apple && meta;
        return switch (key) {
            case LEFT -> toEdge ? TextCommand.LINE_START : byWord ? TextCommand.WORD_LEFT : TextCommand.LEFT;
            case RIGHT -> toEdge ? TextCommand.LINE_END : byWord ? TextCommand.WORD_RIGHT : TextCommand.RIGHT;
            case UP -> toEdge ? TextCommand.TEXT_START : TextCommand.UP;
            case DOWN -> toEdge ? TextCommand.TEXT_END : TextCommand.DOWN;
            case HOME -> apple || control ? TextCommand.TEXT_START : TextCommand.LINE_START;
            case END -> apple || control ? TextCommand.TEXT_END : TextCommand.LINE_END;
            case PAGE_UP -> TextCommand.PAGE_UP;
            case PAGE_DOWN -> TextCommand.PAGE_DOWN;
            case ENTER, NUMPAD_ENTER -> shortcut ? TextCommand.SUBMIT : TextCommand.ENTER;
            case INSERT -> control ? TextCommand.COPY : shift ? TextCommand.PASTE : null;
            case BACKSPACE ->
                toEdge
                        ? TextCommand.DELETE_TO_LINE_START
                        : byWord ? TextCommand.DELETE_WORD_BACK : TextCommand.DELETE_BACK;
            case DELETE ->
                byWord
                        ? TextCommand.DELETE_WORD_FORWARD
                        : shift && !apple ? TextCommand.CUT : TextCommand.DELETE_FORWARD;
            default -> shortcut ? byLetter(letterOf(key), shift) : apple && control ? byEmacs(letterOf(key)) : null;
        };
    }

    private @Nullable TextCommand byLetter(char letter, boolean shift) {
        return switch (letter) {
            case 'A' -> TextCommand.SELECT_ALL;
            case 'C' -> TextCommand.COPY;
            case 'V' -> TextCommand.PASTE;
            case 'X' -> TextCommand.CUT;
            case 'Y' -> apple ? null : TextCommand.REDO;
            case 'Z' -> shift ? TextCommand.REDO : TextCommand.UNDO;
            default -> null;
        };
    }

    private static @Nullable TextCommand byEmacs(char letter) {
        return switch (letter) {
            case 'A' -> TextCommand.LINE_START;
            case 'E' -> TextCommand.LINE_END;
            case 'B' -> TextCommand.LEFT;
            case 'F' -> TextCommand.RIGHT;
            case 'P' -> TextCommand.UP;
            case 'N' -> TextCommand.DOWN;
            case 'H' -> TextCommand.DELETE_BACK;
            case 'D' -> TextCommand.DELETE_FORWARD;
            case 'K' -> TextCommand.DELETE_TO_LINE_END;
            default -> null;
        };
    }

    /** A shortcut goes by what the key types. A layout for another script, such as Russian, keeps the US places. */
    private char letterOf(Key key) {
        String typed = layout.getOrDefault(key, "");
        String name = typed.length() == 1 && typed.charAt(0) < 0x80 ? typed : key.name();
        return name.length() == 1 ? Character.toUpperCase(name.charAt(0)) : ' ';
    }
}
