package dev.copra.ui;

import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.scene.Director;
import org.jspecify.annotations.Nullable;

/** Hears a touch before any widget does, and so before it moves the focus. A text box goes by how it got the focus. */
final class TouchWatch implements TouchListener {
    private final Director director;
    private @Nullable Touch landing;
    private boolean typingAtLanding;

    TouchWatch(Director director) {
        this.director = director;
    }

    /** Tells whether a touch has come down on a widget, and has yet to move or lift. */
    boolean isLandingOn(Widget widget) {
        return landing != null && widget.isHitAt(landing.x(), landing.y());
    }

    /** Tells whether text was being entered, anywhere, when the latest touch began. */
    boolean wasTyping() {
        return typingAtLanding;
    }

    @Override
    public boolean onTouchBegan(Touch touch) {
        landing = touch;
        typingAtLanding = director.textEntry().getSession() != null;
        return true;
    }

    @Override
    public void onTouchMoved(Touch touch) {
        landing = null;
    }

    @Override
    public void onTouchEnded(Touch touch) {
        landing = null;
    }

    @Override
    public void onTouchCancelled(Touch touch) {
        landing = null;
    }
}
