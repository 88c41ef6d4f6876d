package dev.copra.saves;

import dev.copra.saves.internal.SaveBook;

/**
 * Values that outlast a run of the game, such as settings and the best score. A change can be read back at once. It is
 * written within a second, and when the game goes to the background or ends.
 *
 * <p>A key holds a boolean, a whole number, a decimal number or a string. A getter returns its fallback if the key holds
 * nothing, and throws {@link IllegalStateException} if it holds what the getter cannot return.
 */
public sealed interface Saves permits SaveBook {
    boolean getBoolean(String key, boolean fallback);

    int getInt(String key, int fallback);

    long getLong(String key, long fallback);

    /** Returns a whole or decimal number as the nearest float. */
    float getFloat(String key, float fallback);

    /** Returns a whole or decimal number as the nearest double. */
    double getDouble(String key, double fallback);

    String getString(String key, String fallback);

    void putBoolean(String key, boolean value);

    void putInt(String key, int value);

    void putLong(String key, long value);

    /** Stores a finite number. */
    void putFloat(String key, float value);

    /** Stores a finite number. */
    void putDouble(String key, double value);

    void putString(String key, String value);

    boolean contains(String key);

    void remove(String key);

    /**
     * Writes any changes now. When this returns they are stored.
     *
     * @throws SaveException if they could not be written
     */
    void flush();
}
