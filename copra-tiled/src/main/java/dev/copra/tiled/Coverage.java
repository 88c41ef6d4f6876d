package dev.copra.tiled;

import java.util.ArrayList;
import java.util.List;

/**
 * The pieces of a layer that are kept ready to draw: a span for each camera. A span moves only when its camera needs
 * something outside it or has left much of it behind, so a camera that hovers on a boundary causes no work.
 */
final class Coverage {
    private final List<Span> spans = new ArrayList<>();
    private int views;

    /** Sets the number of cameras, and tells whether that changed. */
    boolean setViews(int count) {
        while (spans.size() < count) {
            spans.add(new Span());
        }
        boolean changed = count != views;
        views = count;
        return changed;
    }

    /** Covers what a camera needs, and tells whether that took a change. */
    boolean cover(int view, Span needed) {
        Span span = spans.get(view);
        if (span.closelyHolds(needed)) {
            return false;
        }
        span.set(needed.minX, needed.minY, needed.maxX, needed.maxY);
        return true;
    }

    int viewCount() {
        return views;
    }

    Span spanOf(int view) {
        return spans.get(view);
    }

    /** Returns the first camera whose span holds a piece, or -1. */
    int firstViewOf(int x, int y) {
        for (int view = 0; view < views; view++) {
            if (spans.get(view).contains(x, y)) {
                return view;
            }
        }
        return -1;
    }
}
