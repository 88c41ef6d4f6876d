package dev.copra.scene;

import dev.copra.math.internal.Limit;
import java.util.Objects;

/** Edits to the tree. Each one leaves it whole before any hook runs, because a hook may edit it again. */
final class Hierarchy {
    private Hierarchy() {}

    static void add(Node parent, Node child, int z) {
        parent.stage.checkThread();
        checkAdoptable(parent, Objects.requireNonNull(child, "child"));
        NodeExtras extras = parent.extras();
        if (extras.children == null) {
            extras.children = new Children();
        }
        child.z = z;
        child.parent = parent;
        extras.children.add(child);
        raiseHeights(parent, heightOf(child) + 1);
        child.followParentSize();
        if (parent.has(Flags.STAGED)) {
            Staging.attach(child);
            parent.stage.redraw(parent);
        }
        if (parent.isRunning() && !parent.has(Flags.ENTERING)) {
            Lifecycle.enter(child);
            if (child.parent == parent && parent.has(Flags.SETTLED) && !parent.has(Flags.SETTLING)) {
                Lifecycle.settle(child);
            }
        }
    }

    static void remove(Node child, boolean cleanup) {
        child.stage.checkThread();
        Node parent = child.parent;
        if (parent == null) {
            return;
        }
        // The exit hooks still see the parent. If one of them removes the child too, that call finishes the job.
        child.set(Flags.REMOVING, true);
        Lifecycle.announceExit(child);
        if (child.has(Flags.REMOVING)) {
            Lifecycle.exit(child);
        }
        if (!child.set(Flags.REMOVING, false)) {
            return;
        }
        Staging.detach(child);
        Objects.requireNonNull(parent.children()).remove(child);
        parent.stage.redraw(parent);
        child.parent = null;
        if (cleanup) {
            Lifecycle.cleanUp(child);
        }
    }

    static void removeChildren(Node parent, boolean cleanup) {
        for (Node child : parent.getChildren()) {
            if (child.parent == parent) {
                remove(child, cleanup);
            }
        }
    }

    static void reorder(Node node, int z) {
        node.z = z;
        if (node.parent != null) {
            Objects.requireNonNull(node.parent.children()).displace(node);
            node.stage.reordered(node);
        }
    }

    static void placeNormalizedChildren(Node parent) {
        if (parent.has(Flags.HOLDS_NORMALIZED)) {
            for (int i = 0; i < parent.getChildCount(); i++) {
                parent.getChild(i).followParentSize();
            }
        }
    }

    static Node rootOf(Node node) {
        Node root = node;
        while (root.parent != null) {
            root = root.parent;
        }
        return root;
    }

    static void checkAdoptable(Node parent, Node child) {
        if (child.parent != null) {
            throw new IllegalArgumentException(child + " is already a child of " + child.parent
                    + ". Call removeFromParent() on it first, or make another node.");
        }
        if (child instanceof Scene) {
            throw new IllegalArgumentException(child + " is a scene, and cannot be a child. Show it with"
                    + " pushScene or replaceScene, or make it extend Node.");
        }
        if (child == parent || (child.getChildCount() > 0 && rootOf(parent) == child)) {
            throw new IllegalArgumentException("Adding " + child + " to " + parent
                    + " would put it inside itself. Add it to a node outside its own subtree.");
        }
        parent.stage.checkOwns(child);
        if (!hasRoomBelow(parent, heightOf(child)) && !hasRoomBelow(parent, measure(child))) {
            throw new IllegalArgumentException("Adding " + child + " to " + parent + " would pass " + Limit.TREE_DEPTH
                    + ". Give the nodes of a long chain one parent.");
        }
    }

    /** It climbs only as far as the tree would grow, which for most additions is not at all. */
    private static boolean hasRoomBelow(Node parent, int levels) {
        int height = levels;
        for (Node above = parent; above != null && heightOf(above) <= height; above = above.parent) {
            height++;
        }
        return Limit.TREE_DEPTH.allows(height);
    }

    private static void raiseHeights(Node parent, int least) {
        int height = least;
        for (Node above = parent; above != null && heightOf(above) < height; above = above.parent) {
            Objects.requireNonNull(above.children()).height = height++;
        }
    }

    private static int heightOf(Node node) {
        Children children = node.children();
        return children == null ? 1 : children.height;
    }

    /** Makes the heights in a tree exact, and returns that of its top. */
    private static int measure(Node node) {
        Children children = node.children();
        if (children != null) {
            children.height = 1;
            for (int i = 0; i < children.count(); i++) {
                children.height = Math.max(children.height, measure(children.get(i)) + 1);
            }
        }
        return heightOf(node);
    }
}
