package dev.copra.math.internal;

/**
 * The most that the engine takes of each thing that could use up its time, memory or stack. Each is checked before the
 * cost is paid, and docs/limits.md lists them all.
 */
public enum Limit {
    FILE(256L << 20, "bytes", "a file"),
    TEXT(64L << 20, "bytes", "text and data"),
    /** Room for 8192 by 8192 pixels of four bytes, with mipmaps. */
    UNPACKED(384L << 20, "bytes", "unpacked data"),
    PARTS(256L << 20, "bytes", "the files that one asset opens"),
    ASSET_MEMORY(2048L << 20, "bytes", "an asset with those that it loads"),
    REFERENCE_CHAIN(32, "assets", "a chain of references"),

    NESTING(200, "levels", "nested data"),
    ATTRIBUTES(1000, "attributes", "an element"),
    ENTITY_TEXT(1 << 20, "characters", "expanded entities"),
    ENTITY_NESTING(8, "levels", "entities within entities"),
    NUMBER(400, "characters", "a number"),
    MARKUP_NESTING(64, "levels", "rich text"),
    MESSAGE_NESTING(20, "levels", "a translated message"),
    /** About 4,000 different characters of 75 pixels. Each size and outline of a character is another glyph. */
    GLYPH_AREA(24_000_000, "pixels", "the glyphs of one text"),

    PICTURE_SIDE(16_384, "pixels", "a side of a picture"),
    PICTURE_AREA(16_384 * 8192, "pixels", "a picture"),
    /** Each scan of a progressive JPEG is a pass over the whole picture. Encoders write about ten. */
    JPEG_SCANS(100, "scans", "a JPEG"),
    POLYGON_AREA(16_384 * 8192, "pixels", "the polygons of a sheet"),
    TAGGED_FRAMES(1_000_000, "frames", "the tags of a sheet"),
    CHARACTER_MAP(65_536, "cells", "a character map"),

    /** Over three hours at 44,100 Hz, and little enough for a count of bytes to fit an int. */
    SOUND(500_000_000, "frames", "a sound"),
    /** Twelve minutes of stereo at 44,100 Hz. */
    WHOLE_SOUND(64_000_000, "samples", "a sound that is decoded whole"),
    CODEBOOKS(4_000_000, "values", "the codebooks of a Vorbis file"),

    /** The tree is walked by recursion, at up to six calls a level, on stacks as small as a megabyte. */
    TREE_DEPTH(256, "levels", "a tree of nodes"),
    ACTION_DEPTH(256, "levels", "nested actions"),
    ACTION_PARTS(1_000_000, "parts", "an action"),
    BACKLOG(2_000_000, "posts", "a backlog");

    private final long most;
    private final String unit;
    private final String subject;

    Limit(long most, String unit, String subject) {
        this.most = most;
        this.unit = unit;
        this.subject = subject;
    }

    public long most() {
        return most;
    }

    public boolean allows(long amount) {
        return amount <= most;
    }

    /** Returns words for a message, as in "the limit of 200 levels for nested data". */
    @Override
    public String toString() {
        return "the limit of " + (unit.equals("bytes") ? (most >> 20) + " MiB" : most + " " + unit) + " for " + subject;
    }
}
