package dev.copra.scene;

import dev.copra.math.internal.KeySorter;
import java.util.ArrayList;
import java.util.List;

/**
 * Visits nodes back to front: children with a negative z, then the node, then the other children. A global z orders a
 * node within its <em>stack</em>, which is its scene, or the nearest wrapped node above it.
 */
abstract class TreeWalk {
    /** The lifted nodes of each stack that is being walked, the innermost last. */
    private final List<Node> lifted = new ArrayList<>();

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

    /** Walks a node that is {@link Flags#WRAPPED}. */
    void walkWrapped(Node node) {
        walkStack(node);
    }

    /** Walks a tree, whether or not its top is {@linkplain #includes included}. */
    final void walkFrom(Node top) {
        if (top.has(Flags.WRAPPED)) {
            walkWrapped(top);
        } else {
            walkStack(top);
        }
    }

    /** Walks a child, but for what is lifted out of its place. */
    final void walk(Node node) {
        if (!includes(node)) {
            return;
        }
        if (!node.has(Flags.WRAPPED)) {
            walkFamily(node, !node.has(Flags.LIFTED));
        } else if (!node.has(Flags.LIFTED)) {
            walkWrapped(node);
        }
    }

    final void walkStack(Node top) {
        int outer = lifted.size();
        int next = top.stage.hasLiftedNodes() ? gatherInOrder(top) : outer;
        int until = lifted.size();
        for (; next < until && lifted.get(next).getGlobalZOrder() < 0; next++) {
            visitLifted(lifted.get(next));
        }
        // A wrapped node's own global z has already placed the whole stack.
        walkFamily(top, top.has(Flags.WRAPPED) || !top.has(Flags.LIFTED));
        for (; next < until; next++) {
            visitLifted(lifted.get(next));
        }
        while (lifted.size() > outer) {
            lifted.remove(lifted.size() - 1);
        }
    }

    private void walkFamily(Node node, boolean withNode) {
        Children children = node.children();
        int behind = children == null ? 0 : children.sort(node.stage.sorter);
        if (children != null) {
            walkChildren(children, 0, behind);
        }
        if (withNode) {
            visit(node);
        }
        if (children != null) {
            walkChildren(children, behind, children.count());
        }
    }

    private void visitLifted(Node node) {
        if (node.has(Flags.WRAPPED)) {
            walkWrapped(node);
        } else {
            visit(node);
        }
    }

    /** Lists a stack's lifted nodes in tree order, then again by global z, and returns where the second list starts. */
    private int gatherInOrder(Node top) {
        int first = lifted.size();
        gather(top, top.has(Flags.LIFTED) && !top.has(Flags.WRAPPED));
        int count = lifted.size() - first;
        KeySorter sorter = top.stage.sorter;
        sorter.resize(count);
        for (int i = 0; i < count; i++) {
            sorter.set(i, KeySorter.keyOf(lifted.get(first + i).getGlobalZOrder()), first + i);
        }
        sorter.sort();
        for (int i = 0; i < count; i++) {
            lifted.add(lifted.get(sorter.value(i)));
        }
        return first + count;
    }

    private void gather(Node node, boolean withNode) {
        Children children = node.children();
        int behind = children == null ? 0 : children.sort(node.stage.sorter);
        for (int i = 0; i <= node.getChildCount(); i++) {
            if (i == behind && withNode) {
                lifted.add(node);
            }
            if (children != null && i < children.count()) {
                gatherChild(children.get(i));
            }
        }
    }

    private void gatherChild(Node child) {
        if (!includes(child)) {
            return;
        }
        if (!child.has(Flags.WRAPPED)) {
            gather(child, child.has(Flags.LIFTED));
        } else if (child.has(Flags.LIFTED)) {
            lifted.add(child);
        }
    }
}
