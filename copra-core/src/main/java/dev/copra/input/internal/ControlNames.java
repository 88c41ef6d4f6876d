package dev.copra.input.internal;

import dev.copra.input.GamepadButton;
import dev.copra.input.InputControl;
import dev.copra.input.Key;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What to call a control in front of the player. */
final class ControlNames {
    private static final int SONY = 0x054C;
    private static final int NINTENDO = 0x057E;

    // In the order of GamepadButton, as far as the makers differ.
    private static final List<String> ON_XBOX =
            List.of("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Menu", "LS", "RS");
    private static final List<String> ON_PLAYSTATION =
            List.of("Cross", "Circle", "Square", "Triangle", "L1", "R1", "L2", "R2", "Share", "Options", "L3", "R3");
    private static final List<String> ON_SWITCH =
            List.of("B", "A", "Y", "X", "L", "R", "ZL", "ZR", "Minus", "Plus", "LS", "RS");

    private ControlNames() {}

    /**
     * Names a control.
     *
     * @param layout the characters that the player's keyboard has on its keys, as far as they are known
     * @param vendor the USB id of the pad's maker
     */
    static String of(InputControl control, Map<Key, String> layout, int vendor) {
        if (control instanceof Key key) {
            String onLayout = layout.get(key);
            return onLayout != null && isCharacter(key) && isVisible(onLayout) ? capital(onLayout) : ofKey(key);
        } else if (control instanceof GamepadButton button) {
            List<String> marks = vendor == SONY ? ON_PLAYSTATION : vendor == NINTENDO ? ON_SWITCH : ON_XBOX;
            return button.ordinal() < marks.size()
                    ? marks.get(button.ordinal())
                    : titleCase(button.name()).replace("Dpad", "D-pad");
        }
        return titleCase(control.name()) + " Click";
    }

    /** Leaves out the digits, which a French keyboard has only with Shift but its players know the keys by. */
    private static boolean isCharacter(Key key) {
        return !key.name().startsWith("DIGIT_") && ofKey(key).length() == 1;
    }

    private static boolean isVisible(String character) {
        return !character.isEmpty() && character.charAt(0) > ' ' && !Character.isISOControl(character.charAt(0));
    }

    private static String capital(String character) {
        String upper = character.toUpperCase(Locale.ROOT);
        // A German keyboard has no key that says "SS".
        return upper.length() == character.length() ? upper : character;
    }

    private static String ofKey(Key key) {
        return switch (key) {
            case MINUS -> "-";
            case EQUALS -> "=";
            case LEFT_BRACKET -> "[";
            case RIGHT_BRACKET -> "]";
            case BACKSLASH -> "\\";
            case SEMICOLON -> ";";
            case APOSTROPHE -> "'";
            case GRAVE -> "`";
            case COMMA -> ",";
            case PERIOD -> ".";
            case SLASH -> "/";
            case LEFT, RIGHT, UP, DOWN -> titleCase(key.name()) + " Arrow";
            default -> titleCase(key.name()).replace("Digit ", "").replace("Control", "Ctrl");
        };
    }

    private static String titleCase(String constant) {
        char[] letters = constant.toLowerCase(Locale.ROOT).replace('_', ' ').toCharArray();
        for (int i = 0; i < letters.length; i++) {
            if (i == 0 || letters[i - 1] == ' ') {
                letters[i] = constant.charAt(i);
            }
        }
        return new String(letters);
    }
}
