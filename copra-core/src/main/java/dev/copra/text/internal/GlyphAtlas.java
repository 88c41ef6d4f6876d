package dev.copra.text.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.internal.TextureStore;
import dev.copra.platform.internal.Coverage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The pictures of shapes, for every font and size. Once it has {@link #PAGE_BUDGET} pages it makes room by clearing the
 * one with the least on screen, and any texts that drew from it are painted again in the same frame. So it grows further
 * only while a good share of every page is on screen.
 */
final class GlyphAtlas {
    static final int PAGE_SIZE = 1024;
    static final int PAGE_BUDGET = 4;

    /** Every GPU takes a texture of this size. */
    static final int MAX_SIDE = 2048;

    /** Clearing a fuller page would win too little room for the work of drawing its glyphs again. */
    private static final float MAX_SHOWN_SHARE = 1 / 3f;

    private final TextureStore textures;

    /** The oldest first. */
    private final List<AtlasPage> pages = new ArrayList<>();

    private final List<ShownGlyphs> texts = new ArrayList<>();
    private int census;
    private int paintings;

    GlyphAtlas(TextureStore textures) {
        this.textures = textures;
    }

    /** Returns a glyph, drawing it if need be, and counts it among those that a text shows. */
    Glyph glyph(VectorShape shape, int strike, ShownGlyphs user) {
        Glyph glyph = shape.find(strike);
        if (glyph == null) {
            glyph = rasterize(shape, strike, user);
            shape.remember(glyph);
        }
        if (user.painting == 0) {
            user.painting = ++paintings;
        }
        user.add(glyph);
        return glyph;
    }

    /** Returns a rectangle for a text to paint in. */
    Glyph blank(int width, int height, ShownGlyphs user) {
        AtlasPage.Spot spot = reserve(width, height, user);
        SpriteFrame frame = spot.page().frame(spot.x(), spot.y(), width, height);
        return new Glyph(spot, null, 0, true, new Glyph.Picture(frame, 0, 0));
    }

    void enlist(ShownGlyphs text) {
        if (text.place < 0) {
            text.place = texts.size();
            texts.add(text);
        }
    }

    void dismiss(ShownGlyphs text) {
        if (text.place >= 0) {
            ShownGlyphs last = texts.get(texts.size() - 1);
            texts.set(text.place, last);
            last.place = text.place;
            texts.remove(texts.size() - 1);
            text.place = -1;
        }
    }

    SpriteFrame white() {
        return textures.white().frame();
    }

    int pageCount() {
        return pages.size();
    }

    /** Closes every page. The texts on screen are painted again. */
    void clear() {
        takeCensus();
        for (AtlasPage page : new ArrayList<>(pages)) {
            evict(page);
            page.close();
        }
    }

    /** Draws every phase at once, so that a character seen before never costs a later frame anything. */
    private Glyph rasterize(VectorShape shape, int strike, ShownGlyphs user) {
        Coverage[] phases = new Coverage[Strike.phases(strike, shape)];
        int width = 0;
        int height = 0;
        boolean blank = true;
        for (int phase = 0; phase < phases.length; phase++) {
            Coverage coverage =
                    shape.rasterize(Strike.size(strike), Strike.outline(strike), (float) phase / phases.length);
            // Only a tower of marks or a damaged font is larger than any texture may be. The phases lie side by side.
            if (coverage.width() + 2 * AtlasPage.MARGIN > MAX_SIDE / phases.length
                    || coverage.height() + 2 * AtlasPage.MARGIN > MAX_SIDE) {
                coverage = Coverage.EMPTY;
            }
            phases[phase] = coverage;
            width += coverage.width() + 2 * AtlasPage.MARGIN;
            height = Math.max(height, coverage.height() + 2 * AtlasPage.MARGIN);
            blank &= coverage.isEmpty();
        }

        // A space takes its few pixels too, so that its entry goes when its page is cleared.
        AtlasPage.Spot spot = reserve(width, height, user);
        Glyph.Picture[] pictures = new Glyph.Picture[blank ? 0 : phases.length];
        int x = spot.x();
        for (int phase = 0; phase < pictures.length; phase++) {
            pictures[phase] = spot.page().paint(phases[phase], x, spot.y());
            x += pictures[phase].frame().width();
        }
        return new Glyph(spot, shape, strike, phases[0].isColored(), pictures);
    }

    private AtlasPage.Spot reserve(int width, int height, ShownGlyphs user) {
        while (true) {
            for (int i = pages.size() - 1; i >= 0; i--) {
                AtlasPage.Spot spot = pages.get(i).reserve(width, height);
                if (spot != null) {
                    return spot;
                }
            }
            pages.add(emptyPage(width, height, user));
        }
    }

    private AtlasPage emptyPage(int width, int height, ShownGlyphs user) {
        if (pages.size() >= PAGE_BUDGET) {
            takeCensus();
        }
        while (pages.size() >= PAGE_BUDGET) {
            AtlasPage page = leastShown(user);
            if (page == null) {
                break;
            }
            evict(page);
            if (pages.size() < PAGE_BUDGET && page.couldHold(width, height)) {
                page.clear();
                return page;
            }
            page.close();
        }
        return new AtlasPage(textures, Math.max(PAGE_SIZE, width), Math.max(PAGE_SIZE, height));
    }

    private void takeCensus() {
        census++;
        for (AtlasPage page : pages) {
            page.shownArea = 0;
        }
        for (ShownGlyphs text : texts) {
            text.countIn(census);
        }
    }

    /** The text that is being painted has already placed quads from its pages, so those must stay. */
    private @Nullable AtlasPage leastShown(ShownGlyphs user) {
        AtlasPage least = null;
        for (AtlasPage page : pages) {
            if (page.shownShare() < (least == null ? MAX_SHOWN_SHARE : least.shownShare()) && !user.drawsFrom(page)) {
                least = page;
            }
        }
        return least;
    }

    private void evict(AtlasPage page) {
        for (int i = 0; page.shownArea > 0 && i < texts.size(); i++) {
            if (texts.get(i).drawsFrom(page)) {
                texts.get(i).repaint.run();
            }
        }
        page.evictGlyphs();
        pages.remove(page);
    }
}
