package dev.copra.web.internal;

import dev.copra.platform.internal.FontEngine;
import dev.copra.platform.internal.FontFile;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Fonts that the loader gave to the browser, which takes what they lack from the system's. The default is DejaVu Sans,
 * as on the desktop.
 */
public final class CanvasFonts implements FontEngine {
    private static final String EMOJI_FAMILIES =
            "'Apple Color Emoji', 'Segoe UI Emoji', 'Noto Color Emoji', 'Twemoji Mozilla', emoji";
    private static final List<String> GENERIC_FAMILIES = List.of("sans-serif", "serif", "monospace");

    /** Letters whose widths differ from one font to the next. */
    private static final String SPECIMEN = "imW1@永";

    private final Page page;
    private final Scratch scratch = new Scratch();

    public CanvasFonts(Page page) {
        this.page = page;
    }

    @Override
    public Face defaultFace(boolean bold) {
        Page.Asset asset = page.defaultFont(bold);
        try {
            return open(asset, FontFile.of(asset.copyBytes().copyToJavaArray()));
        } catch (IOException e) {
            throw new IllegalStateException("This browser refused the default font. It may be set to block fonts.", e);
        }
    }

    @Override
    public Face emojiFace() {
        return new CanvasFace(scratch, withDefault(EMOJI_FAMILIES), false, null);
    }

    @Override
    public @Nullable Face systemFace(String family, boolean bold) {
        String lowerCase = family.toLowerCase(Locale.ROOT);
        if (GENERIC_FAMILIES.contains(lowerCase)) {
            return new CanvasFace(scratch, withDefault(lowerCase), bold, null);
        }
        String quoted = quoted(family);
        // A browser does not say what is installed, but a family that is not leaves every width to the next in the
        // list.
        for (String generic : GENERIC_FAMILIES) {
            if (widthIn(quoted + ", " + generic) != widthIn(generic)) {
                return new CanvasFace(scratch, withDefault(quoted), bold, null);
            }
        }
        return null;
    }

    @Override
    public Face open(String path, byte[] file) throws IOException {
        return open(page.asset(path), FontFile.of(file));
    }

    /** The faces belong to the page, and go with it. */
    @Override
    public void close() {}

    private Face open(Page.@Nullable Asset asset, FontFile file) throws IOException {
        String family = asset == null ? null : asset.getFontFamily();
        if (family == null) {
            throw FontFile.damaged();
        }
        return new CanvasFace(scratch, withDefault(family), false, file);
    }

    private String withDefault(String families) {
        return families + ", " + page.defaultFont(false).getFontFamily();
    }

    private float widthIn(String families) {
        return new CanvasFace(scratch, families, false, null).advance(SPECIMEN, false);
    }

    /** Escapes every character, so that no name can end the string. */
    private static String quoted(String family) {
        StringBuilder css = new StringBuilder("'");
        for (int i = 0; i < family.length(); i = family.offsetByCodePoints(i, 1)) {
            css.append('\\').append(Integer.toHexString(family.codePointAt(i))).append(' ');
        }
        return css.append('\'').toString();
    }
}
