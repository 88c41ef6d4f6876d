package dev.copra.text.internal;

import java.util.ArrayList;
import java.util.List;

/** The glyphs that one text has on screen. The atlas looks at these only when it runs out of room. */
final class ShownGlyphs {
    /** Has the text painted again before the frame is drawn. */
    final Runnable repaint;

    /** Its index in the atlas's list, or -1. */
    int place = -1;

    private final List<Glyph> glyphs = new ArrayList<>();

    ShownGlyphs(Runnable repaint) {
        this.repaint = repaint;
    }

    void add(Glyph glyph) {
        glyphs.add(glyph);
    }

    void clear() {
        glyphs.clear();
    }

    boolean drawsFrom(AtlasPage page) {
        for (Glyph glyph : glyphs) {
            if (glyph.page == page && !glyph.evicted) {
                return true;
            }
        }
        return false;
    }

    /** Adds to each page's shown area the glyphs that this census has not met yet. */
    void countIn(int census) {
        for (Glyph glyph : glyphs) {
            if (glyph.census != census && !glyph.evicted) {
                glyph.census = census;
                glyph.page.shownArea += glyph.area;
            }
        }
    }
}
