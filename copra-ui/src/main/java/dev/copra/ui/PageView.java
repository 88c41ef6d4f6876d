package dev.copra.ui;

import dev.copra.graphics.Insets;
import dev.copra.math.Direction;
import dev.copra.math.Rect;
import dev.copra.scene.Node;
import java.util.function.IntConsumer;

/**
 * Pages side by side, one in view at a time, above a row of dots. A swipe, the wheel, a tap on a dot, left and right, Page
 * Up and Page Down, or a shoulder button turns one page. It asks for the size of its largest page, and
 * {@linkplain #grow grows}.
 */
public final class PageView extends Scroller {
    /** Its gap lies between pages. */
    public static final StyleKey STYLE =
            StyleKey.of("page view", theme -> theme.plain().withGap(theme.em(1.2f)));

    /** Its least size is the size of a dot, its gap lies between dots, and its padding above and below them. */
    public static final StyleKey DOT = StyleKey.of(
            "page dot",
            theme -> theme.filled(theme.palette().outline(), Plate.ROUND)
                    .withMinSize(theme.em(0.5f), theme.em(0.5f))
                    .withPadding(0, theme.em(0.5f))
                    .withGap(theme.em(0.9f)));

    public static final StyleKey CURRENT_DOT = StyleKey.of(
            "current page dot",
            theme -> theme.filled(theme.palette().accent(), Plate.ROUND).withMinSize(theme.em(1.2f), theme.em(0.5f)));

    /** A swipe at this speed turns the page however short it is. */
    private static final float FLICK_EMS_A_SECOND = 15;

    private final Deck deck = window.addChild(new Deck());
    private final PageDots dots = addChild(new PageDots(this, deck), 2);
    private float stride;
    private float notches;

    /** A widget fills its page, and a plain node is centred in it. */
    public PageView(Node... pages) {
        super(STYLE);
        showScrollbars(Scrollbars.NEVER);
        grow();
        for (Node page : pages) {
            deck.add(page);
        }
    }

    public PageView addPage(Node page) {
        deck.add(page);
        dots.showLook();
        return this;
    }

    public int getPageCount() {
        return deck.count();
    }

    /** Returns the index of the page that is in view, or is on its way there. */
    public int getPageIndex() {
        return deck.current();
    }

    /**
     * Glides to a page without telling the listeners. Before the view has been seen, it goes there at once.
     *
     * @throws IndexOutOfBoundsException if there is no such page
     */
    public PageView setPageIndex(int index) {
        deck.turnTo(Checks.index(index, deck.count(), "page"), dots);
        request(() -> glideTo(across, deck.current() * (double) stride));
        return this;
    }

    /** Calls back with the index each time that the player turns to another page, as the glide to it begins. */
    public PageView onChange(IntConsumer listener) {
        deck.onChange(listener);
        return this;
    }

    /** With false, the pages have the room of the dots too. Pages with no controls then cannot be turned by keys. */
    public PageView setDotsVisible(boolean visible) {
        dots.setVisible(visible);
        invalidateLayout();
        return this;
    }

    @Override
    public PageView onScroll(Runnable listener) {
        super.onScroll(listener);
        return this;
    }

    @Override
    public PageView setBounce(boolean bounce) {
        super.setBounce(bounce);
        return this;
    }

    @Override
    protected boolean onDirection(Direction direction) {
        return direction.x() != 0
                && deck.holds(ui.getFocused())
                && (ui.focus.move(direction, deck.frame(deck.current())) || dots.step(direction.x()));
    }

    @Override
    protected boolean onPage(int step) {
        dots.step(step);
        return true;
    }

    @Override
    protected float measureWidth() {
        return deck.getPreferredWidth() + sides();
    }

    @Override
    protected float measureMinWidth() {
        return minWidthOf(deck) + sides();
    }

    @Override
    protected float measureHeight(float width) {
        return deck.getPreferredHeight(width - sides()) + style().padding().top() + below();
    }

    @Override
    void arrange() {
        Insets padding = style().padding();
        place(deck, padding.left(), below(), getWidth() - sides(), getHeight() - padding.top() - below());
        float width = Math.min(getWidth(), dots.fullWidth());
        place(dots, (getWidth() - width) / 2, padding.bottom(), width, dots.fullHeight());
        float newStride = Math.max(1, getWidth() + style().gap());
        across.remap(stride == 0 ? 1 : newStride / (double) stride, 0);
        stride = newStride;
        across.setLengths(stride, deck.count() * (double) stride);
    }

    /** The opening reaches into the gaps, so that focus rings and shadows are not cut off. */
    @Override
    Rect opening() {
        float reach = style().gap() / 2;
        return new Rect(-reach, -2 * reach, getWidth() + 2 * reach, getHeight() + 4 * reach);
    }

    @Override
    void showAt(double x, double y) {
        if (stride > 0) {
            deck.slide(x, stride);
            dots.markAt((float) (x / stride));
        }
    }

    @Override
    void release(double speedX, double speedY) {
        down.release(0);
        if (!across.isHeld()) {
            return;
        }
        double page = across.offset() / across.view();
        boolean flicked = Math.abs(speedX) > getTheme().em(FLICK_EMS_A_SECOND);
        double wanted = !flicked ? Math.rint(page) : speedX > 0 ? Math.ceil(page) : Math.floor(page);
        int index = (int) Math.max(0, Math.min(deck.count() - 1, wanted));
        across.releaseTo(index * (double) stride, speedX);
        if (index != deck.current()) {
            deck.turnTo(index, dots);
            deck.tellListeners();
        }
    }

    /** A touchpad sends a stream of fractions, which must not riffle through the pages. */
    @Override
    boolean roll(ScrollAxis axis, float amount) {
        if (axis.roomToward(amount) == 0) {
            return false;
        }
        notches = across.isMoving() ? 0 : notches + amount;
        if (Math.abs(notches) >= 1) {
            dots.step(notches > 0 ? 1 : -1);
            notches = 0;
        }
        return true;
    }

    @Override
    void push(ScrollAxis axis, double distance) {
        roll(axis, (float) distance / getTheme().em(2));
    }

    void choose(int index) {
        if (index != deck.current()) {
            setPageIndex(index);
            deck.tellListeners();
        }
    }

    private float sides() {
        return style().padding().left() + style().padding().right();
    }

    private float below() {
        return style().padding().bottom()
                + (dots.isVisible() ? dots.fullHeight() + getTheme().em(0.4f) : 0);
    }
}
