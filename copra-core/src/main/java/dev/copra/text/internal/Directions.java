package dev.copra.text.internal;

import dev.copra.math.internal.IntList;
import dev.copra.text.internal.Cell.Kind;
import dev.copra.text.internal.unicode.BidiLevels;
import dev.copra.text.internal.unicode.Unicode;

/** Gives each cell its direction, and turns brackets round where it is right to left. */
final class Directions {
    private final BidiLevels bidi = new BidiLevels();
    private final IntList paragraph = new IntList();
    private final StringBuilder piece = new StringBuilder();

    void resolve(TextBlock block) {
        int asked = switch (block.format.direction) {
            case AUTO -> BidiLevels.BY_FIRST_LETTER;
            case LEFT_TO_RIGHT -> 0;
            case RIGHT_TO_LEFT -> 1;
        };
        for (int first = 0; first < block.cellCount; first += paragraph.size()) {
            gatherParagraph(block, first);
            int paragraphLevel = bidi.resolve(paragraph, asked);
            for (int i = 0; i < paragraph.size(); i++) {
                Cell cell = block.cells[first + i];
                cell.paragraphLevel = (byte) paragraphLevel;
                cell.level = (byte) bidi.level(i);
                boolean besideLeftToRight = !cell.isRightToLeft() && (i == 0 || bidi.level(i - 1) == cell.level);
                if (!besideLeftToRight && cell.advance > 0) {
                    // It was kerned with a neighbour that is no longer on its left.
                    cell.gap = block.format.letterSpacing;
                }
                if (cell.isRightToLeft() && cell.kind == Kind.ORDINARY) {
                    mirror(cell, paragraph.get(i));
                }
            }
        }
    }

    private void gatherParagraph(TextBlock block, int first) {
        paragraph.truncate(0);
        for (int i = first; i < block.cellCount; i++) {
            paragraph.add(block.codePointOf(block.cells[i]));
            if (block.cells[i].kind == Kind.LINE_END) {
                return;
            }
        }
    }

    private void mirror(Cell cell, int codePoint) {
        int mirrored = Unicode.mirror(codePoint);
        if (mirrored != codePoint) {
            piece.setLength(0);
            CellCutter.set(cell, Kind.ORDINARY, cell.pen.font.shape(piece.appendCodePoint(mirrored), false));
        }
    }
}
