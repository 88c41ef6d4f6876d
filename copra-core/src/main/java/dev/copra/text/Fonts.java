package dev.copra.text;

import dev.copra.assets.AssetException;
import dev.copra.graphics.SpriteFrame;
import dev.copra.text.internal.FontStore;

/** A game's fonts. */
public sealed interface Fonts permits FontStore {
    /** Returns the sans-serif font that needs no asset, and is the same on every platform. */
    Font defaultFont();

    /** Returns the bold form of the default font. */
    Font defaultBold();

    /**
     * Returns a font among the game's assets, loading it the first time. It may be TrueType, OpenType, BMFont in text,
     * XML or binary, or a Cocos2d-x character map's plist.
     *
     * @throws AssetException if a file is missing or is not a font
     */
    Font load(String path);

    /**
     * Returns the first of these families that is installed, or the default font. "sans-serif", "serif" and "monospace"
     * stand for the system's usual choices. Text in a system font has different sizes on different machines.
     */
    Font system(String... families);

    /**
     * Makes a font of a picture that is a grid of equal cells, read row by row from the top left.
     *
     * @param cellWidth in design units
     * @param first the code point in the first cell, which the others follow
     * @throws IllegalArgumentException if the picture does not hold one whole cell
     */
    Font characterMap(SpriteFrame picture, float cellWidth, float cellHeight, int first);

    /**
     * Makes a font of a grid whose cells show {@code characters}, such as {@code "0123456789+-"}.
     *
     * @throws IllegalArgumentException if the picture has too few cells
     */
    Font characterMap(SpriteFrame picture, float cellWidth, float cellHeight, String characters);
}
