package dev.copra.ui;

import static dev.copra.ui.ListItems.NONE;

import dev.copra.graphics.Insets;
import dev.copra.input.KeyPressed;
import dev.copra.math.Color;
import dev.copra.math.Direction;
import dev.copra.math.Rect;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A scrolling list that makes only the rows that show, and reuses them as it moves, so its length costs nothing. It
 * {@linkplain #grow grows}. All rows have one height: that of the tallest shown so far, unless one is set.
 *
 * <p>It reads the game's own list of items, and notices a change of its size. After any other change, call
 * {@link #refresh}. The selection and the focus follow their items, which are told apart by {@code equals}.
 *
 * <p>Up, down, Page Up, Page Down, Home and End move the focus through the rows, left and right move it through the
 * controls of one row, and Tab leaves the list.
 */
public final class ListView<T> extends Scroller {
    /** The well that the rows are in. Its gap lies between rows. */
    public static final StyleKey STYLE = StyleKey.of("list", theme -> {
        Palette palette = theme.palette();
        return theme.plain()
                .withSkin(Plate.of(palette.background(), theme.radius())
                        .withBorder(1, Color.mix(palette.surface(), palette.outline(), 0.5f)))
                .withPadding(theme.em(0.3f), theme.em(0.3f))
                .withGap(theme.em(0.1f));
    });

    /** What lies behind a row's node, and the padding around that. */
    public static final StyleKey ROW = StyleKey.of("list row", theme -> {
        Color ink = theme.palette().text();
        return theme.plain()
                .withSkin(WidgetState.HOVERED, rowPlate(theme, ink.withAlpha(18)))
                .withSkin(WidgetState.PRESSED, rowPlate(theme, ink.withAlpha(34)))
                .withPadding(theme.em(0.6f), theme.em(0.2f))
                .withMinSize(0, theme.controlHeight());
    });

    public static final StyleKey SELECTED_ROW = StyleKey.of("selected list row", theme -> {
        Color accent = theme.palette().accent();
        return theme.plain()
                .withSkin(rowPlate(theme, accent.withAlpha(90)))
                .withSkin(WidgetState.HOVERED, rowPlate(theme, accent.withAlpha(115)))
                .withSkin(WidgetState.DISABLED, rowPlate(theme, accent.withAlpha(40)));
    });

    /** Like {@link Control#FOCUS_RING}, but inside the row, where its neighbours cannot cover it. */
    public static final StyleKey ROW_FOCUS_RING = StyleKey.of("list row focus ring", theme -> {
        Color color = Color.mix(theme.palette().accent(), theme.palette().text(), 0.45f);
        return theme.plain().withSkin(rowPlate(theme, Color.CLEAR).withBorder(theme.em(0.1f), color));
    });

    private static final float WIDTH_IN_EMS = 14;
    private static final float NARROWEST_IN_EMS = 6;

    private final ListItems<T> items;
    private final RowPool<T> rows;
    private final ListFocus<T> focus;
    private final List<Consumer<? super T>> selectListeners = new ArrayList<>();
    private boolean selectable = true;
    private float preferredRows = 6.5f;
    private float fixedRowHeight;
    private float rowHeight;

    /** The distance from one row to the next, or 0 before the first layout. */
    private double pitch;

    /** The list's width when its rows were measured, or 0 if they must be measured afresh. */
    private float measuredAt;

    /**
     * Makes a list with rows of the game's own design.
     *
     * @param items not copied, with no nulls, and quick to {@code get} from
     * @param factory makes a blank row. A widget is stretched to fill its row
     * @param binder makes a row show an item. It must set all that differs between items, as the row has shown others
     */
    public <R extends Node> ListView(List<? extends T> items, Supplier<R> factory, BiConsumer<R, T> binder) {
        super(STYLE);
        Objects.requireNonNull(factory, "factory");
        Objects.requireNonNull(binder, "binder");
        this.items = new ListItems<>(items);
        rows = new RowPool<>(() -> {
            R node = Objects.requireNonNull(factory.get(), "A list's factory returned null.");
            return window.addChild(new ListRow<>(this, node, item -> binder.accept(node, item)));
        });
        focus = new ListFocus<>(this, this.items, rows);
        grow();
    }

    /** Makes a list with a line of text for each item: its {@code toString()}. */
    public static <T> ListView<T> of(List<? extends T> items) {
        return of(items, String::valueOf);
    }

    public static <T> ListView<T> of(List<? extends T> items, Function<? super T, String> names) {
        Objects.requireNonNull(names, "names");
        return new ListView<>(items, () -> new Text("").setMaxLines(1), (row, item) -> row.setText(names.apply(item)));
    }

    // ---- Items

    /** Reads another list from now on, and {@linkplain #refresh refreshes}. */
    public ListView<T> setItems(List<? extends T> newItems) {
        items.replace(newItems);
        refresh();
        return this;
    }

    /** Binds the rows again. Items that have come or gone above the view do not move what is in it. */
    public void refresh() {
        invalidateLayout();
        int added = items.catchUp();
        ListRow<T> top = down.offset() > 0 ? rows.find(indexAt(down.offset())) : null;
        boolean pushed =
                top != null && !items.isAt(top.index(), top.item()) && items.isAt(top.index() + added, top.item());
        int shift = pushed ? added : 0;
        down.remap(1, shift * pitch);
        repaintRows();
        ListRow<T> pinned = rows.pinned();
        int pinnedIndex = pinned == null ? NONE : items.locate(pinned.item(), pinned.index(), added);
        if (pinned != null && pinnedIndex == NONE) {
            pinnedIndex = Math.min(pinned.index(), items.count() - 1);
        }
        rows.rebind(items.list(), shift, pinnedIndex);
    }

    /**
     * Returns the node that now shows an item, or null if it has none because it is out of sight.
     *
     * @throws IndexOutOfBoundsException if there is no such item
     */
    public @Nullable Node getRow(int index) {
        ListRow<T> row = rows.find(checked(index));
        return row == null ? null : row.getChild(0);
    }

    // ---- Selection

    public @Nullable T getSelected() {
        notice();
        return items.selected();
    }

    /** Returns the index of the selected item, or -1. */
    public int getSelectedIndex() {
        notice();
        return items.selectedIndex();
    }

    /**
     * Selects an item, or with -1 none, without scrolling or telling the listeners.
     *
     * @throws IndexOutOfBoundsException if there is no such item
     */
    public ListView<T> setSelectedIndex(int index) {
        select(index == NONE ? NONE : checked(index));
        return this;
    }

    /** With false, a click on a row tells the listeners but selects nothing, as in a menu. */
    public ListView<T> setSelectable(boolean newSelectable) {
        selectable = newSelectable;
        return selectable ? this : setSelectedIndex(NONE);
    }

    /** Calls back each time that the player clicks a row, even the selected one. */
    public ListView<T> onSelect(Consumer<? super T> listener) {
        selectListeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    // ---- Moving

    /**
     * Glides just far enough to show an item.
     *
     * @throws IndexOutOfBoundsException if there is no such item
     */
    public void scrollToIndex(int index) {
        checked(index);
        request(() -> glideTo(down, offsetShowing(index)));
    }

    /**
     * Puts an item at the top at once, or as near as the end allows.
     *
     * @throws IndexOutOfBoundsException if there is no such item
     */
    public void jumpToIndex(int index) {
        checked(index);
        request(() -> down.jumpTo(index * pitch));
    }

    /**
     * Gives the focus to an item's row, and scrolls to it.
     *
     * @throws IndexOutOfBoundsException if there is no such item
     */
    public void focusIndex(int index) {
        focus.moveTo(checked(index), 0);
    }

    // ---- Size and behaviour

    /** Fixes the height of every row, its padding included, so that none is measured. */
    public ListView<T> setRowHeight(float height) {
        fixedRowHeight = (float) Math.ceil(Checks.positive(height, "row height"));
        invalidateLayout();
        return this;
    }

    /** Sets how many rows the list asks for room for: 6.5 at first, since half a row shows that there are more. */
    public ListView<T> setPreferredRows(float rowCount) {
        preferredRows = Checks.positive(rowCount, "number of rows");
        invalidateLayout();
        return this;
    }

    public ListView<T> setScrollbars(Scrollbars when) {
        showScrollbars(when);
        return this;
    }

    @Override
    public ListView<T> onScroll(Runnable listener) {
        super.onScroll(listener);
        return this;
    }

    @Override
    public ListView<T> setBounce(boolean bounce) {
        super.setBounce(bounce);
        return this;
    }

    // ---- Keys and gamepads

    @Override
    protected boolean onKeyPressed(KeyPressed event) {
        return switch (event.key()) {
            case PAGE_UP -> turnPage(-1);
            case PAGE_DOWN -> turnPage(1);
            case HOME -> focus.leap(-items.count());
            case END -> focus.leap(items.count());
            case TAB -> focus.tabOut();
            default -> false;
        };
    }

    @Override
    protected boolean onDirection(Direction direction) {
        return focus.step(direction);
    }

    @Override
    boolean turnPage(int step) {
        return focus.leap(step * Math.max(1, indexAt(down.view()) - 1));
    }

    @Override
    protected void reveal(Control focused) {
        ListRow<T> row = rows.pinned();
        if (row != null) {
            // A short glide keeps the row in sight even while a key repeats.
            down.glideTo(offsetShowing(row.index()), pitch);
            invalidateLayout();
        }
    }

    // ---- Layout

    @Override
    protected float measureWidth() {
        return getTheme().em(WIDTH_IN_EMS);
    }

    @Override
    protected float measureMinWidth() {
        return getTheme().em(NARROWEST_IN_EMS);
    }

    @Override
    protected float measureHeight(float width) {
        float height = rowHeight;
        if (fixedRowHeight > 0 || width != measuredAt) {
            if (items.count() > 0) {
                rows.rowFor(Math.min(items.count() - 1, indexAt(down.offset())), items.list());
            }
            height = neededRowHeight(width);
        }
        return (float) lengthOf(Math.max(1, Math.min(items.count(), preferredRows)), height + style().gap());
    }

    @Override
    protected void onLookChanged() {
        measuredAt = 0;
        for (ListRow<T> row : rows.all()) {
            row.restyleWithList();
        }
    }

    @Override
    void notice() {
        if (items.hasChangedSize()) {
            refresh();
        }
    }

    @Override
    void arrange() {
        boolean afresh = fixedRowHeight > 0 || getWidth() != measuredAt;
        measuredAt = getWidth();
        fitRows(Math.max(afresh ? 0 : rowHeight, neededRowHeight(getWidth())));
        showAt(0, down.offset());
        if (neededRowHeight(getWidth()) > rowHeight) {
            fitRows(neededRowHeight(getWidth()));
        }
    }

    @Override
    Rect opening() {
        return new Rect(1, 1, Math.max(0, getWidth() - 2), Math.max(0, getHeight() - 2));
    }

    @Override
    void showAt(double x, double y) {
        notice();
        if (pitch == 0) {
            return;
        }
        rows.cover(indexAt(y), Math.min(items.count() - 1, indexAt(y + getHeight())), items.list());
        float width = rowWidthIn(getWidth());
        for (int i = 0; i < rows.all().size(); i++) {
            ListRow<T> row = rows.all().get(i);
            if (row.isVisible()) {
                row.resize(width, rowHeight);
                // Only the small difference of the two large numbers becomes a float.
                row.setPosition(style().padding().left(), (float) (getHeight() - (topOf(row.index()) - y)));
            }
        }
    }

    boolean isSelected(int index) {
        return index == items.selectedIndex();
    }

    void choose(int index, T item) {
        if (selectable) {
            notice();
            select(items.locate(item, index, 0));
        }
        for (Consumer<? super T> listener : new ArrayList<>(selectListeners)) {
            listener.accept(item);
        }
    }

    private void select(int index) {
        items.select(index);
        repaintRows();
    }

    private void repaintRows() {
        for (ListRow<T> row : rows.all()) {
            row.repaint();
        }
    }

    private void fitRows(float height) {
        double newPitch = height + style().gap();
        if (pitch > 0 && newPitch != pitch) {
            down.remap(newPitch / pitch, 0);
            invalidateLayout();
        }
        rowHeight = height;
        pitch = newPitch;
        down.setLengths(getHeight(), lengthOf(items.count(), pitch));
    }

    private float neededRowHeight(float width) {
        float least = Math.max(1, style(ROW).minSize().height());
        return fixedRowHeight > 0 ? fixedRowHeight : Math.max(least, rows.tallest(rowWidthIn(width)));
    }

    private float rowWidthIn(float width) {
        Insets padding = style().padding();
        return Math.max(0, width - padding.left() - Math.max(padding.right(), down.max() > 0 ? barBreadth() : 0));
    }

    private double lengthOf(double rowCount, double rowPitch) {
        return rowCount * rowPitch
                - style().gap()
                + style().padding().top()
                + style().padding().bottom();
    }

    private double topOf(int index) {
        return style().padding().top() + index * pitch;
    }

    private int indexAt(double offset) {
        return pitch == 0 ? 0 : (int) Math.max(0, (offset - style().padding().top()) / pitch);
    }

    private double offsetShowing(int index) {
        return down.offsetShowing(topOf(index), topOf(index) + rowHeight, pitch / 2);
    }

    private int checked(int index) {
        notice();
        return Checks.index(index, items.count(), "item");
    }

    private static Plate rowPlate(Theme theme, Color color) {
        return Plate.of(color, 0.7f * theme.radius());
    }
}
