package dev.copra.scene;

import dev.copra.graphics.internal.MeshSearch;
import dev.copra.math.Vec2;
import dev.copra.math.internal.Matrix;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds what is drawn at a point of the screen. It goes by quads and triangles rather than by content size, so that the
 * gaps in a tile layer and the bare parts of a container let through to what lies behind.
 */
final class Picker extends TreeWalk {
    /** In the node's space. It bridges the gaps between a label's letters. */
    private static final float TEXT_REACH = 3;

    private final Stage stage;
    private final float screenX;
    private final float screenY;
    private final List<Node> found = new ArrayList<>();
    private final Map<Integer, Vec2> pointsByMeshGroup = new HashMap<>();
    private final Matrix toNode = new Matrix();

    // Siblings follow one another, so the point is taken into their parent's space once for all of them.
    private @Nullable Node parent;
    private @Nullable Vec2 inParent;

    Picker(Stage stage, float screenX, float screenY) {
        this.stage = stage;
        this.screenX = screenX;
        this.screenY = screenY;
    }

    /** Returns the nodes, the frontmost first. */
    List<Node> pick() {
        for (Node root : stage.roots) {
            if (includes(root)) {
                walkFrom(root);
            }
        }
        // All canvases are tested in one pass over the mesh.
        Set<Integer> painted = MeshSearch.groupsCovering(stage.displayList.mesh(), pointsByMeshGroup);
        found.removeIf(node -> node instanceof CanvasNode canvas && !painted.contains(canvas.group()));
        Collections.reverse(found);
        return found;
    }

    @Override
    boolean includes(Node node) {
        return node.isVisible();
    }

    @Override
    void visit(Node node) {
        if (!(node instanceof DrawableNode drawable)) {
            return;
        }
        Vec2 point = pointIn(drawable);
        if (point == null
                || !mayCover(drawable, point)
                || node.getDisplayedOpacity() == 0
                || !Optics.reachesScreen(node, point.x(), point.y())) {
            return;
        }
        found.add(node);
        if (node instanceof CanvasNode canvas) {
            pointsByMeshGroup.put(canvas.group(), point);
        }
    }

    private boolean mayCover(DrawableNode node, Vec2 point) {
        if (node instanceof QuadsNode) {
            for (int quad = 0; quad < node.slotCount(); quad++) {
                if (stage.quads.covers(node.slotOf(quad), point.x(), point.y(), TEXT_REACH)) {
                    return true;
                }
            }
            return false;
        }
        return node instanceof CanvasNode
                || (point.x() >= 0 && point.y() >= 0 && point.x() < node.getWidth() && point.y() < node.getHeight());
    }

    /** Returns null if the point is outside the viewports that show the node, or the node is scaled to nothing. */
    private @Nullable Vec2 pointIn(Node node) {
        if (node.parent == null || Wrapping.hasCameras(node)) {
            return node.convertFromScreenSpace(screenX, screenY);
        }
        if (node.parent != parent) {
            parent = node.parent;
            inParent = parent.convertFromScreenSpace(screenX, screenY);
        }
        toNode.set(node.localMatrix(stage.matrix));
        return inParent == null || !toNode.invert()
                ? null
                : new Vec2(toNode.mapX(inParent.x(), inParent.y()), toNode.mapY(inParent.x(), inParent.y()));
    }
}
