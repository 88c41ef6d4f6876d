package dev.copra.ui;

/** Recognises numbers, finished or not. */
final class NumberForms {
    private NumberForms() {}

    static boolean isNumber(String text, boolean signed, boolean fractional) {
        boolean pointAllowed = fractional;
        for (int i = signed && text.startsWith("-") ? 1 : 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (pointAllowed && (next == '.' || next == ',')) {
                pointAllowed = false;
            } else if (next < '0' || next > '9') {
                return false;
            }
        }
        return true;
    }
}
