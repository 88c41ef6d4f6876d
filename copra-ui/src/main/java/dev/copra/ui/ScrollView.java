package dev.copra.ui;

import dev.copra.graphics.Insets;
import dev.copra.graphics.Painter;
import dev.copra.input.KeyPressed;
import dev.copra.math.Color;
import dev.copra.math.Direction;
import dev.copra.math.Rect;
import dev.copra.scene.Node;

/**
 * A column or a row that may be larger than the room it has. It asks for the size of its content, and scrolls when it is
 * given less. Add further children to {@link #getContent}. For more than a few hundred rows, use a {@link ListView}.
 *
 * <p>It keeps the focused control in view. Directions scroll through stretches that have no control, and a view with none
 * at all takes the focus itself.
 */
public final class ScrollView extends Scroller {
    /** Its padding scrolls with the content. */
    public static final StyleKey STYLE = StyleKey.of("scroll view", Theme::plain);

    /** The line along the top or the bottom while content is cut off there. Its least height is its thickness. */
    public static final StyleKey EDGE = StyleKey.of("scroll edge", theme -> {
        Color color = theme.palette().outline().withAlpha(150);
        return theme.plain()
                .withSkin((painter, x, y, width, height) -> painter.rect(x, y, width, height, color))
                .withMinSize(0, 1);
    });

    private static final float STEP_IN_EMS = 4;
    private static final float MARGIN_IN_EMS = 1.5f;
    private static final float NARROWEST_IN_EMS = 4;

    /** The focus does not leap to a control that needs more scrolling than this, lest what lies between go unread. */
    private static final double LONGEST_LEAP_IN_VIEWS = 0.75;

    private final Box content;
    private final boolean sideways;
    private final boolean upright;
    private final Control standIn = addChild(new Control(PLAIN) {}, -1);
    private boolean cutAbove;
    private boolean cutBelow;

    /** Makes a column that scrolls up and down. It {@linkplain #grow grows}, and so gives way when room is short. */
    public ScrollView(Node... children) {
        this(new Column(children), false, true);
    }

    private ScrollView(Box content, boolean sideways, boolean upright) {
        super(STYLE);
        this.content = window.addChild(content);
        this.sideways = sideways;
        this.upright = upright;
        content.setAnchorPoint(0, 1);
        standIn.setVisible(false);
        setGrow(upright ? 1 : 0);
    }

    /** Makes a row that scrolls left and right. */
    public static ScrollView horizontal(Node... children) {
        return new ScrollView(new Row(children), true, false);
    }

    /** Makes a column that scrolls every way, as for a map. It grows. */
    public static ScrollView bothWays(Node... children) {
        return new ScrollView(new Column(children), true, true);
    }

    /** Returns the column or row that holds the children. It is never smaller than the view. */
    public Box getContent() {
        return content;
    }

    /** Glides to an offset, or as near as the content allows. Infinity means the end, wherever the next layout puts it. */
    public void scrollTo(double x, double y) {
        checkOffset(x, y);
        request(() -> {
            glideTo(across, x);
            glideTo(down, y);
        });
    }

    /** Like {@link #scrollTo}, at once. */
    public void jumpTo(double x, double y) {
        checkOffset(x, y);
        request(() -> {
            across.jumpTo(x);
            down.jumpTo(y);
        });
    }

    /**
     * Glides just far enough to show a node.
     *
     * @throws IllegalArgumentException if it is not within the content
     */
    public void scrollIntoView(Node node) {
        if (!content.holds(node)) {
            throw new IllegalArgumentException(node + " is not in this scroll view. Add it to getContent() first.");
        }
        request(() -> bringIntoView(node));
    }

    public ScrollView setScrollbars(Scrollbars when) {
        showScrollbars(when);
        return this;
    }

    @Override
    public ScrollView onScroll(Runnable listener) {
        super.onScroll(listener);
        return this;
    }

    @Override
    public ScrollView setBounce(boolean bounce) {
        super.setBounce(bounce);
        return this;
    }

    @Override
    protected void reveal(Control focused) {
        bringIntoView(focused);
    }

    @Override
    protected boolean onKeyPressed(KeyPressed event) {
        ScrollAxis axis = axis(!upright);
        return switch (event.key()) {
            case PAGE_UP -> turnPage(-1) || axis.max() > 0;
            case PAGE_DOWN -> turnPage(1) || axis.max() > 0;
            case HOME -> glideBy(axis, -axis.max());
            case END -> glideBy(axis, axis.max());
            default -> false;
        };
    }

    @Override
    protected boolean onDirection(Direction direction) {
        boolean acrossWay = direction.x() != 0;
        ScrollAxis axis = axis(acrossWay);
        Control focused = ui.getFocused();
        if (axis.max() == 0 || focused == null) {
            return false;
        }
        int sign = direction.x() - direction.y();
        Control next = FocusSearch.toward(direction, focused, Controls.focusableIn(content));
        if (next != null
                && sign * (offsetShowing(next, acrossWay) - axis.destination())
                        <= LONGEST_LEAP_IN_VIEWS * axis.view()) {
            next.requestFocus();
            return true;
        }
        return glideBy(axis, sign * getTheme().em(STEP_IN_EMS));
    }

    @Override
    protected float measureWidth() {
        return content.getPreferredWidth() + sides() + (sideways ? 0 : barBreadth());
    }

    @Override
    protected float measureMinWidth() {
        return sideways ? getTheme().em(NARROWEST_IN_EMS) : minWidthOf(content) + sides() + barBreadth();
    }

    @Override
    protected float measureHeight(float width) {
        float contentWidth = contentWidthIn(width);
        boolean barBelow = !upright && contentWidth + sides() > width;
        return content.getPreferredHeight(contentWidth) + ends() + (barBelow ? barBreadth() : 0);
    }

    @Override
    protected void paint(Painter painter) {
        super.paint(painter);
        Skin line = style(EDGE).skin(state());
        float thickness = style(EDGE).minSize().height();
        if (cutAbove) {
            line.paint(painter, 0, getHeight(), getWidth(), thickness);
        }
        if (cutBelow) {
            line.paint(painter, 0, -thickness, getWidth(), thickness);
        }
    }

    @Override
    void arrange() {
        float width = contentWidthIn(getWidth());
        float height = getHeight() - ends();
        if (!upright) {
            height -= width + sides() > getWidth() ? barBreadth() : 0;
        } else if (content.getPreferredHeight(width) > height) {
            width -= sideways ? 0 : barBreadth();
            height = content.getPreferredHeight(width);
        }
        content.resize(Math.max(0, width), Math.max(0, height));
        across.setLengths(getWidth(), sideways ? width + sides() : 0);
        down.setLengths(getHeight(), upright ? height + ends() : 0);
        place(standIn, 0, 0, getWidth(), getHeight());
    }

    @Override
    void notice() {
        standIn.setVisible(across.max() + down.max() > 0 && Focus.firstIn(content) == null);
    }

    /** Along an axis on which all fits, the opening is wider, so that focus rings and shadows are not cut off. */
    @Override
    Rect opening() {
        float x = across.max() > 0 ? 0 : getTheme().em(1);
        float y = down.max() > 0 ? 0 : getTheme().em(1);
        return new Rect(-x, -y, getWidth() + 2 * x, getHeight() + 2 * y);
    }

    @Override
    void showAt(double x, double y) {
        Insets padding = style().padding();
        content.setPosition((float) (padding.left() + ringRoom(sideways) - x), (float)
                (getHeight() - padding.top() - ringRoom(upright) + y));
        boolean above = !sideways && y >= 1;
        boolean below = !sideways && down.max() > 0 && y <= down.max() - 1;
        if (above != cutAbove || below != cutBelow) {
            cutAbove = above;
            cutBelow = below;
            invalidateDrawing();
        }
    }

    private float contentWidthIn(float width) {
        return Math.max(width - sides(), sideways ? content.getPreferredWidth() : 0);
    }

    private float sides() {
        return style().padding().left() + style().padding().right() + 2 * ringRoom(sideways);
    }

    private float ends() {
        return style().padding().top() + style().padding().bottom() + 2 * ringRoom(upright);
    }

    /** Returns the room for a focus ring at each end of an axis. Content that scrolls every way reaches the edges. */
    private float ringRoom(boolean scrolls) {
        return scrolls && sideways != upright
                ? style(Control.FOCUS_RING).padding().top()
                : 0;
    }

    private void bringIntoView(Node node) {
        if (content.holds(node)) {
            glideTo(across, offsetShowing(node, true));
            glideTo(down, offsetShowing(node, false));
        }
    }

    private double offsetShowing(Node node, boolean acrossWay) {
        Rect bounds = content.getNodeToWorldTransform().inverse().apply(FocusSearch.boundsOf(node));
        Insets padding = style().padding();
        double start = acrossWay
                ? padding.left() + ringRoom(sideways) + bounds.x()
                : padding.top() + ringRoom(upright) + content.getHeight() - bounds.top();
        // Scrollers within this one may be on their way to showing the node too.
        for (Scroller inner = scrollerAround(node); inner != null && inner != this; inner = scrollerAround(inner)) {
            start -= inner.stillToGo(acrossWay);
        }
        double end = start + (acrossWay ? bounds.width() : bounds.height());
        return axis(acrossWay).offsetShowing(start, end, getTheme().em(MARGIN_IN_EMS));
    }

    private static void checkOffset(double x, double y) {
        if (Double.isNaN(x) || Double.isNaN(y)) {
            throw new IllegalArgumentException("An offset must be two numbers, not " + x + ", " + y + ".");
        }
    }
}
