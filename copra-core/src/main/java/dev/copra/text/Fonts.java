package dev.copra.text;

import dev.copra.assets.AssetException;
import dev.copra.text.internal.FontStore;

/** A game's fonts. Each is loaded when first asked for, and kept until the game ends. */
public sealed interface Fonts permits FontStore {
    /** Returns the sans-serif font that needs no asset. */
    Font defaultFont();

    /** Returns the bold form of the default font. */
    Font defaultBold();

    /**
     * Returns the TrueType font among the game's assets.
     *
     * @throws AssetException if the file is missing or is not a font
     */
    Font load(String path);
}
