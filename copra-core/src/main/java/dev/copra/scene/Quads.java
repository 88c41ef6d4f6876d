package dev.copra.scene;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;

/** Collects the pictures of a {@link QuadsNode}, back to front. It works only during the call it is passed to. */
public sealed interface Quads permits QuadSlots {
    /** Stretches a frame over a rectangle in the node's own space, given by its bottom-left corner and size. */
    default void add(SpriteFrame frame, float x, float y, float width, float height) {
        add(frame, x, y, width, height, Color.WHITE);
    }

    /** Adds a frame whose pixels are multiplied by a colour, alpha included. */
    void add(SpriteFrame frame, float x, float y, float width, float height, Color color);
}
