package dev.copra.ui;

import dev.copra.graphics.Painter;
import dev.copra.input.KeyPressed;
import dev.copra.input.MouseMoved;
import dev.copra.math.Direction;
import dev.copra.scene.CanvasNode;
import dev.copra.scene.Component;
import dev.copra.scene.Node;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A node that knows what size it would like to be, and takes its look from a {@link Theme}. Inside another widget it is
 * sized and placed by that one. Anywhere else it takes its preferred size and stays where it is put, anchored at its centre.
 *
 * <p>Layout happens just before a frame is drawn, and only where something has changed. Widgets run on
 * {@linkplain #setRealTime real time}, so they work and move while the game is paused. Lengths are design units.
 *
 * <p>A new kind of widget overrides some of {@link #measureWidth}, {@link #measureHeight}, {@link #layOut} and
 * {@link #paint}, and extends {@link Control} if it takes input.
 */
public abstract class Widget extends CanvasNode {
    /** No skin, no padding and ordinary text. */
    public static final StyleKey PLAIN = StyleKey.of("plain", Theme::plain);

    private static final float UNSET = -1;

    final Ui ui = Ui.current();

    private StyleKey styleKey;
    private @Nullable Styling styling;
    private @Nullable Theme ownTheme;
    private @Nullable Theme shownTheme;
    private boolean enabled = true;
    private boolean shownEnabled = true;
    private boolean focusable = true;

    private float fixedWidth = UNSET;
    private float fixedHeight = UNSET;
    private float grow;
    private @Nullable Align align;

    private float preferredWidth = UNSET;
    private float preferredHeight = UNSET;
    private float preferredHeightAt;
    private float laidWidth;
    private float laidHeight;
    private boolean layoutStale = true;

    protected Widget(StyleKey styleKey) {
        this.styleKey = Objects.requireNonNull(styleKey, "styleKey");
        setAnchorPoint(0.5f, 0.5f);
        setRetained(true);
        setRealTime(true);
        setCascadeColor(true);
        setCascadeOpacity(true);
        addComponent(new Presence()).setEnabled(false);
    }

    // ---- Its size

    /** Fixes the width, whatever the widget holds and whatever room there is. */
    public final Widget setFixedWidth(float width) {
        fixedWidth = Checks.notNegative(width, "width");
        invalidateLayout();
        return this;
    }

    public final Widget setFixedHeight(float height) {
        fixedHeight = Checks.notNegative(height, "height");
        invalidateLayout();
        return this;
    }

    public final Widget setFixedSize(float width, float height) {
        return setFixedWidth(width).setFixedHeight(height);
    }

    /** Lets the width and the height follow the content and the room again. */
    public final Widget clearFixedSize() {
        fixedWidth = UNSET;
        fixedHeight = UNSET;
        invalidateLayout();
        return this;
    }

    /** Has the widget take the spare room along its row or column, or across its grid. */
    public final Widget grow() {
        return setGrow(1);
    }

    /**
     * Sets the weight, 0 at first, that the widget's size follows among those that grow. Growing never makes it smaller than
     * it prefers, but it is the first to give way when room is short.
     */
    public final Widget setGrow(float weight) {
        grow = Checks.notNegative(weight, "weight");
        invalidateLayout();
        return this;
    }

    public final float getGrow() {
        return grow;
    }

    /** Places the widget across its row or column, or in its grid cell, unlike its siblings. */
    public final Widget setAlign(Align newAlign) {
        align = Objects.requireNonNull(newAlign, "align");
        invalidateLayout();
        return this;
    }

    /** Returns the width that the widget takes when there is room and nothing stretches it. */
    public final float getPreferredWidth() {
        catchUp();
        if (preferredWidth == UNSET) {
            preferredWidth =
                    hasFixedWidth() ? fixedWidth : atLeast(style().minSize().width(), measureWidth());
        }
        return preferredWidth;
    }

    /** Returns the height that the widget needs at a width. Text that wraps needs more as it gets narrower. */
    public final float getPreferredHeight(float width) {
        catchUp();
        if (preferredHeight == UNSET || preferredHeightAt != width) {
            preferredHeight =
                    hasFixedHeight() ? fixedHeight : atLeast(style().minSize().height(), measureHeight(width));
            preferredHeightAt = width;
        }
        return preferredHeight;
    }

    /** Does now the layout that is due before the next frame, for code that needs sizes or places at once. */
    public final void layOutNow() {
        getDirector().checkGameThread();
        Widget root = this;
        while (root.getParent() instanceof Widget parent) {
            root = parent;
        }
        root.settle();
    }

    // ---- Its look

    /** Gives this widget and all within it a theme, or with null that of its surroundings again. */
    public final Widget setTheme(@Nullable Theme theme) {
        getDirector().checkGameThread();
        ownTheme = theme;
        return this;
    }

    public final Theme getTheme() {
        if (ownTheme != null) {
            return ownTheme;
        }
        Widget source = themeSource();
        return source == null ? ui.getTheme() : source.getTheme();
    }

    /** Has the widget wear another of the theme's styles, such as {@link Button#PRIMARY}. */
    public final Widget setStyle(StyleKey key) {
        styleKey = Objects.requireNonNull(key, "key");
        return restyle();
    }

    /** Changes the style that this one widget now wears. It replaces an earlier change, and outlasts a change of theme. */
    public final Widget setStyle(UnaryOperator<Style> edit) {
        return setStyle(styleKey, edit);
    }

    /** Like {@link #setStyle(UnaryOperator)}, for one of the widget's parts. */
    public final Widget setStyle(StyleKey part, UnaryOperator<Style> edit) {
        if (styling == null) {
            styling = new Styling();
        }
        styling.edit(part, edit);
        return restyle();
    }

    // ---- Input

    /** Switches this widget and all within it on or off. Those that are off fade, and take no input. */
    public final Widget setEnabled(boolean newEnabled) {
        getDirector().checkGameThread();
        enabled = newEnabled;
        return this;
    }

    /** Tells whether this widget and every widget around it are enabled. */
    public final boolean isEnabled() {
        Widget outer = around(this);
        return enabled && (outer == null || outer.isEnabled());
    }

    /** With false, keeps the focus from this widget and all within it, so that keys and gamepads go to the game instead. */
    public final Widget setFocusable(boolean newFocusable) {
        getDirector().checkGameThread();
        focusable = newFocusable;
        return this;
    }

    public final boolean isFocusable() {
        Widget outer = around(this);
        return focusable && (outer == null || outer.isFocusable());
    }

    // ---- For subclasses: layout

    /** Returns the width that the content and the padding need. The result is kept until {@link #invalidateLayout}. */
    protected float measureWidth() {
        return 0;
    }

    /** Returns the width down to which the widget can be squeezed, which by default it cannot. */
    protected float measureMinWidth() {
        return getPreferredWidth();
    }

    /** Returns the height that the content and the padding need at a width. */
    protected float measureHeight(float width) {
        return 0;
    }

    /** Arranges the children within the widget's present size, with {@link #place}. */
    protected void layOut() {}

    /** Has this widget, and those around it, measured and laid out again before the next frame. */
    protected final void invalidateLayout() {
        getDirector().checkGameThread();
        for (Node node = this; node instanceof Widget widget; node = node.getParent()) {
            widget.preferredWidth = UNSET;
            widget.preferredHeight = UNSET;
            widget.layoutStale = true;
        }
    }

    /**
     * Gives a child a rectangle, by its bottom-left corner and size. A widget takes that size, with its edges on whole
     * units, and is laid out. A plain node keeps its size and is centred there.
     */
    protected static void place(Node child, float x, float y, float width, float height) {
        float pivotX = child.isIgnoreAnchorPointForPosition() ? 0 : child.getAnchorPointX();
        float pivotY = child.isIgnoreAnchorPointForPosition() ? 0 : child.getAnchorPointY();
        if (child instanceof Widget widget) {
            float left = Math.round(x);
            float bottom = Math.round(y);
            widget.resize(Math.max(0, Math.round(x + width) - left), Math.max(0, Math.round(y + height) - bottom));
            child.setPosition(left + pivotX * child.getWidth(), bottom + pivotY * child.getHeight());
        } else {
            child.setPosition(
                    x + width / 2 + (pivotX - 0.5f) * child.getWidth() * child.getScaleX(),
                    y + height / 2 + (pivotY - 0.5f) * child.getHeight() * child.getScaleY());
        }
    }

    /** Returns a widget's preferred width, or a plain node's width as it is scaled. */
    protected static float widthOf(Node node) {
        return node instanceof Widget widget
                ? widget.getPreferredWidth()
                : Math.abs(node.getWidth() * node.getScaleX());
    }

    /** Returns a widget's preferred height at a width, or a plain node's height as it is scaled. */
    protected static float heightOf(Node node, float width) {
        return node instanceof Widget widget
                ? widget.getPreferredHeight(width)
                : Math.abs(node.getHeight() * node.getScaleY());
    }

    // ---- For subclasses: look

    /** Returns the style that the widget wears. */
    protected final Style style() {
        return style(styleKey);
    }

    /** Returns the style of one of the widget's parts. */
    protected final Style style(StyleKey part) {
        return styling == null ? getTheme().get(part) : styling.get(part, getTheme());
    }

    /** Returns the state by which skins and colours are chosen. */
    protected WidgetState state() {
        return isEnabled() ? WidgetState.NORMAL : WidgetState.DISABLED;
    }

    /** The theme, a style or the state has changed, or is about to be used for the first time: pass it on to labels. */
    protected void onLookChanged() {}

    /** Paints the widget behind its children: by default, its skin. It is kept until {@link #invalidateDrawing}. */
    protected void paint(Painter painter) {
        style().skin(state()).paint(painter, 0, 0, getWidth(), getHeight());
    }

    @Override
    protected final void draw(Painter painter) {
        paint(painter);
        paintFocus(painter);
    }

    // ---- For subclasses: input. These hooks go to the focused control, then outwards, until one returns true.

    /** Hears a key before it is taken as a direction, an accept, a cancel or a Tab. */
    protected boolean onKeyPressed(KeyPressed event) {
        return false;
    }

    /** Hears an arrow key, the D-pad or the left stick, repeats included. If none takes it, the focus moves. */
    protected boolean onDirection(Direction direction) {
        return false;
    }

    /** Hears Escape, the back button or the gamepad's cancel. If none takes it, it goes to the game. */
    protected boolean onCancel() {
        return false;
    }

    /** Hears Page Up or the left shoulder button as -1, and Page Down or the right one as 1. */
    protected boolean onPage(int step) {
        return false;
    }

    /** The focus has gone to a control within this widget, other than by pointer: scroll so that it shows. */
    protected void reveal(Control focused) {}

    /** Moves the focus to the next control in a direction within this widget, and tells whether there was one. */
    protected final boolean moveFocusWithin(Direction direction) {
        return ui.focus.move(direction, this);
    }

    /** Keeps touches and hovering on this widget from whatever is behind it. Call it once, from a constructor. */
    protected final void blockPointer() {
        onTouch(touch -> isHitAt(touch.x(), touch.y())).setSwallowing(true);
        on(MouseMoved.class, move -> ui.hover.claim(isHitAt(move.x(), move.y())));
    }

    // ---- Within the package

    /** Returns the nearest widget above a node. */
    static @Nullable Widget around(Node node) {
        Node above = node.getParent();
        while (above != null && !(above instanceof Widget)) {
            above = above.getParent();
        }
        return (Widget) above;
    }

    static float minWidthOf(Node node) {
        return node instanceof Widget widget && !widget.hasFixedWidth()
                ? Math.min(widget.getPreferredWidth(), widget.measureMinWidth())
                : widthOf(node);
    }

    /** Tells whether a node is this widget or lies within it. */
    final boolean holds(@Nullable Node node) {
        return node != null && (node == this || holds(node.getParent()));
    }

    final boolean hasFixedWidth() {
        return fixedWidth != UNSET;
    }

    final boolean hasFixedHeight() {
        return fixedHeight != UNSET;
    }

    final Align alignOr(Align otherwise) {
        return align == null ? otherwise : align;
    }

    final void showLook() {
        invalidateDrawing();
        onLookChanged();
    }

    @Nullable
    Widget themeSource() {
        return around(this);
    }

    void paintFocus(Painter painter) {}

    void onPresenceChanged(boolean running) {}

    /** Notices changes that a node does not announce, such as a child added or hidden. */
    void notice() {}

    /** Sizes a widget that no other widget places. */
    void fitAlone() {
        float width = getPreferredWidth();
        resize(width, getPreferredHeight(width));
    }

    /** Brings this widget, which no other places, and all within it up to date. */
    final void settle() {
        // A size that the game has set with setContentSize is meant to stay.
        if (getWidth() != laidWidth || getHeight() != laidHeight) {
            setFixedSize(getWidth(), getHeight());
        }
        // Laying out may change things in its turn, as when a list fills its rows.
        for (int round = 0; round < 3; round++) {
            catchUpWithin();
            if (!layoutStale) {
                return;
            }
            fitAlone();
        }
    }

    final void resize(float width, float height) {
        catchUp();
        if (layoutStale || width != laidWidth || height != laidHeight) {
            layoutStale = false;
            laidWidth = width;
            laidHeight = height;
            setContentSize(width, height);
            layOut();
        }
    }

    private void catchUpWithin() {
        catchUp();
        for (int i = 0; i < getChildCount(); i++) {
            if (getChild(i) instanceof Widget child && child.isVisible()) {
                child.catchUpWithin();
            }
        }
    }

    /** Looking each frame costs less than it seems, and holds however the tree is rearranged. */
    private void catchUp() {
        Theme theme = getTheme();
        boolean restyled = !theme.equals(shownTheme);
        if (restyled) {
            invalidateLayout();
        }
        if (restyled || shownEnabled != isEnabled()) {
            shownTheme = theme;
            shownEnabled = isEnabled();
            showLook();
        }
        notice();
    }

    private Widget restyle() {
        getDirector().checkGameThread();
        shownTheme = null;
        return this;
    }

    private static float atLeast(float least, float measured) {
        return (float) Math.ceil(Math.max(least, measured));
    }

    /** A component, so that subclasses may override {@code onEnter} and {@code onExit} as any node's may. */
    private final class Presence extends Component {
        @Override
        protected void onEnter() {
            if (!(getParent() instanceof Widget)) {
                ui.addRoot(Widget.this);
            }
            onPresenceChanged(true);
        }

        @Override
        protected void onExit() {
            ui.removeRoot(Widget.this);
            onPresenceChanged(false);
        }
    }
}
