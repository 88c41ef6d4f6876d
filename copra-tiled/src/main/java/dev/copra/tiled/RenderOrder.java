package dev.copra.tiled;

/** The order in which a layer's tiles are drawn: along each line, and then from line to line. */
enum RenderOrder {
    RIGHT_DOWN(false, false),
    RIGHT_UP(false, true),
    LEFT_DOWN(true, false),
    LEFT_UP(true, true);

    final boolean leftward;
    final boolean upward;

    RenderOrder(boolean leftward, boolean upward) {
        this.leftward = leftward;
        this.upward = upward;
    }
}
