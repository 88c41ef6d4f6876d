package dev.copra.text.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.internal.Limit;
import dev.copra.math.internal.Require;

/** A picture that is a grid of characters. Lengths here are its pixels. */
final class CharacterMap {
    private final SpriteFrame picture;
    private final int cellWidth;
    private final int cellHeight;
    private final int columns;
    private final int cells;

    /** Takes the size of a cell in design units. */
    CharacterMap(SpriteFrame picture, float width, float height) {
        this.picture = picture;
        cellWidth = Math.max(1, Math.round(Require.positive(width, "cell width") * picture.scale()));
        cellHeight = Math.max(1, Math.round(Require.positive(height, "cell height") * picture.scale()));
        columns = picture.sourceWidth() / cellWidth;
        cells = columns * (picture.sourceHeight() / cellHeight);
    }

    LoadedFont countingFrom(FontStore store, int first) {
        if (!Character.isValidCodePoint(first)) {
            throw new IllegalArgumentException("The first character must be a code point, but is " + first + ".");
        }
        if (!Limit.CHARACTER_MAP.allows(cells)) {
            throw new IllegalArgumentException("The picture " + picture + " holds " + cells + " cells, which is over "
                    + Limit.CHARACTER_MAP + ". Check the cells' size.");
        }
        int[] characters = new int[Math.min(Math.max(1, cells), Character.MAX_CODE_POINT + 1 - first)];
        for (int cell = 0; cell < characters.length; cell++) {
            characters[cell] = first + cell;
        }
        return font(store, characters);
    }

    LoadedFont showing(FontStore store, String text) {
        int[] characters = new int[text.codePointCount(0, text.length())];
        for (int cell = 0, index = 0; cell < characters.length; cell++, index = text.offsetByCodePoints(index, 1)) {
            characters[cell] = text.codePointAt(index);
        }
        return font(store, characters);
    }

    private LoadedFont font(FontStore store, int[] characters) {
        if (characters.length > cells) {
            throw new IllegalArgumentException("The picture " + picture + " holds " + cells + " cells of " + cellWidth
                    + "x" + cellHeight + " pixels, but " + characters.length + " are needed. Check the cells' size.");
        }
        BitmapTypeface typeface = new BitmapTypeface(cellHeight, cellHeight, cellHeight);
        // Unless the picture has one, a space is as wide as every other character.
        typeface.add(' ', null, 0, 0, cellWidth);
        for (int cell = 0; cell < characters.length; cell++) {
            SpriteFrame part =
                    picture.part(cell % columns * cellWidth, cell / columns * cellHeight, cellWidth, cellHeight);
            typeface.add(characters[cell], part, 0, 0, cellWidth);
        }
        return new LoadedFont(store, picture.texture().name(), cellHeight / picture.scale(), typeface);
    }
}
