package dev.copra.app;

import java.util.List;
import java.util.Locale;

/** The names that games' saves are kept under. A title must give the same one for good, or players lose their saves. */
final class GameIds {
    static final int MAX_LENGTH = 64;

    private GameIds() {}

    /** Where more than case and spaces is lost, a hash of the title keeps different games' saves apart. */
    static String forTitle(String title) {
        String plain = title.toLowerCase(Locale.ROOT).replace(' ', '-');
        if (isValid(plain)) {
            return plain;
        }
        StringBuilder id = new StringBuilder();
        for (int i = 0; i < plain.length() && id.length() < MAX_LENGTH / 2; i++) {
            if (isLetterOrDigit(plain.charAt(i))) {
                id.append(plain.charAt(i));
            }
        }
        return (id.length() == 0 ? "game" : id.toString()) + "-" + Integer.toHexString(title.hashCode());
    }

    static boolean isValid(String text) {
        int last = text.length() - 1;
        boolean valid = last >= 0 && last < MAX_LENGTH && !isWindowsDevice(text);
        for (int i = 0; valid && i <= last; i++) {
            char c = text.charAt(i);
            valid = isLetterOrDigit(c) || ((c == '.' || c == '-') && i > 0 && i < last);
        }
        return valid;
    }

    private static boolean isWindowsDevice(String text) {
        String stem = text.indexOf('.') < 0 ? text : text.substring(0, text.indexOf('.'));
        boolean numbered = stem.length() == 4 && Character.isDigit(stem.charAt(3));
        return numbered
                ? stem.startsWith("com") || stem.startsWith("lpt")
                : List.of("con", "prn", "aux", "nul").contains(stem);
    }

    private static boolean isLetterOrDigit(char c) {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
    }
}
