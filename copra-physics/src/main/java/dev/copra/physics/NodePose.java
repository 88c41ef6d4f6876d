package dev.copra.physics;

import dev.copra.scene.Node;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads and writes where a node is in a world's space, through whatever nodes lie between them. */
final class NodePose {
    private static final int SHAPING_VALUES = 13;

    final Node node;

    /** From the node's own space to the body's, which has its origin at the anchor point and turns with the node. */
    final Frame shapeSpace = new Frame();

    /** The anchor point and rotation in the world, as last read or written. */
    double x;

    double y;
    double degrees;

    /** The size of the node's content when the shapes last changed. */
    float width;

    float height;

    private final @Nullable Node root;
    private final Frame parentSpace = new Frame();
    private final Frame own = new Frame();
    private final Frame scratch = new Frame();

    /** What {@link #shapeSpace} was worked out from. */
    private final double[] shaping = new double[SHAPING_VALUES];

    /** The {@code root} is the node whose space is the world's, or null for whatever is at the top. */
    NodePose(Node node, @Nullable Node root) {
        this.node = node;
        this.root = root;
        Arrays.fill(shaping, Double.NaN);
    }

    /** Returns how many nodes are above this one. */
    int depth() {
        int depth = 0;
        for (Node above = node.getParent(); above != null; above = above.getParent()) {
            depth++;
        }
        return depth;
    }

    /** Reads the pose, and tells whether the shapes have changed with it: been scaled, mirrored, skewed or resized. */
    boolean read() {
        boolean resized = width != node.getWidth() || height != node.getHeight();
        width = node.getWidth();
        height = node.getHeight();
        if (node == root) {
            return resized;
        }
        findParentSpace();
        locate();
        return (noteShaping() && findShapeSpace()) || resized;
    }

    /** Moves the node to a pose. Under a parent that is scaled to nothing there is no such place, and it stays. */
    void write(double newX, double newY, double newDegrees) {
        findParentSpace();
        Frame parent = parentSpace;
        if (!parent.isCollapsed()) {
            double offsetX = newX - parent.tx;
            double offsetY = newY - parent.ty;
            double localX = (parent.d * offsetX - parent.c * offsetY) / parent.determinant();
            double localY = (parent.a * offsetY - parent.b * offsetX) / parent.determinant();
            if (node.isIgnoreAnchorPointForPosition()) {
                localX -= Frame.anchorX(node);
                localY -= Frame.anchorY(node);
            }
            node.setPosition((float) localX, (float) localY);
            float rotation = (float) (parent.isMirror() ? parent.degrees - newDegrees : newDegrees - parent.degrees);
            if (rotation != node.getRotation()) {
                node.setRotationSkew(rotation, rotation + (node.getRotationSkewY() - node.getRotation()));
            }
        }
        // Read back, rounding and all, so that the next read finds a difference only if the game made one.
        locate();
    }

    private void locate() {
        double pivotX = Frame.pivotX(node);
        double pivotY = Frame.pivotY(node);
        x = parentSpace.x(pivotX, pivotY);
        y = parentSpace.y(pivotX, pivotY);
        degrees = parentSpace.turn(node.getRotation());
    }

    private void findParentSpace() {
        parentSpace.setPose(0, 0, 0);
        for (Node above = node.getParent(); above != null && above != root; above = above.getParent()) {
            scratch.setToParent(above);
            parentSpace.then(scratch);
        }
    }

    /** Tells whether anything that {@link #shapeSpace} depends on has changed, which spares most frames the sines. */
    @SuppressWarnings("ShortCircuitBoolean") // Every value must be noted.
    private boolean noteShaping() {
        return note(0, parentSpace.a)
                | note(1, parentSpace.b)
                | note(2, parentSpace.c)
                | note(3, parentSpace.d)
                | note(4, parentSpace.degrees)
                | note(5, parentSpace.keepsShape() ? 0 : node.getRotation())
                | note(6, node.getRotationSkewY() - node.getRotation())
                | note(7, node.getScaleX())
                | note(8, node.getScaleY())
                | note(9, node.getSkewX())
                | note(10, node.getSkewY())
                | note(11, Frame.anchorX(node))
                | note(12, Frame.anchorY(node));
    }

    private boolean note(int index, double value) {
        boolean changed = shaping[index] != value;
        shaping[index] = value;
        return changed;
    }

    private boolean findShapeSpace() {
        own.setToParent(node);
        own.then(parentSpace);
        own.tx -= x;
        own.ty -= y;
        scratch.setPose(0, 0, -degrees);
        own.then(scratch);
        if (own.isCloseTo(shapeSpace)) {
            return false;
        }
        shapeSpace.set(own);
        return true;
    }
}
