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
    default void add(SpriteFrame frame, float x, float y, float width, float height, Color color) {
        add(frame, x, y, width, 0, 0, height, color);
    }

    /**
     * Stretches a frame over a parallelogram, which can flip, turn or skew it. The picture's bottom-left corner goes to
     * (x, y), and from there its bottom edge runs along (bottomX, bottomY) and its left edge along (leftX, leftY). So a
     * mirrored tile is {@code add(tile, x + width, y, -width, 0, 0, height, color)}.
     */
    void add(SpriteFrame frame, float x, float y, float bottomX, float bottomY, float leftX, float leftY, Color color);
}
