package dev.copra.scene;

import dev.copra.math.Size;

/**
 * The root of a tree of nodes: one screen of the game. The {@link Director} shows one at a time. A scene is as large as
 * the view's design size and follows it, so normalized positions in a scene are fractions of the screen.
 */
public class Scene extends Node {
    private int viewVersion = stage.viewVersion;

    public Scene() {
        setAnchorPoint(0.5f, 0.5f);
        setIgnoreAnchorPointForPosition(true);
        fitView();
    }

    /** Tells whether the view has changed since this scene was made or last on screen, and forgets that it has. */
    final boolean catchUpWithView() {
        boolean missed = viewVersion != stage.viewVersion;
        viewVersion = stage.viewVersion;
        return missed;
    }

    final void fitView() {
        Size size = stage.view.getDesignSize();
        setContentSize(size.width(), size.height());
    }
}
