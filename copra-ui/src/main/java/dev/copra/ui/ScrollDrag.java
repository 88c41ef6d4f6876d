package dev.copra.ui;

import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.math.Vec2;
import dev.copra.scene.Listener;
import dev.copra.scene.View;

/**
 * Follows a finger on a scroller. It hears each move after the widgets within, so a slider, a draggable or an inner
 * scroller has the first claim, and takes the touch over once it has plainly become a drag along an axis that scrolls.
 */
final class ScrollDrag implements TouchListener {
    private static final int NO_FINGER = -1;
    private static final float SLOP_IN_EMS = 0.5f;
    private static final float SLOP_IN_POINTS = 10;

    private final Scroller scroller;
    private final Listener listener;
    private final Speedometer speedAcross = new Speedometer();
    private final Speedometer speedDown = new Speedometer();
    private int finger = NO_FINGER;
    private boolean dragging;
    private boolean moved;
    private boolean lifted;

    // How far the finger has asked to scroll since it came down.
    private float across;
    private float down;

    ScrollDrag(Scroller scroller) {
        this.scroller = scroller;
        listener = scroller.onTouch(this).setSwallowing(true).setIntercepting(true);
    }

    boolean isDragging() {
        return dragging;
    }

    /** Touches carry no time, so they are timed here, by the frame that brought them. */
    void update(float dt) {
        if (finger != NO_FINGER || (lifted && moved)) {
            speedAcross.record(dt, across);
            speedDown.record(dt, down);
        }
        moved = false;
        if (lifted) {
            finish(speedAcross.speed(), speedDown.speed());
        }
    }

    @Override
    public boolean onTouchBegan(Touch touch) {
        if (!scroller.isHitAt(touch.x(), touch.y())) {
            return false;
        }
        if (finger == NO_FINGER && scroller.isEnabled()) {
            finger = touch.index();
            lifted = false;
            dragging = false;
            across = 0;
            down = 0;
            speedAcross.start(0);
            speedDown.start(0);
            if (scroller.isFlying()) {
                scroller.hold();
            }
        }
        return true;
    }

    @Override
    public void onTouchMoved(Touch touch) {
        if (touch.index() != finger) {
            return;
        }
        if (!scroller.isEnabled() || !scroller.isShown() || scroller.ui.focus.isShutOut(scroller)) {
            onTouchCancelled(touch);
            return;
        }
        Vec2 start = scroller.convertToNodeSpace(touch.startX(), touch.startY());
        Vec2 now = scroller.convertToNodeSpace(touch.x(), touch.y());
        float stepAcross = start.x() - now.x() - across;
        float stepDown = now.y() - start.y() - down;
        if (!Float.isFinite(stepAcross + stepDown)) {
            return;
        }
        across += stepAcross;
        down += stepDown;
        moved |= stepAcross != 0 || stepDown != 0;
        if (dragging) {
            scroller.dragBy(stepAcross, stepDown);
        } else {
            startIfMeant(touch);
        }
    }

    @Override
    public void onTouchEnded(Touch touch) {
        if (touch.index() == finger && dragging) {
            onTouchMoved(touch);
            finger = NO_FINGER;
            lifted = dragging;
        } else {
            onTouchCancelled(touch);
        }
    }

    @Override
    public void onTouchCancelled(Touch touch) {
        if (touch.index() == finger) {
            finger = NO_FINGER;
            finish(0, 0);
        }
    }

    private void startIfMeant(Touch touch) {
        boolean sideways = Math.abs(across) > Math.abs(down);
        float way = sideways ? across : down;
        View view = scroller.getDirector().view();
        float slop =
                Math.max(scroller.getTheme().em(SLOP_IN_EMS), SLOP_IN_POINTS * view.getDensity() / view.getScaleX());
        if (Math.abs(way) > slop && scroller.wantsDrag(sideways, way)) {
            dragging = true;
            listener.takeOver(touch);
            // Leaving out the slop keeps the content from leaping as it starts.
            float share = 1 - slop / Math.abs(way);
            scroller.dragBy(across * share, down * share);
        }
    }

    private void finish(double speedX, double speedY) {
        dragging = false;
        lifted = false;
        scroller.release(speedX, speedY);
    }
}
