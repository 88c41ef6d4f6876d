package dev.copra.saves.internal;

import dev.copra.assets.Compression;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A value from Cocos2d-x, which writes everything as text and leaves the type to whoever reads it. */
record Untyped(String text) {
    /** Returns the value as one of the types that saves hold, or null if it does not read as that. */
    @Nullable
    Object as(Class<?> type) {
        if (type == String.class) {
            return text;
        }
        String word = text.trim();
        if (type == Boolean.class) {
            return word.equals("true") || word.equals("false") ? Boolean.valueOf(word) : null;
        }
        try {
            return type == Bytes.class ? Bytes.of(Compression.base64(word)) : number(word, type == Long.class);
        } catch (IOException | NumberFormatException otherType) {
            return null;
        }
    }

    @Override
    public String toString() {
        return text;
    }

    private static @Nullable Number number(String word, boolean whole) {
        // C's printf follows the player's locale, which may have written a comma.
        String plain = word.replace(',', '.');
        if (whole) {
            int point = plain.indexOf('.');
            return Long.valueOf(point < 0 ? plain : plain.substring(0, point));
        }
        Double decimal = Double.valueOf(plain);
        return Double.isFinite(decimal) ? decimal : null;
    }
}
