package dev.copra.saves;

import dev.copra.saves.internal.SaveBook;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Values that outlast a run of the game, such as settings and the best score. A change can be read back at once. It is
 * written within a second, and when the game goes to the background or ends.
 *
 * <p>A key holds a boolean, a whole number, a decimal number, a string or a few bytes. A getter returns its fallback if
 * the key holds nothing, and throws {@link IllegalStateException} if it holds what the getter cannot return.
 *
 * <p>A blob is for something larger, such as a saved game. Each is stored by itself, and written at once.
 *
 * <p>Trouble that no call can throw for, such as a damaged file, arrives as a {@link SaveProblem} event.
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

    byte[] getBytes(String key, byte[] fallback);

    void putBoolean(String key, boolean value);

    void putInt(String key, int value);

    void putLong(String key, long value);

    /** Stores a finite number. */
    void putFloat(String key, float value);

    /** Stores a finite number. */
    void putDouble(String key, double value);

    void putString(String key, String value);

    /** Stores a copy. All values are written together, so anything large belongs in a blob. */
    void putBytes(String key, byte[] value);

    boolean has(String key);

    /** Returns the keys that hold something now, sorted. */
    List<String> keys();

    void remove(String key);

    /**
     * Writes any changes now. When this returns they are stored.
     *
     * @throws SaveException if they could not be written
     */
    void flush();

    /** Returns a blob, or null if there is none of this name, or it cannot be had and a {@link SaveProblem} says why. */
    byte @Nullable [] readBlob(String name);

    /**
     * Replaces a blob in one step. When this returns it is stored.
     *
     * @param name any text of 1 to 40 characters
     * @throws SaveException if it could not be written, which leaves the old one whole
     */
    void writeBlob(String name, byte[] content);

    /**
     * Deletes a blob, if there is one of this name.
     *
     * @throws SaveException if it could not be deleted
     */
    void deleteBlob(String name);

    /**
     * Returns the blobs' names, sorted.
     *
     * @throws SaveException if the storage cannot be read
     */
    List<String> blobNames();

    /**
     * Takes over what this game's Cocos2d-x version saved on this device, as {@link #importUserDefault(byte[])} does. It
     * does so once, so it is safe to call at every launch.
     *
     * @param programName the old executable's name without {@code .exe}, which names its folder on a desktop
     * @return whether there was something to import
     * @throws SaveException if the old file cannot be read, or the values cannot be written
     */
    boolean importUserDefault(String programName);

    /**
     * Adds the values in a Cocos2d-x {@code UserDefault.xml}, and writes them. Keys that hold something already are left
     * as they are. That file has no types, so an imported value suits every getter that can read its text.
     *
     * @throws SaveException if this is not such a file, or the values cannot be written
     */
    void importUserDefault(byte[] xml);
}
