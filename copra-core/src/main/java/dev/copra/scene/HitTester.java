package dev.copra.scene;

import dev.copra.math.Vec2;
import org.jspecify.annotations.Nullable;

/**
 * Tests one point against many nodes. Listeners come in tree order, so siblings follow one another, and the point is
 * taken into their parent's space once for all of them.
 */
final class HitTester {
    private @Nullable Node parent;
    private float xInParent;
    private float yInParent;

    /** Call this whenever game code has run, since it may have moved something. */
    void forget() {
        parent = null;
    }

    boolean hits(Node node, float worldX, float worldY) {
        Node above = node.parent;
        if (above == null) {
            return node.containsPoint(worldX, worldY);
        }
        if (above != parent) {
            Vec2 point = above.convertToNodeSpace(worldX, worldY);
            parent = above;
            xInParent = point.x();
            yInParent = point.y();
        }
        return node.localMatrix(node.stage.matrix).covers(node.getWidth(), node.getHeight(), xInParent, yInParent);
    }
}
