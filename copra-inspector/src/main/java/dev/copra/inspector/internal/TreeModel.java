package dev.copra.inspector.internal;

import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** The game's trees as a flat list of the nodes that are unfolded to. Roots start unfolded, and other nodes folded. */
final class TreeModel {
    private final Subject subject;
    private final List<Node> rows = new ArrayList<>();

    /** The nodes that are not as they started. */
    private final IdentityHashMap<Node, Node> toggled = new IdentityHashMap<>();

    private String filter = "";
    private int total;

    TreeModel(Subject subject) {
        this.subject = subject;
    }

    /** Returns the list that {@link #rebuild} refills. */
    List<Node> rows() {
        return rows;
    }

    /** Returns how many nodes there are on screen, listed or not. */
    int total() {
        return total;
    }

    /** Lists only the nodes, at any depth, whose class or name holds some text, or with none the tree again. */
    void setFilter(String text) {
        filter = text.trim();
    }

    boolean isFiltered() {
        return !filter.isEmpty();
    }

    boolean isUnfolded(Node node) {
        return toggled.containsKey(node) != (node.getParent() == null);
    }

    void setUnfolded(Node node, boolean unfolded) {
        if (unfolded == (node.getParent() == null)) {
            toggled.remove(node);
        } else {
            toggled.put(node, node);
        }
    }

    void unfoldTo(Node node) {
        for (Node above = node.getParent(); above != null; above = above.getParent()) {
            setUnfolded(above, true);
        }
    }

    void rebuild() {
        toggled.keySet().removeIf(node -> !subject.holds(node));
        rows.clear();
        total = 0;
        for (Node root : subject.probe().roots()) {
            if (root.getChildCount() > 0
                    || !subject.probe().isLayer(root)
                    || subject.probe().countActivities(root) > 0) {
                add(root, true);
            }
        }
    }

    private void add(Node node, boolean inSight) {
        total++;
        if (isFiltered() ? matches(subject.describe(node)) : inSight) {
            rows.add(node);
        }
        int children = node.getChildCount();
        boolean childrenInSight = children > 0 && inSight && isUnfolded(node);
        for (int i = 0; i < children; i++) {
            add(node.getChild(i), childrenInSight);
        }
    }

    private boolean matches(String description) {
        for (int at = 0; at + filter.length() <= description.length(); at++) {
            if (description.regionMatches(true, at, filter, 0, filter.length())) {
                return true;
            }
        }
        return false;
    }
}
