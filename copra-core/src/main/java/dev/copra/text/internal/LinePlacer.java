package dev.copra.text.internal;

import dev.copra.math.internal.IntList;
import dev.copra.text.internal.unicode.BidiLevels;
import dev.copra.text.internal.unicode.BidiOrder;

/** Sizes a text's box, and gives each line and cell its place in it. */
final class LinePlacer {
    private final IntList levels = new IntList();
    private final IntList order = new IntList();

    void place(TextBlock block) {
        TextFormat format = block.format;
        float scale = block.scale;
        float longest = 0;
        for (int i = 0; i < block.lineCount; i++) {
            longest = Math.max(longest, block.lines[i].width * scale);
        }
        float textHeight = LineFitter.heightOf(block) * scale;
        block.sizeBox(longest, textHeight);

        float bottom = format.topOfText(block.height, textHeight);
        for (int i = 0; i < block.lineCount; i++) {
            Line line = block.lines[i];
            bottom -= LineFitter.stepTo(block, i) * scale;
            line.baseline = bottom + line.descent * scale;
            line.left = (block.width - line.width * scale) * format.slackOnTheLeft(line.level);
            line.markX = line.left + (line.level == 0 ? line.width - line.markWidth() : 0) * scale;
            if (block.hasDirections) {
                placeInOrder(block, line);
            } else {
                placeLeftToRight(block, line);
            }
        }
    }

    private static void placeLeftToRight(TextBlock block, Line line) {
        float pen = 0;
        for (int i = line.first; i < line.end; i++) {
            Cell cell = block.cells[i];
            pen += i == line.first ? 0 : cell.gap;
            cell.x = line.left + pen * block.scale;
            pen += cell.advance;
        }
    }

    private void placeInOrder(TextBlock block, Line line) {
        Cell[] cells = block.cells;
        for (int i = line.end - 1; i >= line.first && BidiLevels.trails(block.codePointOf(cells[i])); i--) {
            cells[i].level = (byte) line.level;
        }
        levels.truncate(0);
        for (int i = line.first; i < line.end; i++) {
            levels.add(cells[i].level);
        }
        BidiOrder.arrange(levels, order);

        // From right to left, the mark and any hanging spaces come first.
        float pen = line.level == 0 ? 0 : line.width - LineWrapper.widthOf(block, line.first, line.end);
        for (int i = 0; i < order.size(); i++) {
            Cell cell = cells[line.first + order.get(i)];
            float gap = order.get(i) == 0 ? 0 : cell.gap;
            cell.x = line.left + (cell.isRightToLeft() ? pen : pen + gap) * block.scale;
            pen += gap + cell.advance;
        }
    }
}
