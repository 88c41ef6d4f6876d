package dev.copra.text.internal;

import java.util.List;

/**
 * What a BMFont file says, in pixels. Where a character or a pair comes twice, both are here and the later counts.
 *
 * @param encoding "text", "xml" or "binary"
 * @param size the height of the em
 * @param base how far the baseline is below the top of a line
 */
public record BmFont(
        String encoding,
        int size,
        int lineHeight,
        int base,
        List<String> pages,
        List<Char> chars,
        List<Kerning> kernings) {
    /** The offsets lead from the pen, at the top of the line, to the picture's top-left corner. */
    public record Char(int id, int x, int y, int width, int height, int offsetX, int offsetY, int advance, int page) {}

    public record Kerning(int first, int second, int amount) {}
}
