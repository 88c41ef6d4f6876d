package dev.copra.text.internal;

import dev.copra.graphics.internal.TextureStore;
import dev.copra.platform.FontEngine.Coverage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The pictures of glyphs, for every font and size. Once it has {@link #PAGE_BUDGET} pages it makes room by clearing the
 * one that has gone unused longest, so it grows further only while text on screen draws from every page.
 */
final class GlyphAtlas {
    static final int PAGE_SIZE = 1024;
    static final int PAGE_BUDGET = 4;

    private final TextureStore textures;
    private final GlyphTable glyphs = new GlyphTable();
    private final List<AtlasPage> pages = new ArrayList<>();
    private long uses;

    GlyphAtlas(TextureStore textures) {
        this.textures = textures;
    }

    /** Returns a glyph, drawing it if need be. Unless its page is held, the next call may clear it away. */
    Glyph glyph(LoadedFont font, long strike, int codePoint) {
        Glyph glyph = glyphs.find(strike | codePoint);
        if (glyph == null) {
            glyph = rasterize(font, strike, codePoint);
            glyphs.add(glyph);
        }
        return glyph;
    }

    void hold(AtlasPage page) {
        page.users++;
    }

    void release(AtlasPage page) {
        page.users--;
        page.lastUse = ++uses;
    }

    int pageCount() {
        return pages.size();
    }

    /** Draws every phase at once, so that a character seen before never costs a later frame anything. */
    private Glyph rasterize(LoadedFont font, long strike, int codePoint) {
        Coverage[] phases = new Coverage[Strike.phases(strike)];
        int width = 0;
        int height = 0;
        boolean blank = true;
        for (int phase = 0; phase < phases.length; phase++) {
            float shift = (float) phase / phases.length;
            Coverage coverage = font.face().rasterize(codePoint, Strike.size(strike), Strike.outline(strike), shift);
            phases[phase] = coverage;
            width += coverage.width() + 2 * AtlasPage.MARGIN;
            height = Math.max(height, coverage.height() + 2 * AtlasPage.MARGIN);
            blank &= coverage.alpha().length == 0;
        }

        // A space takes its few pixels too, so that its entry goes when its page is cleared.
        AtlasPage.Spot spot = reserve(width, height);
        Glyph.Picture[] pictures = new Glyph.Picture[blank ? 0 : phases.length];
        int x = spot.x();
        for (int phase = 0; phase < pictures.length; phase++) {
            pictures[phase] = spot.page().paint(phases[phase], x, spot.y());
            x += pictures[phase].frame().width();
        }
        return new Glyph(strike | codePoint, spot.page(), pictures);
    }

    private AtlasPage.Spot reserve(int width, int height) {
        while (true) {
            for (int i = pages.size() - 1; i >= 0; i--) {
                AtlasPage.Spot spot = pages.get(i).reserve(width, height);
                if (spot != null) {
                    return spot;
                }
            }
            pages.add(emptyPage(width, height));
        }
    }

    private AtlasPage emptyPage(int width, int height) {
        while (pages.size() >= PAGE_BUDGET) {
            AtlasPage idle = longestIdle();
            if (idle == null) {
                break;
            }
            pages.remove(idle);
            glyphs.removeAllOn(idle);
            if (pages.size() < PAGE_BUDGET && idle.couldHold(width, height)) {
                idle.clear();
                return idle;
            }
            idle.close();
        }
        return new AtlasPage(textures, Math.max(PAGE_SIZE, width), Math.max(PAGE_SIZE, height));
    }

    private @Nullable AtlasPage longestIdle() {
        AtlasPage longest = null;
        for (AtlasPage page : pages) {
            if (page.users == 0 && (longest == null || page.lastUse < longest.lastUse)) {
                longest = page;
            }
        }
        return longest;
    }
}
