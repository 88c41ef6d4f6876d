package dev.copra.web.internal;

import dev.copra.platform.FontEngine;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Fonts that the loader gave to the browser. The default is DejaVu Sans, as on the desktop. */
public final class CanvasFonts implements FontEngine {
    private final Page page;
    private final Scratch scratch = new Scratch();
    private @Nullable Face regular;
    private @Nullable Face bold;

    public CanvasFonts(Page page) {
        this.page = page;
    }

    @Override
    public Face defaultFace(boolean wantBold) {
        if (wantBold) {
            if (bold == null) {
                bold = openDefault(true);
            }
            return bold;
        }
        if (regular == null) {
            regular = openDefault(false);
        }
        return regular;
    }

    @Override
    public Face open(String path, byte[] file) throws IOException {
        if (file.length == 0) {
            throw new IOException("it is empty. Use a TrueType (.ttf) file.");
        }
        return open(page.asset(path), file);
    }

    /** The faces belong to the page, and go with it. */
    @Override
    public void close() {}

    private Face openDefault(boolean wantBold) {
        Page.Asset asset = page.defaultFont(wantBold);
        try {
            return open(asset, asset.copyBytes().copyToJavaArray());
        } catch (IOException e) {
            throw new IllegalStateException("This browser refused the default font. It may be set to block fonts.", e);
        }
    }

    private Face open(Page.@Nullable Asset asset, byte[] file) throws IOException {
        String family = asset == null ? null : asset.getFontFamily();
        if (family == null) {
            throw LineMetrics.damaged();
        }
        String withFallback = family + ", " + page.defaultFont(false).getFontFamily();
        return new CanvasFace(scratch, withFallback, LineMetrics.of(file));
    }
}
