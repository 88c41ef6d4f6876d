package dev.copra.graphics.internal;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;

/** Takes upright quads from back to front, each by its bottom-left corner and size. */
public interface QuadSink {
    void add(SpriteFrame frame, float x, float y, float width, float height, Color color);

    /** Does as {@link #add} without its checks, for a frame that is known to be usable, upright and untrimmed. */
    default void addUnchecked(SpriteFrame frame, float x, float y, float width, float height, Color color) {
        add(frame, x, y, width, height, color);
    }

    /** Starts with the first quads of the last build as they are, or returns false if they are not to be had. */
    default boolean keepFirst(int count) {
        return false;
    }
}
