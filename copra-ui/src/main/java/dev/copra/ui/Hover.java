package dev.copra.ui;

import dev.copra.input.CursorShape;
import dev.copra.input.InputKind;
import dev.copra.input.MouseMoved;
import dev.copra.input.MouseScrolled;
import dev.copra.scene.Director;
import org.jspecify.annotations.Nullable;

/** Which widget the mouse is over, and so which cursor shows. */
final class Hover {
    private final Director director;
    private @Nullable MouseMoved mouse;
    private @Nullable Control hovered;
    private CursorShape cursor = CursorShape.ARROW;
    private boolean claimed;
    private boolean stale;

    Hover(Director director) {
        this.director = director;
    }

    void listen() {
        director.events().on(MouseMoved.class, Navigator.PRIORITY, move -> {
            mouse = move;
            claimed = false;
        });
        director.events()
                .on(MouseScrolled.class, Navigator.PRIORITY, wheel -> mouse = new MouseMoved(wheel.x(), wheel.y()));
    }

    /** Tells whether a widget has the mouse. They ask from front to back, so the first that is under it does. */
    boolean claim(boolean under) {
        boolean claims = under && !claimed;
        claimed |= under;
        return claims;
    }

    void enter(Control control) {
        hovered = control;
    }

    void leave(Control control) {
        if (control == hovered) {
            hovered = null;
        }
    }

    /** A widget's content is sliding under the mouse, so none of it is hovered until the next {@link #invalidate}. */
    void dropWithin(Widget widget) {
        if (hovered != null && widget.holds(hovered)) {
            hovered.setHovered(false);
        }
    }

    /** Something else may now be under the mouse, though that has not moved. */
    void invalidate() {
        stale = true;
    }

    /** Runs after layout, and tells whether it may have disturbed that. */
    boolean settle() {
        boolean due = stale && !director.isInTransition();
        if (due) {
            stale = false;
            lookAgain();
        }
        CursorShape wanted = hovered != null && hovered.isHovered() ? hovered.cursor() : CursorShape.ARROW;
        if (wanted != cursor) {
            cursor = wanted;
            director.window().setHoverCursor(wanted);
        }
        return due;
    }

    /** Only an event finds the widgets from front to back, each through its own camera. */
    private void lookAgain() {
        InputKind inHand = director.events().lastInputKind();
        if (mouse != null && inHand != InputKind.TOUCH && inHand != InputKind.GAMEPAD) {
            director.events().dispatch(mouse);
        } else if (hovered != null) {
            hovered.setHovered(false);
        }
    }
}
