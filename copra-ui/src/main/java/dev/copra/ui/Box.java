package dev.copra.ui;

import dev.copra.graphics.Insets;
import dev.copra.scene.Node;
import java.util.Objects;

/**
 * Children in a line: a {@link Row}, a {@link Column} or a {@link Panel}. Those that {@linkplain #grow grow} share its
 * spare room.
 *
 * <p>Only this package extends it directly: extend one of those three.
 */
public abstract class Box extends Container {
    private final boolean horizontal;
    private final Tracks tracks = new Tracks();
    private Align alignItems;
    private Align justify = Align.START;

    Box(StyleKey styleKey, boolean horizontal, Node... children) {
        super(styleKey, children);
        this.horizontal = horizontal;
        alignItems = horizontal ? Align.CENTER : Align.FILL;
    }

    /** Places the children across the line. At first a row centres them and a column stretches them. */
    public final Box setAlignItems(Align align) {
        alignItems = Objects.requireNonNull(align, "align");
        invalidateLayout();
        return this;
    }

    /** Places the children along the line when none grows: at its start at first. {@link Align#FILL} spreads them out. */
    public final Box setJustify(Align align) {
        justify = Objects.requireNonNull(align, "align");
        invalidateLayout();
        return this;
    }

    @Override
    public final Box setPadding(float all) {
        super.setPadding(all);
        return this;
    }

    @Override
    public final Box setPadding(Insets insets) {
        super.setPadding(insets);
        return this;
    }

    @Override
    public final Box setGap(float gap) {
        super.setGap(gap);
        return this;
    }

    @Override
    protected final float measureWidth() {
        return paddingAcross() + (horizontal ? listWidths().total() + gaps() : widest(false));
    }

    @Override
    protected final float measureMinWidth() {
        return paddingAcross() + (horizontal ? listWidths().leastTotal() + gaps() : widest(true));
    }

    @Override
    protected final float measureHeight(float width) {
        float room = width - paddingAcross();
        if (!horizontal) {
            return paddingDown() + listHeights(room).total() + gaps();
        }
        listWidths().share(room - gaps());
        float tallest = 0;
        for (int i = 0; i < items().size(); i++) {
            tallest = Math.max(tallest, heightOf(items().get(i), tracks.size(i)));
        }
        return paddingDown() + tallest;
    }

    @Override
    protected final void layOut() {
        float width = getWidth() - paddingAcross();
        float height = getHeight() - paddingDown();
        float length = (horizontal ? width : height) - gaps();
        (horizontal ? listWidths() : listHeights(width)).share(length);

        int count = items().size();
        float spare = Math.max(0, length - tracks.total());
        boolean spread = justify == Align.FILL && count > 1;
        float step = gap() + (spread ? spare / (count - 1) : 0);
        float along = spread ? 0 : justify.lead(spare);
        Insets padding = padding();
        for (int i = 0; i < count; i++) {
            Node item = items().get(i);
            Align align = alignOf(item, alignItems);
            if (horizontal) {
                placeIn(item, padding.left() + along, padding.top(), tracks.size(i), height, Align.FILL, align);
            } else {
                placeIn(item, padding.left(), padding.top() + along, width, tracks.size(i), align, Align.FILL);
            }
            along += tracks.size(i) + step;
        }
    }

    private float gaps() {
        return gapsBetween(items().size());
    }

    private Tracks listWidths() {
        tracks.reset(items().size());
        for (int i = 0; i < items().size(); i++) {
            Node item = items().get(i);
            tracks.fit(i, widthOf(item), minWidthOf(item), growOf(item));
        }
        return tracks;
    }

    private Tracks listHeights(float room) {
        tracks.reset(items().size());
        for (int i = 0; i < items().size(); i++) {
            Node item = items().get(i);
            float height = heightOf(item, widthIn(item, room, alignOf(item, alignItems)));
            tracks.fit(i, height, growOf(item) > 0 ? 0 : height, growOf(item));
        }
        return tracks;
    }
}
