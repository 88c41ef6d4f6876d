package dev.copra.ui;

import dev.copra.graphics.Insets;
import dev.copra.graphics.Painter;
import dev.copra.scene.Node;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The holder of one of a list's recycled nodes, which takes its clicks and focus and paints its selection. */
final class ListRow<T> extends Control {
    static final int SPARE = -1;

    private final ListView<T> list;
    private final Node content;
    private final Consumer<T> binder;
    private int index = SPARE;
    private @Nullable T item;

    ListRow(ListView<T> list, Node content, Consumer<T> binder) {
        super(PLAIN);
        this.list = list;
        this.content = addChild(content);
        this.binder = binder;
        setAnchorPoint(0, 1);
        restyleWithList();
    }

    int index() {
        return index;
    }

    @Nullable
    T item() {
        return item;
    }

    /** A row with the focus is kept even out of sight, so that the focus and anything half typed stay with its item. */
    boolean isPinned() {
        return awaitsFocus || holds(ui.getFocused());
    }

    void bind(int newIndex, T newItem) {
        index = newIndex;
        item = newItem;
        // Tab enters a list in the order of the tree.
        setZOrder(newIndex);
        setVisible(true);
        invalidateDrawing();
        binder.accept(newItem);
    }

    void retire() {
        index = SPARE;
        item = null;
        setHovered(false);
    }

    void restyleWithList() {
        setStyle(FOCUS_RING, ring -> list.style(ListView.ROW_FOCUS_RING));
        invalidateLayout();
    }

    @Override
    protected void onClick() {
        if (index != SPARE && item != null) {
            list.choose(index, item);
        }
    }

    @Override
    protected float measureHeight(float width) {
        Style style = list.style(ListView.ROW);
        Insets padding = style.padding();
        float height = heightOf(content, width - padding.left() - padding.right());
        return Math.max(style.minSize().height(), height + padding.top() + padding.bottom());
    }

    @Override
    protected void layOut() {
        Insets padding = list.style(ListView.ROW).padding();
        float width = content instanceof Widget ? getWidth() - padding.left() - padding.right() : widthOf(content);
        place(content, padding.left(), padding.bottom(), width, getHeight() - padding.top() - padding.bottom());
    }

    @Override
    protected void paint(Painter painter) {
        Style style = list.style(list.isSelected(index) ? ListView.SELECTED_ROW : ListView.ROW);
        style.skin(state()).paint(painter, 0, 0, getWidth(), getHeight());
    }

    void repaint() {
        invalidateDrawing();
    }
}
