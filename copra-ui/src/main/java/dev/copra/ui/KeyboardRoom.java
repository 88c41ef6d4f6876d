package dev.copra.ui;

import dev.copra.math.Rect;
import dev.copra.scene.Node;

/** Slides the widgets around a text box upwards, just far enough that a keyboard does not hide it. */
final class KeyboardRoom {
    private final Widget root;
    private float lift;
    private float liftedY;

    KeyboardRoom(Widget box) {
        Widget outermost = box;
        for (Widget outer = box; outer != null; outer = Widget.around(outer)) {
            outermost = outer;
        }
        root = outermost;
    }

    /** Tells whether layout, or the game, has put the widgets somewhere else since they were lifted. */
    boolean isDisturbed() {
        return lift != 0 && root.getY() != liftedY;
    }

    /**
     * Clears a keyboard of a height. The places are on the screen, as they are when nothing is lifted. Of a box that is
     * too tall, the caret's line shows.
     */
    void clear(float keyboardHeight, Rect box, Rect caret, float margin) {
        Rect visible = root.getDirector().view().getVisibleRect();
        float forBox = visible.y() + keyboardHeight + margin - box.y();
        float caretAtTop = root.getDirector().view().getSafeArea().top() - margin - caret.top();
        float rise = Math.min(keyboardHeight, Math.min(forBox, caretAtTop));
        Node parent = root.getParent();
        if (rise > 0 && parent != null) {
            float unit = TextPane.onScreen(parent, new Rect(0, 0, 1, 1)).height();
            lift = unit > 0 ? Math.round(rise / unit) : 0;
            root.setY(root.getY() + lift);
            liftedY = root.getY();
        }
    }

    void putBack() {
        if (lift != 0 && !isDisturbed()) {
            root.setY(liftedY - lift);
        }
        lift = 0;
    }
}
