package dev.copra.scene;

import dev.copra.math.Rect;

/** The event that follows a resize or a new design resolution: the time to lay out again against the screen's edges. */
public record ViewChanged(Rect visibleRect) {}
