package dev.copra.graphics;

/** What lies past the edge of a {@link Texture}. */
public enum TextureWrap {
    /** The outermost pixels go on for ever. */
    CLAMP,
    REPEAT,
    /** It repeats, with every other copy mirrored. */
    MIRROR
}
