package dev.copra.ui;

import dev.copra.input.Gamepad;
import dev.copra.input.GamepadAxis;
import dev.copra.input.MouseMoved;
import dev.copra.input.MouseScrolled;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.scene.Clip;
import dev.copra.scene.Component;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A window onto something larger: a {@link ScrollView}, a {@link ListView} or a {@link PageView}. It moves by drag, fling,
 * wheel, scroll bar, keys and gamepad. A drag that starts on a button scrolls and does not click, and nor does a touch
 * that stops a fling.
 *
 * <p>Offsets are design units from the left and from the <em>top</em>. They are doubles, since a float cannot tell
 * neighbouring pixels apart at the end of a long list.
 *
 * <p>Only this package extends it.
 */
public abstract class Scroller extends Widget {
    /** The moving part of a scroll bar. Its least size is its thickness and its least length, with its gap on each side. */
    public static final StyleKey THUMB = StyleKey.of("scroll thumb", theme -> {
        Palette palette = theme.palette();
        return theme.plain()
                .withSkin(Plate.of(Color.mix(palette.outline(), palette.mutedText(), 0.3f), Plate.ROUND))
                .withSkin(WidgetState.HOVERED, Plate.of(palette.mutedText(), Plate.ROUND))
                .withSkin(WidgetState.PRESSED, Plate.of(palette.accent(), Plate.ROUND))
                .withMinSize(theme.em(0.3f), theme.em(1.8f))
                .withGap(theme.em(0.2f));
    });

    private static final float WHEEL_NOTCH_IN_EMS = 4;
    private static final float STICK_EMS_A_SECOND = 50;

    /** Less than all, so that the reader keeps their place. */
    private static final double PAGE_IN_VIEWS = 0.875;

    final ScrollAxis across = new ScrollAxis();
    final ScrollAxis down = new ScrollAxis();

    /** The parent of what scrolls. It shares this widget's space. */
    final Widget window = addChild(new Widget(PLAIN) {});

    private final Clip clip = window.addComponent(new Clip());
    private final Node shield = addChild(new Node(), 1);
    private final Scrollbar barAcross = addChild(new Scrollbar(this, true), 2);
    private final Scrollbar barDown = addChild(new Scrollbar(this, false), 2);
    private final ScrollDrag drag = new ScrollDrag(this);
    private final List<Runnable> scrollListeners = new ArrayList<>();
    private Scrollbars scrollbars = Scrollbars.FADING;
    private @Nullable Runnable request;
    private boolean seen;
    private boolean listenersDue;
    private boolean hoverDue;
    private double shownX;
    private double shownY;

    Scroller(StyleKey styleKey) {
        super(styleKey);
        shield.onTouch(touch -> (isFlying() || drag.isDragging()) && isHitAt(touch.x(), touch.y()))
                .setSwallowing(true);
        on(MouseScrolled.class, this::onWheel);
        on(MouseMoved.class, move -> {
            if (isHitAt(move.x(), move.y())) {
                ui.hover.claim(true);
                wakeBars();
            }
        });
        addComponent(new Component() {
            @Override
            protected void update(float dt) {
                advance(dt);
            }
        });
    }

    /** Returns the offset from the left, which goes below 0 or beyond the greatest in a pull or a bounce. */
    public final double getScrollX() {
        return across.offset();
    }

    /** Returns the offset from the top, which goes below 0 or beyond the greatest in a pull or a bounce. */
    public final double getScrollY() {
        return down.offset();
    }

    /** Returns by how much the content was wider than the view at the last layout, or 0. */
    public final double getMaxScrollX() {
        return across.max();
    }

    public final double getMaxScrollY() {
        return down.max();
    }

    /** Tells whether the content is being dragged, or has yet to come to rest. */
    public final boolean isScrolling() {
        return drag.isDragging() || across.isMoving() || down.isMoving();
    }

    /** Calls back during the update, at most once a frame, when the offset has changed for whatever reason. */
    public Scroller onScroll(Runnable listener) {
        scrollListeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    /** With false, the content stops dead at its ends. */
    public Scroller setBounce(boolean bounce) {
        across.setBouncy(bounce);
        down.setBouncy(bounce);
        return this;
    }

    // ---- For the three kinds

    /** Lays out the content in {@link #window}, and gives the axes their lengths. */
    abstract void arrange();

    /** Returns the part of this widget in which the content shows. */
    abstract Rect opening();

    /** Puts the content where an offset has it. */
    abstract void showAt(double x, double y);

    @Override
    protected final void layOut() {
        place(window, 0, 0, getWidth(), getHeight());
        arrange();
        clip.setRect(opening());
        placeBars();
        Runnable due = request;
        request = null;
        if (due != null) {
            due.run();
        }
        show();
    }

    /** Shoulder buttons turn the page, unless there are tabs or pages around for them to turn. */
    @Override
    protected boolean onPage(int step) {
        for (Widget outer = around(this); outer != null; outer = around(outer)) {
            if (outer instanceof Tabs || outer instanceof PageView) {
                return false;
            }
        }
        return turnPage(step);
    }

    /** Does what Page Up or Page Down asks, and tells whether that was anything. */
    boolean turnPage(int step) {
        return turnPage(down.max() > 0 ? down : across, step);
    }

    final boolean turnPage(ScrollAxis axis, int step) {
        return glideBy(axis, step * PAGE_IN_VIEWS * axis.view());
    }

    /** Moves by notches of the wheel, and tells whether there was room to. */
    boolean roll(ScrollAxis axis, float notches) {
        return glideBy(axis, notches * getTheme().em(WHEEL_NOTCH_IN_EMS));
    }

    /** Moves as the right stick asks. */
    void push(ScrollAxis axis, double distance) {
        if (axis.roomToward(distance) > 0) {
            axis.jumpTo(axis.offset() + distance);
        }
    }

    void release(double speedX, double speedY) {
        across.release(across.max() > 0 ? speedX : 0);
        down.release(down.max() > 0 ? speedY : 0);
    }

    final boolean glideBy(ScrollAxis axis, double distance) {
        boolean room = axis.roomToward(distance) > 0;
        if (room) {
            axis.glideTo(axis.destination() + distance);
        }
        return room;
    }

    /** Glides, or jumps if nobody could have seen where from. */
    final void glideTo(ScrollAxis axis, double offset) {
        if (seen && isShown()) {
            axis.glideTo(offset);
        } else {
            axis.jumpTo(offset);
        }
    }

    /** Makes a move now, and again after the next layout, since the content may have changed or never been laid out. */
    final void request(Runnable move) {
        invalidateLayout();
        request = move;
        move.run();
    }

    final void showScrollbars(Scrollbars when) {
        scrollbars = Objects.requireNonNull(when, "when");
        invalidateLayout();
    }

    /** Returns the room that a bar takes beside the content. */
    final float barBreadth() {
        Style thumb = style(THUMB);
        return scrollbars == Scrollbars.NEVER ? 0 : thumb.minSize().width() + 2 * thumb.gap();
    }

    final boolean isShiftDown() {
        return Navigator.isShiftDown(getDirector().events());
    }

    final ScrollAxis axis(boolean sideways) {
        return sideways ? across : down;
    }

    /** Returns how far the content has yet to move from where it is shown. */
    final double stillToGo(boolean sideways) {
        return axis(sideways).destination() - (sideways ? shownX : shownY);
    }

    /** Returns the nearest scroller above a node. */
    static @Nullable Scroller scrollerAround(Node node) {
        Widget outer = around(node);
        return outer == null || outer instanceof Scroller ? (Scroller) outer : scrollerAround(outer);
    }

    // ---- For the drag

    final boolean isFlying() {
        return across.isFlying() || down.isFlying();
    }

    /** At an end, a drag is left to any scroller around this one that has room for it. */
    final boolean wantsDrag(boolean sideways, float way) {
        ScrollAxis axis = axis(sideways);
        return axis.roomToward(way) > 0 || (axis.max() > 0 && !outerHasRoom(sideways, way));
    }

    final void hold() {
        across.hold();
        down.hold();
    }

    final void dragBy(float x, float y) {
        across.dragBy(x);
        down.dragBy(y);
    }

    private boolean outerHasRoom(boolean sideways, float way) {
        Scroller outer = scrollerAround(this);
        return outer != null && (outer.axis(sideways).roomToward(way) > 0 || outer.outerHasRoom(sideways, way));
    }

    private void onWheel(MouseScrolled wheel) {
        if (!isEnabled() || drag.isDragging() || !isHitAt(wheel.x(), wheel.y())) {
            return;
        }
        boolean outermost = scrollerAround(this) == null;
        boolean turned = isShiftDown() || (outermost && down.max() == 0);
        float notchesAcross = turned ? wheel.amountX() - wheel.amountY() : wheel.amountX();
        boolean rolledAcross = roll(across, notchesAcross);
        boolean rolledDown = !turned && roll(down, -wheel.amountY());
        if (rolledAcross || rolledDown || outermost) {
            getDirector().events().stopPropagation();
        }
    }

    private void advance(float dt) {
        // A scroller that is behind a tab has not been seen, and its bars wait until it is.
        if (isShown() && getWidth() > 0) {
            seen = true;
            barAcross.fade(scrollbars == Scrollbars.ALWAYS ? 0 : dt);
            barDown.fade(scrollbars == Scrollbars.ALWAYS ? 0 : dt);
        }
        drag.update(dt);
        followRightStick(dt);
        across.advance(dt);
        down.advance(dt);
        if (hasMoved()) {
            show();
        } else if (hoverDue && !isScrolling()) {
            hoverDue = false;
            ui.hover.invalidate();
        }
        if (listenersDue) {
            listenersDue = false;
            for (int i = 0; i < scrollListeners.size(); i++) {
                scrollListeners.get(i).run();
            }
        }
    }

    private void followRightStick(float dt) {
        Control focused = ui.getFocused();
        if (focused == null || scrollerAround(focused) != this) {
            return;
        }
        List<Gamepad> pads = getDirector().gamepads().connected();
        float reach = dt * getTheme().em(STICK_EMS_A_SECOND);
        for (int i = 0; i < pads.size(); i++) {
            push(across, reach * pads.get(i).axis(GamepadAxis.RIGHT_X));
            push(down, -reach * pads.get(i).axis(GamepadAxis.RIGHT_Y));
        }
    }

    private boolean hasMoved() {
        return across.offset() != shownX || down.offset() != shownY;
    }

    private void show() {
        if (hasMoved()) {
            shownX = across.offset();
            shownY = down.offset();
            listenersDue = true;
            hoverDue = true;
            ui.hover.dropWithin(this);
            barAcross.follow();
            barDown.follow();
        }
        // Content that sits on whole pixels keeps its text sharp.
        double pixelsAcross = getDirector().view().getScaleX();
        double pixelsDown = getDirector().view().getScaleY();
        showAt(
                Math.rint(across.offset() * pixelsAcross) / pixelsAcross,
                Math.rint(down.offset() * pixelsDown) / pixelsDown);
    }

    private void placeBars() {
        barAcross.setWanted(scrollbars != Scrollbars.NEVER);
        barDown.setWanted(scrollbars != Scrollbars.NEVER);
        float breadth = barBreadth();
        float inset = getTheme().em(0.3f);
        float bottom = barAcross.isVisible() ? breadth : inset;
        float right = barDown.isVisible() ? breadth : inset;
        place(barAcross, inset, 0, getWidth() - inset - right, breadth);
        place(barDown, getWidth() - breadth, bottom, breadth, getHeight() - bottom - inset);
        if (scrollbars == Scrollbars.ALWAYS) {
            wakeBars();
        }
    }

    private void wakeBars() {
        barAcross.wake();
        barDown.wake();
    }
}
