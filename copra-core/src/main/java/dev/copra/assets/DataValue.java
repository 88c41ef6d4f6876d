package dev.copra.assets;

import dev.copra.assets.internal.formats.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value in a JSON file or a property list, from {@link AssetFile#json} or {@link AssetFile#plist}.
 *
 * <p>Tools disagree about types, so a number may be read from a string that holds one, and a boolean from a number or
 * from a string such as {@code "YES"}. Whatever asks for something that is absent or of another kind throws an
 * {@link AssetException} with the file, the line and the key. A fallback stands in only for a member that is absent or
 * null. Where a key is repeated, the last one counts.
 */
public sealed interface DataValue permits Value {
    /** What a value is. A property list's date is a string, as in {@code 2001-01-01T00:00:00Z}. */
    enum Kind {
        /** A JSON object, or a property list's dictionary. */
        OBJECT,
        ARRAY,
        STRING,
        NUMBER,
        BOOLEAN,
        /** A property list's data. */
        BYTES,
        NULL
    }

    Kind kind();

    /** Returns the line on which the value starts, counted from 1, or 0 in a binary file. */
    int line();

    /** Returns the key that this value has in its object, or an empty string if it is in none. */
    String key();

    /** Returns an array's items or an object's members, in the file's order. The list cannot be changed. */
    List<DataValue> children();

    /** Returns the member with this key, which must exist. */
    DataValue get(String key);

    /** Returns the member with this key, or null if it is absent or null. */
    @Nullable
    DataValue find(String key);

    boolean has(String key);

    /** Returns a string, or a number or a boolean written out. */
    String asString();

    /** Returns a number that must be whole, though it may be written as {@code 3.0}. */
    int asInt();

    long asLong();

    float asFloat();

    double asDouble();

    boolean asBoolean();

    /** Returns a copy of a property list's data, or decodes a string of base64. */
    byte[] asBytes();

    String getString(String key, String fallback);

    int getInt(String key, int fallback);

    long getLong(String key, long fallback);

    float getFloat(String key, float fallback);

    double getDouble(String key, double fallback);

    boolean getBoolean(String key, boolean fallback);

    /** Returns an exception to throw, which puts the file and this value's place before {@code cause}. */
    AssetException error(String cause);
}
