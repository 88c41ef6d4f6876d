package dev.copra.scene;

import dev.copra.math.Rect;

/**
 * The event that follows a resize, a new design resolution or a new safe area: the time to lay out again against the
 * screen's edges. Paused nodes hear it too. It is sent again when a scene that missed it comes on screen.
 */
public record ViewChanged(Rect visibleRect, Rect safeArea) {}
