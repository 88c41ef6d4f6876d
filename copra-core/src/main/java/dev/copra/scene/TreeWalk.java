package dev.copra.scene;

/** Visits nodes back to front: children with a negative z, then the node, then the other children. */
abstract class TreeWalk {
    /** Tells whether to visit a node and go below it. */
    abstract boolean includes(Node node);

    /** It must not edit the tree. */
    abstract void visit(Node node);

    /** Walks a range of sorted children. */
    void walkChildren(Children children, int from, int until) {
        for (int i = from; i < until; i++) {
            walk(children.get(i));
        }
    }

    final void walk(Node node) {
        if (!includes(node)) {
            return;
        }
        Children children = node.children();
        if (children == null) {
            visit(node);
            return;
        }
        int behind = children.sort(node.stage.sorter);
        walkChildren(children, 0, behind);
        visit(node);
        walkChildren(children, behind, children.count());
    }
}
