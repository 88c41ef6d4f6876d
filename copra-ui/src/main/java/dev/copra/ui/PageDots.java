package dev.copra.ui;

import dev.copra.graphics.Painter;
import dev.copra.math.Size;

/** A dot for each page of a page view, and a longer mark that slides along with the pages. */
final class PageDots extends Selector {
    private final PageView pages;
    private float position;

    PageDots(PageView pages, Deck deck) {
        super(deck, pages::choose);
        this.pages = pages;
    }

    /** Moves the mark to a page, or a fraction of the way between two. */
    void markAt(float page) {
        float within = Math.max(0, Math.min(deck.count() - 1, page));
        if (within != position) {
            position = within;
            invalidateDrawing();
        }
    }

    /** Returns the width that the dots take if there is room. */
    float fullWidth() {
        Style dot = pages.style(PageView.DOT);
        return (deck.count() + 1) * (dot.minSize().width() + dot.gap());
    }

    float fullHeight() {
        Style dot = pages.style(PageView.DOT);
        return dot.minSize().height() + dot.padding().top() + dot.padding().bottom();
    }

    @Override
    int indexAt(float x) {
        return Math.max(0, Math.min(deck.count() - 1, Math.round(x / pitch()) - 1));
    }

    @Override
    protected void paint(Painter painter) {
        for (int i = 0; i < deck.count(); i++) {
            paintMark(painter, pages.style(PageView.DOT), stateOf(i), i);
        }
        paintMark(painter, pages.style(PageView.CURRENT_DOT), stateOf(deck.current()), position);
    }

    private void paintMark(Painter painter, Style style, WidgetState state, float page) {
        Size size = style.minSize();
        float x = (page + 1) * pitch() - size.width() / 2;
        style.skin(state).paint(painter, x, (getHeight() - size.height()) / 2, size.width(), size.height());
    }

    private float pitch() {
        return getWidth() / (deck.count() + 1);
    }
}
