package dev.copra.ui;

/**
 * Decides what a player may enter. It is asked about the whole text as it would be with one more character, so it must
 * accept the beginnings of what it wants. Characters that it refuses are left out. Deleting is always allowed.
 */
@FunctionalInterface
public interface TextFilter {
    TextFilter ANY = text -> true;

    /** The digits 0 to 9. */
    TextFilter DIGITS = text -> NumberForms.isNumber(text, false, false);

    /** Digits, after an optional minus sign. */
    TextFilter INTEGER = text -> NumberForms.isNumber(text, true, false);

    /** Digits with an optional minus sign, and one decimal point or comma, since keyboards offer either. */
    TextFilter DECIMAL = text -> NumberForms.isNumber(text, true, true);

    boolean accepts(String text);
}
