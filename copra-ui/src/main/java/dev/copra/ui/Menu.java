package dev.copra.ui;

import dev.copra.input.Touch;
import dev.copra.math.Direction;
import dev.copra.scene.Node;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The menu of Cocos2d-x: {@linkplain MenuItem items} in centred rows, at first one to a row. It starts in the middle of
 * its parent. A finger may slide from one item to another before it lifts, and the focus wraps around the ends.
 */
public final class Menu extends Container {
    public static final StyleKey STYLE =
            StyleKey.of("menu", theme -> theme.plain().withGap(theme.em(0.4f)));

    private int[] rowLengths = {1};

    public Menu(MenuItem... items) {
        super(STYLE, items);
        setNormalizedPosition(0.5f, 0.5f);
    }

    public Menu alignVertically() {
        return alignInColumns(1);
    }

    public Menu alignHorizontally() {
        return alignInColumns(Integer.MAX_VALUE);
    }

    /**
     * Gives each row in turn so many columns, of equal width. The last number serves for all further rows.
     *
     * @throws IllegalArgumentException if there is no number, or one is below 1
     */
    public Menu alignInColumns(int... columnsInEachRow) {
        if (columnsInEachRow.length == 0 || Arrays.stream(columnsInEachRow).anyMatch(columns -> columns < 1)) {
            throw new IllegalArgumentException(
                    "Give each row at least 1 column, not " + Arrays.toString(columnsInEachRow) + ".");
        }
        rowLengths = columnsInEachRow.clone();
        invalidateLayout();
        return this;
    }

    @Override
    public Menu setGap(float gap) {
        super.setGap(gap);
        return this;
    }

    @Override
    protected boolean onDirection(Direction direction) {
        if (!ui.focus.move(direction, null)) {
            ui.focus.wrap(direction, this);
        }
        return true;
    }

    @Override
    protected float measureWidth() {
        float widest = 0;
        for (int row = 0, first = 0; first < items().size(); first += lengthOf(row++, first)) {
            int count = lengthOf(row, first);
            float cells = 0;
            for (int i = first; i < first + count; i++) {
                float width = widthOf(items().get(i));
                cells = isOneRow() ? cells + width : Math.max(cells, width * count);
            }
            widest = Math.max(widest, cells + gapsBetween(count));
        }
        return paddingAcross() + widest;
    }

    @Override
    protected float measureHeight(float width) {
        float height = 0;
        int row = 0;
        for (int first = 0; first < items().size(); first += lengthOf(row++, first)) {
            height += rowHeight(first, lengthOf(row, first));
        }
        return paddingDown() + height + gapsBetween(row);
    }

    @Override
    protected void layOut() {
        float width = measureWidth();
        float top = padding().top() + (getHeight() - measureHeight(width)) / 2;
        for (int row = 0, first = 0; first < items().size(); first += lengthOf(row++, first)) {
            int count = lengthOf(row, first);
            float height = rowHeight(first, count);
            float left = padding().left() + (getWidth() - width) / 2;
            for (int i = first; i < first + count; i++) {
                Node item = items().get(i);
                float cell = isOneRow() ? widthOf(item) : (width - paddingAcross() - gapsBetween(count)) / count;
                placeIn(item, left, top, cell, height, Align.CENTER, Align.CENTER);
                left += cell + gap();
            }
            top += height + gap();
        }
    }

    @Nullable
    MenuItem itemAt(Touch touch) {
        for (Node node : items()) {
            if (node instanceof MenuItem item && item.isUsable() && item.isHitAt(touch.x(), touch.y())) {
                return item;
            }
        }
        return null;
    }

    private boolean isOneRow() {
        return rowLengths[0] == Integer.MAX_VALUE;
    }

    private int lengthOf(int row, int first) {
        return Math.min(rowLengths[Math.min(row, rowLengths.length - 1)], items().size() - first);
    }

    private float rowHeight(int first, int count) {
        float height = 0;
        for (int i = first; i < first + count; i++) {
            height = Math.max(height, heightOf(items().get(i), widthOf(items().get(i))));
        }
        return height;
    }
}
