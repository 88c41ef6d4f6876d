package dev.copra.ui;

import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;

/** Lists the controls in a part of the tree. */
final class Controls {
    private Controls() {}

    /** Returns those in a node, itself included, that could take the focus, in the order of the tree. */
    static List<Control> focusableIn(Node node) {
        List<Control> found = new ArrayList<>();
        collect(node, found);
        return found;
    }

    private static void collect(Node node, List<Control> found) {
        if (!node.isVisible()) {
            return;
        }
        if (node instanceof Control control && control.isEnabled() && control.isFocusable()) {
            found.add(control);
        }
        for (int i = 0; i < node.getChildCount(); i++) {
            collect(node.getChild(i), found);
        }
    }
}
