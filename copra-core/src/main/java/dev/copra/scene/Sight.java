package dev.copra.scene;

/**
 * What can be seen of a node's own space: an upright box for each camera that shows it, or one for the screen. It holds
 * only during the call it is passed to.
 */
public sealed interface Sight permits MeasuredSight {
    /** Returns the number of boxes, which is at least 1. The first is that of the first camera. */
    int viewCount();

    float left(int view);

    float bottom(int view);

    float right(int view);

    float top(int view);

    /** Returns the screen pixels to one of the node's units, in the view that magnifies most. */
    float pixelsPerUnit();
}
