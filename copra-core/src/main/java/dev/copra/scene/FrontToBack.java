package dev.copra.scene;

import dev.copra.math.internal.KeySorter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;

/** Sorts the listeners of nodes into the reverse of draw order, walking only the branches that lead to one. */
final class FrontToBack extends TreeWalk {
    private final Stage stage;
    private final List<Node> backToFront = new ArrayList<>();

    FrontToBack(Stage stage) {
        this.stage = stage;
    }

    /** Sorts a range of listeners, keeping the order of those on one node. */
    void sort(Listener[] listeners, int from, int until) {
        setMarks(listeners, from, until, true);
        for (Node root : stage.roots) {
            if (includes(root)) {
                walkFrom(root);
            }
        }
        setMarks(listeners, from, until, false);

        IdentityHashMap<Node, Integer> ranks = new IdentityHashMap<>(backToFront.size());
        for (int i = 0; i < backToFront.size(); i++) {
            ranks.put(backToFront.get(i), i);
        }
        Listener[] unsorted = Arrays.copyOfRange(listeners, from, until);
        KeySorter sorter = stage.sorter;
        sorter.resize(unsorted.length);
        for (int i = 0; i < unsorted.length; i++) {
            sorter.set(i, -ranks.getOrDefault(unsorted[i].node, -1), i);
        }
        sorter.sort();
        for (int i = 0; i < unsorted.length; i++) {
            listeners[from + i] = unsorted[sorter.value(i)];
        }
    }

    @Override
    boolean includes(Node node) {
        return node.has(Flags.MARKED);
    }

    @Override
    void visit(Node node) {
        backToFront.add(node);
    }

    private static void setMarks(Listener[] listeners, int from, int until, boolean marked) {
        for (int i = from; i < until; i++) {
            Node node = listeners[i].node;
            while (node != null && node.set(Flags.MARKED, marked)) {
                node = node.parent;
            }
        }
    }
}
