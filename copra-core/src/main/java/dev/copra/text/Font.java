package dev.copra.text;

import dev.copra.text.internal.LoadedFont;

/** A typeface, good for every size. Get one from {@link Fonts}. */
public sealed interface Font permits LoadedFont {
    /** Returns the asset's path, or "default" or "default bold". */
    String name();
}
