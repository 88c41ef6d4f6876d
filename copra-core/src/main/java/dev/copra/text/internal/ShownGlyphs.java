package dev.copra.text.internal;

import dev.copra.math.internal.Limit;
import java.util.ArrayList;
import java.util.List;

/** The glyphs that one text has on screen. The atlas looks at these only when it runs out of room. */
final class ShownGlyphs {
    /** Has the text painted again before the frame is drawn. */
    final Runnable repaint;

    /** Its index in the atlas's list, or -1. */
    int place = -1;

    /** The number that the atlas has given this painting of the text, or 0 before its first glyph. */
    int painting;

    private final TextBlock block;
    private final List<Glyph> glyphs = new ArrayList<>();

    /** The strike of a plain line whose glyphs are listed only at a census, or {@link Strike#NONE}. */
    private int plainStrike = Strike.NONE;

    private long area;

    ShownGlyphs(TextBlock block, Runnable repaint) {
        this.block = block;
        this.repaint = repaint;
    }

    void add(Glyph glyph) {
        glyphs.add(glyph);
        if (glyph.painting != painting) {
            glyph.painting = painting;
            area += glyph.area;
        }
    }

    /** A short text in many large sizes could otherwise fill the heap, and in a frame, where nothing can refuse it. */
    boolean hasRoom() {
        return Limit.GLYPH_AREA.allows(area);
    }

    /** Stands for adding every glyph of the text's plain line, which is put off until a census wants them. */
    void addPlainLine(int strike) {
        plainStrike = strike;
    }

    void clear() {
        glyphs.clear();
        painting = 0;
        area = 0;
        plainStrike = Strike.NONE;
    }

    /** Holds from a census until the text is painted again. */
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
        if (plainStrike != Strike.NONE) {
            listPlainLine();
        }
        for (Glyph glyph : glyphs) {
            if (glyph.census != census && !glyph.evicted) {
                glyph.census = census;
                glyph.page.shownArea += glyph.area;
            }
        }
    }

    /** If the text has changed meanwhile these are the wrong glyphs, but then it is to be painted again anyway. */
    private void listPlainLine() {
        glyphs.clear();
        for (int i = 0; block.isPlain && i < block.text.length(); i++) {
            Glyph glyph = block.basePen.font.readyGlyph(block.text.charAt(i), plainStrike);
            if (glyph != null) {
                glyphs.add(glyph);
            }
        }
    }
}
