package dev.copra.assets;

import dev.copra.assets.internal.OpenFile;

/**
 * A file that is being read. Its methods report a bad or missing file by an {@link AssetException}.
 *
 * <p>A <em>reference</em> is a path as one file writes it to name another. It is looked for beside this file, then on
 * the search paths. If it is absolute or leads out of the assets, as tools often leave it, its last name is looked for
 * beside this file. What it finds has this file's {@link #scale}.
 */
public sealed interface AssetFile permits OpenFile {
    /**
     * Wraps bytes from elsewhere, such as a save, without copying them. Such a file refers to no others.
     *
     * @param name what error messages call it
     */
    static AssetFile of(String name, byte[] bytes) {
        return OpenFile.standalone(name, bytes);
    }

    /** Returns the path at which the file was found, with its search path and variant. */
    String path();

    /** Returns what follows the name's last dot, in lower case, or an empty string. */
    String extension();

    /** Returns how many of the file's pixels make one design unit, such as 2 for {@code hero@2x.png}. */
    float scale();

    /** Returns the content itself, not a copy. Do not change it. */
    byte[] bytes();

    /**
     * Decodes UTF-8 or UTF-16, with or without a byte-order mark, or the encoding that an XML declaration names. The
     * mark is dropped, and line endings stay as they are.
     */
    String text();

    /** Decodes as {@link #text()} does, but takes a file that is not Unicode to be in an encoding such as GBK. */
    String text(String fallbackEncoding);

    /** Returns the first character after any white space, or zero unless it is ASCII. It never fails. */
    char firstCharacter();

    /** Parses XML and returns its root. No external entity or DTD is ever loaded. */
    XmlElement xml();

    DataValue json();

    /** Parses a property list, in XML or binary. */
    DataValue plist();

    /** Tells whether a reference finds a file. */
    boolean exists(String reference);

    /** Reads a file that is part of this asset, such as a map's external tileset. It is not cached. */
    AssetFile open(String reference);

    /**
     * Says from a parser that the builder will {@link #load} a reference, so that it can be loaded in the background
     * too. A failure surfaces only at that load.
     */
    void prefetch(String reference, AssetType<?> type);

    /**
     * Loads an asset that this one depends on, which then stays as long as this one does.
     *
     * @throws IllegalStateException in a parser, which may not be on the game thread
     */
    <T> T load(String reference, AssetType<T> type);

    /** Has the game thread run {@code action} when the asset is released, or fails to load. Not for a parser. */
    void onRelease(Runnable action);

    /** Adds to the memory that the asset is reported to take. Without a call, the file's size is reported. */
    void countMemory(long bytes);

    /** Returns an exception to throw, which names the file before {@code cause}. */
    AssetException error(String cause);

    /** Returns an exception to throw, which names the file and a line, counted from 1. */
    AssetException error(int line, String cause);
}
