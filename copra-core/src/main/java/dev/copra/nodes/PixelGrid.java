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

    /**
     * Returns the way from a point in the node's space to the nearest corner of a pixel, in design units. Scale and
     * rotation are left out: the grid matters only without them, which is how a panel that pops up comes to rest.
     */
    static Vec2 toNearestCorner(Node node, float localX, float localY) {
        float x = localX;
        float y = localY;
        for (Node each = node; each != null; each = each.getParent()) {
            Vec2 corner = each.getPosition();
            if (!each.isIgnoreAnchorPointForPosition()) {
                corner = corner.minus(each.getAnchorPointInPoints());
            }
            x += corner.x();
            y += corner.y();
        }
        View view = node.getDirector().view();
        Vec2 pixel = view.worldToPixel(x, y);
        return new Vec2(
                (float) (Math.rint(pixel.x()) - pixel.x()) / view.getScaleX(),
                (float) (pixel.y() - Math.rint(pixel.y())) / view.getScaleY());
    }
}
