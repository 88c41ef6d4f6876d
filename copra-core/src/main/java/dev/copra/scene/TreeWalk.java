package dev.copra.scene;

/** Visits nodes back to front: children with a negative z, then the node, then the other children. */
abstract class TreeWalk {
    /** Tells whether to visit a node and go below it. */
    abstract boolean includes(Node node);

    /** It must not edit the tree. */
    abstract void visit(Node node);

    final void walk(Node node) {
        if (!includes(node)) {
            return;
        }
        Children children = node.children();
        if (children == null) {
            visit(node);
        } else {
            walkFamily(node, children);
        }
    }

    private void walkFamily(Node parent, Children children) {
        children.sort(parent.stage.sorter);
        int count = children.count();
        int next = 0;
        for (; next < count && children.sortedChild(next).z < 0; next++) {
            walk(children.sortedChild(next));
        }
        visit(parent);
        for (; next < count; next++) {
            walk(children.sortedChild(next));
        }
    }
}
