package dev.copra.text.internal;

import dev.copra.text.Fonts;

/** Reaches a game's glyph atlas, and is in its package for that reason. */
public final class GlyphCache {
    private GlyphCache() {}

    /** Drops every glyph. The next frame draws those on screen again. */
    public static void empty(Fonts fonts) {
        ((FontStore) fonts).atlas.clear();
    }
}
