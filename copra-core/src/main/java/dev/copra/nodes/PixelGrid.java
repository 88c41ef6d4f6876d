package dev.copra.nodes;

import dev.copra.math.Affine;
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
     * Returns the way from a point in the node's space to the nearest corner of a pixel, in design units. A node that is
     * scaled or turned is most likely on its way somewhere, and is taken to come to rest with its anchor on a corner.
     */
    static Vec2 toNearestCorner(Node node, float localX, float localY) {
        View view = node.getDirector().view();
        Affine toWorld = node.getNodeToWorldTransform();
        Vec2 pixel;
        if (toWorld.a() == 1 && toWorld.b() == 0 && toWorld.c() == 0 && toWorld.d() == 1) {
            Vec2 world = toWorld.apply(localX, localY);
            pixel = view.worldToPixel(world.x(), world.y());
        } else {
            Vec2 anchor = node.getAnchorPointInPoints();
            pixel = new Vec2((localX - anchor.x()) * view.getScaleX(), (anchor.y() - localY) * view.getScaleY());
        }
        return new Vec2(
                (float) (Math.rint(pixel.x()) - pixel.x()) / view.getScaleX(),
                (float) (pixel.y() - Math.rint(pixel.y())) / view.getScaleY());
    }
}
