package dev.copra.assets.internal.formats;

import dev.copra.assets.AssetException;

/** A file, and what it is being read as, so that every kind of asset fails in the same words. */
public record Origin(String path, String kind) {
    private static final int LONGEST_QUOTE = 40;

    public AssetException error(String cause) {
        return new AssetException(describe(cause));
    }

    public AssetException error(String cause, Throwable source) {
        return new AssetException(describe(cause), source);
    }

    public AssetException outOfMemory(OutOfMemoryError source) {
        return error("there is not enough memory for it. Make it smaller, or give the game more memory.", source);
    }

    public AssetException errorOnLine(int line, String cause) {
        return error("line " + line + ": " + cause);
    }

    /** Quotes a piece of a file, which may be of any length. */
    static String quote(String text) {
        return '"' + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + '"';
    }

    private String describe(String cause) {
        return "The asset \"" + path + "\" cannot be read as " + kind + ": " + cause;
    }
}
