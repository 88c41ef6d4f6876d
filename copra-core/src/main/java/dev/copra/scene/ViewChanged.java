package dev.copra.scene;

import dev.copra.math.Rect;

/**
 * The event that follows a resize or a new design resolution: the time to lay out again against the screen's edges. It
 * is sent again when a scene that missed it comes on screen.
 */
public record ViewChanged(Rect visibleRect) {}
