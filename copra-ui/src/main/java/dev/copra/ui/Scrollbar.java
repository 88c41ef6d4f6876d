package dev.copra.ui;

import dev.copra.graphics.Painter;
import dev.copra.input.MouseMoved;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.math.Vec2;
import dev.copra.scene.Listener;

/** The bar along one edge of a scroller. Its thumb can be dragged while it shows, and a click beside that turns a page. */
final class Scrollbar extends Widget {
    private static final float SECONDS_SHOWN = 1.2f;
    private static final float SECONDS_TO_FADE = 0.3f;
    private static final int NO_FINGER = -1;

    private final Scroller scroller;
    private final ScrollAxis axis;
    private final boolean sideways;
    private final Listener touches;
    private float secondsLeft;
    private boolean hovered;
    private int finger = NO_FINGER;

    Scrollbar(Scroller scroller, boolean sideways) {
        super(PLAIN);
        this.scroller = scroller;
        this.sideways = sideways;
        axis = scroller.axis(sideways);
        setVisible(false);
        touches = onTouch(new Grip()).setSwallowing(true);
        on(MouseMoved.class, move -> setHovered(ui.hover.claim(isEnabled() && isHitAt(move.x(), move.y()))));
    }

    /** Shows the bar if there is anything to scroll, starting to fade it if that is new. */
    void setWanted(boolean wanted) {
        boolean needed = wanted && axis.max() > 0;
        if (needed != isVisible()) {
            setVisible(needed);
            wake();
        }
        invalidateDrawing();
    }

    void wake() {
        secondsLeft = SECONDS_SHOWN + SECONDS_TO_FADE;
        fade(0);
    }

    void follow() {
        wake();
        invalidateDrawing();
    }

    void fade(float dt) {
        if (!hovered && finger == NO_FINGER) {
            secondsLeft = Math.max(0, secondsLeft - dt);
        }
        int opacity = Math.round(255 * Math.min(1, secondsLeft / SECONDS_TO_FADE));
        if (opacity != getOpacity()) {
            setOpacity(opacity);
        }
    }

    @Override
    protected WidgetState state() {
        return finger != NO_FINGER ? WidgetState.PRESSED : hovered ? WidgetState.HOVERED : super.state();
    }

    @Override
    protected void paint(Painter painter) {
        Style style = scroller.style(Scroller.THUMB);
        float breadth = sideways ? getHeight() : getWidth();
        float thickness = hovered || finger != NO_FINGER
                ? breadth - style.gap()
                : style.minSize().width();
        float side = Math.round((breadth - thickness) / 2);
        float length = thumbLength();
        if (sideways) {
            style.skin(state()).paint(painter, thumbStart(), side, length, thickness);
        } else {
            style.skin(state()).paint(painter, side, getHeight() - thumbStart() - length, thickness, length);
        }
    }

    private void setHovered(boolean newHovered) {
        if (newHovered != hovered) {
            hovered = newHovered;
            follow();
        }
    }

    private float trackLength() {
        return sideways ? getWidth() : getHeight();
    }

    /** The thumb is squashed against the end by a pull or a bounce. */
    private float thumbLength() {
        float least = scroller.style(Scroller.THUMB).minSize().height();
        double whole = Math.max(least, trackLength() * axis.view() / (axis.view() + axis.max()));
        double beyond = Math.max(0, Math.max(-axis.offset(), axis.offset() - axis.max()));
        return (float) Math.min(trackLength(), Math.max(least / 3, whole * (1 - 2 * beyond / axis.view())));
    }

    private float thumbStart() {
        double fraction = axis.max() == 0 ? 0 : Math.max(0, Math.min(1, axis.offset() / axis.max()));
        return (float) (fraction * (trackLength() - thumbLength()));
    }

    private final class Grip implements TouchListener {
        private float heldAt;

        @Override
        public boolean onTouchBegan(Touch touch) {
            if (finger != NO_FINGER || getOpacity() == 0 || !isEnabled() || !isHitAt(touch.x(), touch.y())) {
                return false;
            }
            heldAt = along(touch) - thumbStart();
            if (heldAt >= 0 && heldAt <= thumbLength()) {
                finger = touch.index();
                axis.jumpTo(axis.offset());
                follow();
            } else if (hovered) {
                scroller.turnPage(axis, heldAt < 0 ? -1 : 1);
            } else {
                // A finger at the edge means to drag the content.
                return false;
            }
            touches.takeOver(touch);
            return true;
        }

        @Override
        public void onTouchMoved(Touch touch) {
            double fraction = (along(touch) - heldAt) / (trackLength() - thumbLength());
            if (touch.index() == finger && Double.isFinite(fraction)) {
                axis.jumpTo(fraction * axis.max());
            }
        }

        @Override
        public void onTouchEnded(Touch touch) {
            onTouchCancelled(touch);
        }

        @Override
        public void onTouchCancelled(Touch touch) {
            if (touch.index() == finger) {
                finger = NO_FINGER;
                follow();
            }
        }

        private float along(Touch touch) {
            Vec2 at = convertToNodeSpace(touch.x(), touch.y());
            return sideways ? at.x() : getHeight() - at.y();
        }
    }
}
