package dev.copra.ui;

import dev.copra.input.InputKind;
import dev.copra.scene.Node;

/**
 * A screen for a {@link Joystick} and {@link ActionButton}s. It hides when the player uses keys, a mouse or a gamepad,
 * and comes back at a touch.
 */
public final class TouchControls extends Screen {
    public TouchControls(Node... children) {
        super(children);
        setFocusable(false);
    }

    @Override
    protected void onEnter() {
        scheduleUpdate();
        update(0);
    }

    @Override
    protected void update(float dt) {
        InputKind latest = getDirector().events().lastInputKind();
        setVisible(latest == null || latest == InputKind.TOUCH);
    }
}
