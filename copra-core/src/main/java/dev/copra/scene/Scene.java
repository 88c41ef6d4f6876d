package dev.copra.scene;

import dev.copra.math.Size;

/**
 * The root of a tree of nodes: one screen of the game. The {@link Director} shows one at a time. A scene is as large as
 * the view's design size and follows it, so normalized positions in a scene are fractions of the screen.
 */
public class Scene extends Node {
    public Scene() {
        setAnchorPoint(0.5f, 0.5f);
        setIgnoreAnchorPointForPosition(true);
        fitView();
    }

    final void fitView() {
        Size size = stage.view.getDesignSize();
        setContentSize(size.width(), size.height());
    }
}
