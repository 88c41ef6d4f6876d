package dev.copra.gestures;

import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import org.jspecify.annotations.Nullable;

/** A drag under way: keeps a node, or its stand-in, under a finger, and knows which target it is over. */
final class Carry {
    final Finger finger;

    private final Node node;
    private final @Nullable Node standIn;
    private final Vec2 home;
    private final int zOrder;

    /** From the finger to the node's position, in the parent's space. */
    private final Vec2 offset;

    private @Nullable DropTarget target;
    private @Nullable Node targetNode;

    Carry(Node node, @Nullable Node standIn, Finger finger, Vec2 home) {
        this.node = node;
        this.standIn = standIn;
        this.finger = finger;
        this.home = home;
        zOrder = node.getZOrder();
        offset = node.getPosition().minus(toParent(finger.touch.startX(), finger.touch.startY()));
        if (standIn == null) {
            node.setZOrder(Integer.MAX_VALUE);
        } else {
            node.getDirector().overlay().addChild(standIn);
        }
    }

    Drag snapshot() {
        return new Drag(node, home, finger.onScreen, targetNode);
    }

    void follow(@Nullable Rect bounds) {
        if (standIn != null) {
            standIn.setPosition(finger.onScreen);
            return;
        }
        // The touch is as the camera was when it last moved, and the camera may have scrolled since.
        Node parent = node.getParent();
        Vec2 under = parent == null ? null : parent.convertFromScreenSpace(finger.onScreen.x(), finger.onScreen.y());
        Vec2 at = offset.plus(under == null ? toParent(finger.touch.x(), finger.touch.y()) : under);
        if (!Float.isFinite(at.length())) {
            return; // Something above has a scale of 0.
        }
        node.setPosition(
                bounds == null ? at.x() : Math.max(bounds.x(), Math.min(bounds.right(), at.x())),
                bounds == null ? at.y() : Math.max(bounds.y(), Math.min(bounds.top(), at.y())));
    }

    @Nullable
    DropTarget findTarget() {
        DropTarget found = DropTarget.at(finger.onScreen, node);
        Node shown = standIn == null ? node : standIn;
        return found != null
                ? found
                : DropTarget.at(shown.convertToScreenSpace(shown.getWidth() / 2, shown.getHeight() / 2), node);
    }

    /** Tells the old target that the drag has left, and returns whether there is a change. */
    boolean leaveUnless(@Nullable DropTarget next) {
        DropTarget left = target;
        if (left != null && left != next) {
            Drag last = snapshot();
            target = null;
            targetNode = null;
            left.onLeave.accept(last);
        }
        return left != next;
    }

    void hover(DropTarget next, Node nextNode) {
        target = next;
        targetNode = nextNode;
        next.onHover.accept(snapshot());
    }

    /** Undoes the picking up, all but the position. */
    void putDown() {
        if (standIn != null) {
            standIn.removeFromParent();
        } else if (node.getZOrder() == Integer.MAX_VALUE) {
            node.setZOrder(zOrder);
        }
        leaveUnless(null);
    }

    private Vec2 toParent(float worldX, float worldY) {
        Node parent = node.getParent();
        return parent == null ? new Vec2(worldX, worldY) : parent.convertToNodeSpace(worldX, worldY);
    }
}
