package dev.copra.nodes;

import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.View;

/** Relates a node to the screen's pixels, for pictures that are made to cover them one to one. */
final class PixelGrid {
    private PixelGrid() {}

    /** Returns the pixels to a design unit, along the finer axis if the view is stretched. */
    static float scale(Node node) {
        View view = node.getDirector().view();
        return Math.max(view.getScaleX(), view.getScaleY());
    }

    /** Returns the way from a point in the node's space to the nearest corner of a pixel, in design units. */
    static Vec2 toNearestCorner(Node node, float localX, float localY) {
        View view = node.getDirector().view();
        Vec2 world = node.convertToWorldSpace(localX, localY);
        Vec2 pixel = view.worldToPixel(world.x(), world.y());
        return new Vec2(
                (float) (Math.rint(pixel.x()) - pixel.x()) / view.getScaleX(),
                (float) (pixel.y() - Math.rint(pixel.y())) / view.getScaleY());
    }
}
