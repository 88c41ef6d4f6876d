package dev.copra.assets;

import dev.copra.assets.internal.formats.Element;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An element of an XML file, from {@link AssetFile#xml}. Names keep their prefixes. Whatever asks for something that is
 * absent or malformed throws an {@link AssetException} with the file and the line. A fallback stands in only for an
 * attribute that is absent, or empty where a number or a boolean is wanted.
 */
public sealed interface XmlElement permits Element {
    String name();

    /** Returns the line of the start tag, counted from 1. */
    int line();

    /** Returns the text directly inside, untrimmed. Blank text beside child elements is left out. */
    String text();

    /** Returns the child elements in the file's order. The list cannot be changed. */
    List<XmlElement> children();

    List<XmlElement> children(String name);

    /** Returns the first child of this name, which must exist. */
    XmlElement child(String name);

    @Nullable
    XmlElement findChild(String name);

    /** Returns the attributes' names in the file's order. */
    List<String> attributeNames();

    boolean has(String attribute);

    String getString(String attribute);

    String getString(String attribute, String fallback);

    int getInt(String attribute);

    int getInt(String attribute, int fallback);

    long getLong(String attribute);

    long getLong(String attribute, long fallback);

    float getFloat(String attribute);

    float getFloat(String attribute, float fallback);

    double getDouble(String attribute);

    double getDouble(String attribute, double fallback);

    /** Reads {@code true}, {@code yes}, {@code 1} or their opposites, in any case. */
    boolean getBoolean(String attribute, boolean fallback);

    /** Returns an exception to throw, which puts the file and this line before {@code cause}. */
    AssetException error(String cause);
}
