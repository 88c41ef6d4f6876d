package dev.copra.text.internal;

import dev.copra.assets.AssetException;
import dev.copra.assets.AssetFile;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** One statement of a BMFont file, such as {@code char}, whichever of the three encodings it came from. */
final class BmFontRecord {
    /** No length in a font is near this, and sums of such cannot overflow. */
    private static final int MAX_NUMBER = 1 << 24;

    private static final String UNSIGNED_MINUS_ONE = "4294967295";

    final String tag;

    private final AssetFile file;
    private final boolean binary;
    private final int place;
    private final Map<String, String> values = new HashMap<>();

    /** {@code place} is a line, or in a binary file an offset. */
    BmFontRecord(AssetFile file, String tag, boolean binary, int place) {
        this.file = file;
        this.tag = tag.toLowerCase(Locale.ROOT);
        this.binary = binary;
        this.place = place;
    }

    BmFontRecord put(String key, Object value) {
        values.putIfAbsent(key.toLowerCase(Locale.ROOT), value.toString());
        return this;
    }

    String text(String key) {
        String value = values.get(key.toLowerCase(Locale.ROOT));
        if (value == null) {
            throw error("\"" + tag + "\" has no " + key + ". Export the font again.");
        }
        return value;
    }

    int number(String key, int fallback) {
        return values.containsKey(key.toLowerCase(Locale.ROOT)) ? number(key) : fallback;
    }

    /** Rounds the fractions that some tools write. */
    int number(String key) {
        String value = text(key).trim();
        double number;
        try {
            number = value.equals(UNSIGNED_MINUS_ONE) ? -1 : Double.parseDouble(value);
        } catch (NumberFormatException e) {
            number = Double.NaN;
        }
        if (!(Math.abs(number) <= MAX_NUMBER)) {
            throw error("the " + key + " of \"" + tag + "\" is \"" + value + "\", which is not a usable number.");
        }
        return (int) Math.round(number);
    }

    int notNegative(String key) {
        int number = number(key);
        if (number < 0) {
            throw error("the " + key + " of \"" + tag + "\" is " + number + ", but cannot be negative.");
        }
        return number;
    }

    AssetException error(String cause) {
        return binary ? file.error("at byte " + place + ", " + cause) : file.error(place, cause);
    }
}
