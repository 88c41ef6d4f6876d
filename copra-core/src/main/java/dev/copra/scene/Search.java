package dev.copra.scene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Looks for nodes in a tree. */
final class Search {
    private static final int NAMES_LISTED = 12;

    private Search() {}

    static @Nullable Node firstChild(Node parent, Predicate<Node> wanted) {
        for (int i = 0; i < parent.getChildCount(); i++) {
            Node child = parent.getChild(i);
            if (wanted.test(child)) {
                return child;
            }
        }
        return null;
    }

    static <T extends Node> T named(Node root, String name, Class<T> type) {
        Set<String> otherNames = new LinkedHashSet<>();
        Node namesake = null;
        for (Node node : descendants(root)) {
            if (!name.equals(node.getName())) {
                if (node.getName() != null && otherNames.size() < NAMES_LISTED) {
                    otherNames.add(node.getName());
                }
            } else if (type.isInstance(node)) {
                return type.cast(node);
            } else {
                namesake = node;
            }
        }
        if (namesake != null) {
            throw new NoSuchElementException(namesake + " under " + root + " is not a " + type.getName() + ".");
        }
        throw new NoSuchElementException("No node under " + root + " is named \"" + name + "\". "
                + (otherNames.isEmpty() ? "Name one with setName." : "Names there include " + otherNames + "."));
    }

    static <T extends Node> List<T> ofType(Node root, Class<T> type) {
        List<T> found = new ArrayList<>();
        for (Node node : descendants(root)) {
            if (type.isInstance(node)) {
                found.add(type.cast(node));
            }
        }
        return Collections.unmodifiableList(found);
    }

    /** Returns everything below the root, level by level. */
    private static List<Node> descendants(Node root) {
        List<Node> nodes = new ArrayList<>(root.getChildren());
        for (int i = 0; i < nodes.size(); i++) {
            nodes.addAll(nodes.get(i).getChildren());
        }
        return nodes;
    }
}
