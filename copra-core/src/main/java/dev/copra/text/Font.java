package dev.copra.text;

import dev.copra.assets.AssetType;
import dev.copra.math.Size;
import dev.copra.text.internal.FontFiles;
import dev.copra.text.internal.LoadedFont;

/**
 * A typeface, good for every size. Get one from {@link Fonts}. A character that it lacks comes from its
 * {@linkplain #withFallback fallbacks}, then the default font, then the system's fonts, and else shows as a placeholder.
 */
public sealed interface Font permits LoadedFont {
    /** Every format that {@link Fonts#load} reads, for loading in the background or as part of another asset. */
    AssetType<Font> TYPE = FontFiles.type();

    /** Returns the asset's path, the family of a system font, or "default" or "default bold". */
    String name();

    /** Returns the size at which a bitmap font was drawn, in design units. For any other font it is 24. */
    float naturalSize();

    /** Returns the distance from one baseline to the next, in design units. */
    float lineHeight(float fontSize);

    /** Returns the size of a plain label of this text. */
    Size measure(CharSequence text, float fontSize);

    /** Tells whether this font or one of its own fallbacks has a character. */
    boolean has(int codePoint);

    /** Returns a font that takes what this one lacks from another. Lines keep this one's height. */
    Font withFallback(Font next);

    /** Returns the bold form: a true one where that is known, else this one thickened. A bitmap font has none. */
    Font bold();

    /** Returns the italic form: a true one where that is known, else this one slanted. A bitmap font has none. */
    Font italic();

    /** Returns this font with its true bold form, for {@link #bold} and rich text. */
    Font withBold(Font bold);

    /** Returns this font with its true italic form. Give that a bold form of its own for bold italics. */
    Font withItalic(Font italic);
}
