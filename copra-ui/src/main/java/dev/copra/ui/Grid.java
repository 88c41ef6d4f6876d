package dev.copra.ui;

import dev.copra.scene.Node;

/**
 * Children in rows of so many columns, filled from the top left. A column is as wide as its widest child, and grows if any
 * of them does. Children are stretched across their cells and centred in their rows. A hidden child takes no cell.
 */
public class Grid extends Container {
    private final int columns;
    private final Tracks tracks = new Tracks();

    /** Makes a grid of at least one column. */
    public Grid(int columns, Node... children) {
        super(PLAIN, checked(columns, children));
        this.columns = columns;
    }

    @Override
    protected final float measureWidth() {
        return paddingAcross() + listColumns().total() + columnGaps();
    }

    @Override
    protected final float measureMinWidth() {
        return paddingAcross() + listColumns().leastTotal() + columnGaps();
    }

    @Override
    protected final float measureHeight(float width) {
        listColumns().share(width - paddingAcross() - columnGaps());
        float height = 0;
        int rows = 0;
        for (int first = 0; first < items().size(); first += columns) {
            height += rowHeight(first);
            rows++;
        }
        return paddingDown() + height + gapsBetween(rows);
    }

    @Override
    protected final void layOut() {
        listColumns().share(getWidth() - paddingAcross() - columnGaps());
        float top = padding().top();
        for (int first = 0; first < items().size(); first += columns) {
            float height = rowHeight(first);
            float left = padding().left();
            for (int column = 0; column < cellsFrom(first); column++) {
                Node item = items().get(first + column);
                placeIn(item, left, top, tracks.size(column), height, alignOf(item, Align.FILL), Align.CENTER);
                left += tracks.size(column) + gap();
            }
            top += height + gap();
        }
    }

    private Tracks listColumns() {
        tracks.reset(cellsFrom(0));
        for (int i = 0; i < items().size(); i++) {
            Node item = items().get(i);
            tracks.fit(i % columns, widthOf(item), minWidthOf(item), growOf(item));
        }
        return tracks;
    }

    private float rowHeight(int first) {
        float height = 0;
        for (int column = 0; column < cellsFrom(first); column++) {
            Node item = items().get(first + column);
            height = Math.max(height, heightOf(item, widthIn(item, tracks.size(column), alignOf(item, Align.FILL))));
        }
        return height;
    }

    private int cellsFrom(int first) {
        return Math.min(columns, items().size() - first);
    }

    private float columnGaps() {
        return gapsBetween(cellsFrom(0));
    }

    private static Node[] checked(int columns, Node[] children) {
        if (columns < 1) {
            throw new IllegalArgumentException("A grid needs at least 1 column, not " + columns + ".");
        }
        return children;
    }
}
