package dev.copra.ui;

import dev.copra.graphics.Insets;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A widget that arranges its visible children, in their z order. They may be plain nodes, which keep their own size. Add,
 * remove, hide and resize them as in any node: the layout follows.
 *
 * <p>Only this package extends it directly. For a layout of your own, extend {@link Widget}.
 */
public abstract class Container extends Widget {
    private final List<Node> items = new ArrayList<>();

    /** The width and height of each item that is a plain node, as last seen. */
    private float[] sizes = new float[0];

    private @Nullable Insets padding;
    private float gap = -1;

    Container(StyleKey styleKey, Node... children) {
        super(styleKey);
        for (Node child : children) {
            addChild(child);
        }
    }

    /** Keeps the children this far from every edge, whatever the style says. */
    public Container setPadding(float all) {
        return setPadding(new Insets(all));
    }

    public Container setPadding(Insets insets) {
        padding = Objects.requireNonNull(insets, "padding");
        invalidateLayout();
        return this;
    }

    /** Keeps the children this far apart, whatever the style says. */
    public Container setGap(float newGap) {
        gap = Checks.notNegative(newGap, "gap");
        invalidateLayout();
        return this;
    }

    final List<Node> items() {
        return items;
    }

    final Insets padding() {
        return padding == null ? style().padding() : padding;
    }

    final float paddingAcross() {
        return padding().left() + padding().right();
    }

    final float paddingDown() {
        return padding().top() + padding().bottom();
    }

    final float gap() {
        return gap < 0 ? style().gap() : gap;
    }

    final float gapsBetween(int count) {
        return gap() * Math.max(0, count - 1);
    }

    /** Returns the greatest preferred width among the items, or the greatest of their least widths. */
    final float widest(boolean squeezed) {
        float widest = 0;
        for (int i = 0; i < items.size(); i++) {
            widest = Math.max(widest, squeezed ? minWidthOf(items.get(i)) : widthOf(items.get(i)));
        }
        return widest;
    }

    static float growOf(Node node) {
        return node instanceof Widget widget ? widget.getGrow() : 0;
    }

    static Align alignOf(Node node, Align otherwise) {
        return node instanceof Widget widget ? widget.alignOr(otherwise) : otherwise;
    }

    /** Returns the width that a child takes of the room that it has. */
    static float widthIn(Node child, float room, Align align) {
        if (child instanceof Widget widget && !widget.hasFixedWidth()) {
            return align == Align.FILL ? Math.max(0, room) : Math.max(0, Math.min(room, widthOf(child)));
        }
        return widthOf(child);
    }

    /** Places a child in a cell, given by the distances of its left and top from this widget's, and its size. */
    final void placeIn(Node child, float left, float top, float width, float height, Align across, Align down) {
        float childWidth = widthIn(child, width, across);
        float childHeight = heightOf(child, childWidth);
        if (child instanceof Widget widget && !widget.hasFixedHeight()) {
            childHeight = down == Align.FILL ? height : Math.min(height, childHeight);
        }
        float y = getHeight() - top - down.lead(height - childHeight) - childHeight;
        place(child, left + across.lead(width - childWidth), y, childWidth, childHeight);
    }

    @Override
    void notice() {
        sortAllChildren();
        if (!itemsAreCurrent()) {
            listItems();
            invalidateLayout();
        }
    }

    private boolean itemsAreCurrent() {
        int seen = 0;
        for (int i = 0; i < getChildCount(); i++) {
            Node child = getChild(i);
            if (child.isVisible() && !isItem(child, seen++)) {
                return false;
            }
        }
        return seen == items.size();
    }

    private boolean isItem(Node child, int index) {
        return index < items.size()
                && items.get(index) == child
                && (child instanceof Widget
                        || (sizes[2 * index] == widthOf(child) && sizes[2 * index + 1] == heightOf(child, 0)));
    }

    private void listItems() {
        items.clear();
        if (sizes.length < 2 * getChildCount()) {
            sizes = new float[4 * getChildCount()];
        }
        for (int i = 0; i < getChildCount(); i++) {
            Node child = getChild(i);
            if (child.isVisible()) {
                if (!(child instanceof Widget)) {
                    sizes[2 * items.size()] = widthOf(child);
                    sizes[2 * items.size() + 1] = heightOf(child, 0);
                }
                items.add(child);
            }
        }
    }
}
