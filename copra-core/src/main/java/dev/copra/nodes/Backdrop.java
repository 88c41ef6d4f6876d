package dev.copra.nodes;

import dev.copra.graphics.SpriteFrame;
import dev.copra.scene.Director;
import dev.copra.scene.Quads;
import dev.copra.scene.QuadsNode;
import dev.copra.scene.Sight;
import java.util.Objects;

/**
 * A picture repeated without end, sideways, upwards or both. Only the copies in view are drawn. One has its bottom-left
 * corner at the node's origin, and each is as large as the node's content size, which is the frame's at first.
 */
public final class Backdrop extends QuadsNode {
    /** The directions in which a picture repeats. */
    public enum Repeat {
        HORIZONTAL,
        VERTICAL,
        BOTH
    }

    /** Along one axis. It bounds the work when the node is scaled down to almost nothing. */
    private static final int MOST_COPIES = 512;

    private final SpriteFrame frame;
    private final Repeat repeat;
    private final Span columns = new Span();
    private final Span rows = new Span();

    public Backdrop(SpriteFrame frame, Repeat repeat) {
        this.frame = Objects.requireNonNull(frame, "frame");
        this.repeat = Objects.requireNonNull(repeat, "repeat");
        setContentSize(frame.size().width(), frame.size().height());
        watchSight(this::cover);
    }

    /** Repeats a picture among the game's assets sideways. */
    public Backdrop(String path) {
        this(path, Repeat.HORIZONTAL);
    }

    /** Repeats a picture among the game's assets. */
    public Backdrop(String path, Repeat repeat) {
        this(Director.current().textures().load(path).frame(), repeat);
    }

    @Override
    protected void buildQuads(Quads out) {
        for (int row = 0; row < rows.count; row++) {
            for (int column = 0; column < columns.count; column++) {
                float x = (columns.first + column) * getWidth();
                float y = (rows.first + row) * getHeight();
                out.add(frame, x, y, getWidth(), getHeight());
            }
        }
    }

    private void cover(Sight sight) {
        float left = sight.left(0);
        float right = sight.right(0);
        float bottom = sight.bottom(0);
        float top = sight.top(0);
        for (int view = 1; view < sight.viewCount(); view++) {
            left = Math.min(left, sight.left(view));
            right = Math.max(right, sight.right(view));
            bottom = Math.min(bottom, sight.bottom(view));
            top = Math.max(top, sight.top(view));
        }
        if (repeat != Repeat.VERTICAL && columns.cover(left, right, getWidth())) {
            invalidateQuads();
        }
        if (repeat != Repeat.HORIZONTAL && rows.cover(bottom, top, getHeight())) {
            invalidateQuads();
        }
    }

    /** The copies along one axis. */
    private static final class Span {
        int first;
        int count = 1;

        /** Returns true if the copies have changed. Their number stays the same while the view only scrolls. */
        boolean cover(float from, float until, float size) {
            int newCount = (int) Math.min(MOST_COPIES, Math.ceil((until - from) / size) + 1);
            int newFirst =
                    (int) Math.floor(newCount < MOST_COPIES ? from / size : (from + until) / size / 2 - newCount / 2f);
            boolean changed = newFirst != first || newCount != count;
            first = newFirst;
            count = newCount;
            return changed;
        }
    }
}
