package dev.copra.text.internal;

import dev.copra.math.Rect;
import dev.copra.text.TextLayout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers questions about the cells and lines of a text. A <em>stop</em> is the place before a cell, by its number. */
public final class Layout implements TextLayout {
    /** The ems shown for a selected line feed, so that an empty line can be seen to be selected. */
    private static final float LINE_FEED_WIDTH = 0.25f;

    /** Carets closer than this, in design units, are at one place. */
    private static final float SAME_PLACE = 0.001f;

    private final TextBlock block;

    Layout(TextBlock block) {
        this.block = block;
    }

    @Override
    public int lineCount() {
        block.requireCells();
        return block.lineCount;
    }

    @Override
    public int lineStart(int line) {
        return block.indexOf(line(line).first);
    }

    @Override
    public int lineEnd(int line) {
        return block.indexOf(line(line).end);
    }

    @Override
    public Rect lineBounds(int number) {
        Line line = line(number);
        return across(line, line.left, line.left + line.width * block.scale);
    }

    @Override
    public float baseline(int line) {
        return line(line).baseline;
    }

    @Override
    public boolean isRightToLeft(int line) {
        return line(line).level == 1;
    }

    @Override
    public int lineOf(int index) {
        int stop = stopOf(index);
        int line = lineCount() - 1;
        while (block.lines[line].first > stop) {
            line--;
        }
        return line;
    }

    @Override
    public int lineAt(float y) {
        int line = 0;
        while (line < lineCount() - 1 && y < (bottomOf(block.lines[line]) + topOf(block.lines[line + 1])) / 2) {
            line++;
        }
        return line;
    }

    @Override
    public Rect caret(int index, int number) {
        Line line = line(number);
        float x = caretX(line, Math.max(line.first, Math.min(stopOf(index), line.end)));
        return across(line, x, x);
    }

    @Override
    public int indexOnLine(int number, float x) {
        Line line = line(number);
        int nearest = line.first;
        for (int stop = line.first + 1; stop <= line.end; stop++) {
            if (Math.abs(caretX(line, stop) - x) < Math.abs(caretX(line, nearest) - x)) {
                nearest = stop;
            }
        }
        return block.indexOf(nearest);
    }

    @Override
    public int indexBeside(int index, boolean toTheRight) {
        int number = lineOf(index);
        Line line = block.lines[number];
        int from = Math.min(stopOf(index), line.end);
        int nearest = -1;
        float least = Float.POSITIVE_INFINITY;
        for (int stop = line.first; stop <= lastStopOf(number); stop++) {
            float distance = (edgeAt(line, stop) - edgeAt(line, from)) * (toTheRight ? 1 : -1);
            if (distance > SAME_PLACE && distance < least) {
                nearest = stop;
                least = distance;
            }
        }
        if (nearest >= 0) {
            return block.indexOf(nearest);
        }
        if (toTheRight == (line.level == 0)) {
            return number + 1 < block.lineCount ? lineStart(number + 1) : block.indexOf(from);
        }
        return block.indexOf(number > 0 ? lastStopOf(number - 1) : from);
    }

    @Override
    public List<Rect> selection(int from, int to) {
        int first = stopOf(Math.min(from, to));
        int end = stopOf(Math.max(from, to));
        List<Rect> boxes = new ArrayList<>();
        for (int number = 0; number < block.lineCount; number++) {
            addSelected(block.lines[number], first, end, boxes);
        }
        return List.copyOf(boxes);
    }

    @Override
    public boolean isTruncated() {
        return block.truncated;
    }

    @Override
    public float shrinkage() {
        return block.scale;
    }

    @Nullable
    String linkAt(float x, float y) {
        Line line = block.lines[lineAt(y)];
        for (int i = line.first; i < line.hangsFrom && y >= bottomOf(line) && y <= topOf(line); i++) {
            Cell cell = block.cells[i];
            float gap = Math.max(0, cell.gap) * block.scale;
            if (cell.pen.link != null && x >= cell.x - gap && x <= rightOf(cell) + gap) {
                return cell.pen.link;
            }
        }
        return null;
    }

    private void addSelected(Line line, int first, int end, List<Rect> boxes) {
        List<Rect> parts = new ArrayList<>();
        int until = Math.min(end, line.end);
        for (int run = Math.max(first, line.first), next = run; run < until; run = next) {
            while (next < until && block.cells[next].level == block.cells[run].level) {
                next++;
            }
            Cell lead = block.cells[run];
            // The gap before the next cell belongs to this run, so that neighbouring runs meet.
            boolean goesOn = next < line.end && block.cells[next].level == lead.level;
            float far = goesOn ? leadingEdge(block.cells[next]) : trailingEdge(block.cells[next - 1]);
            parts.add(across(line, inBox(line, leadingEdge(lead)), inBox(line, far)));
        }
        if (first <= line.end && line.end < end && block.cells[line.end].kind == Cell.Kind.LINE_END) {
            float edge = caretX(line, line.end);
            float width = LINE_FEED_WIDTH * line.lastPen.size * block.scale;
            parts.add(across(line, edge, line.level == 0 ? edge + width : edge - width));
        }
        parts.sort(Comparator.comparing(Rect::x));
        int before = boxes.size();
        for (Rect part : parts) {
            Rect last = boxes.size() > before ? boxes.get(boxes.size() - 1) : null;
            if (last != null && part.x() <= last.right() + SAME_PLACE) {
                boxes.set(boxes.size() - 1, across(line, last.x(), Math.max(last.right(), part.right())));
            } else if (part.width() > 0) {
                boxes.add(part);
            }
        }
    }

    private float caretX(Line line, int stop) {
        return inBox(line, edgeAt(line, stop));
    }

    /**
     * Where two directions meet, a stop has two edges to choose from. It takes that of the neighbour which is nearer to
     * the paragraph's own direction.
     */
    private float edgeAt(Line line, int stop) {
        int levelBefore = stop > line.first ? block.cells[stop - 1].level : line.level;
        int levelAfter = stop < line.end ? block.cells[stop].level : line.level;
        if (stop < line.end && levelAfter <= levelBefore) {
            return leadingEdge(block.cells[stop]);
        }
        if (stop > line.first && levelBefore <= levelAfter) {
            return trailingEdge(block.cells[stop - 1]);
        }
        float mark = line.markWidth() * block.scale;
        float left = line.left + (line.level == 0 ? 0 : mark);
        return (stop == line.first) == (line.level == 0) ? left : left + line.width * block.scale - mark;
    }

    /** Keeps a place among hanging spaces from leaving the box. */
    private float inBox(Line line, float x) {
        float right = Math.max(block.width, line.left + line.width * block.scale);
        return Math.max(Math.min(0, line.left), Math.min(x, right));
    }

    /** The end of a wrapped line is the start of the next, and belongs to that. */
    private int lastStopOf(int number) {
        int end = block.lines[number].end;
        return number + 1 < block.lineCount && block.lines[number + 1].first == end ? end - 1 : end;
    }

    private int stopOf(int index) {
        block.requireCells();
        checkRange("index", index, block.text.length());
        int low = 0;
        int high = block.cellCount;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (block.cells[middle].end <= index) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private Line line(int number) {
        checkRange("line", number, lineCount() - 1);
        return block.lines[number];
    }

    private float leadingEdge(Cell cell) {
        return cell.isRightToLeft() ? rightOf(cell) : cell.x;
    }

    private float trailingEdge(Cell cell) {
        return cell.isRightToLeft() ? cell.x : rightOf(cell);
    }

    private float rightOf(Cell cell) {
        return cell.x + cell.advance * block.scale;
    }

    private float topOf(Line line) {
        return line.baseline + line.ascent * block.scale;
    }

    private float bottomOf(Line line) {
        return line.baseline - line.descent * block.scale;
    }

    private Rect across(Line line, float from, float to) {
        return new Rect(Math.min(from, to), bottomOf(line), Math.abs(to - from), topOf(line) - bottomOf(line));
    }

    private static void checkRange(String name, int value, int last) {
        if (value < 0 || value > last) {
            throw new IndexOutOfBoundsException(
                    "The " + name + " must be from 0 to " + last + ", but is " + value + ".");
        }
    }
}
