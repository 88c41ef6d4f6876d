package dev.copra.ui;

import dev.copra.scene.Node;

/** Children side by side, from the left. When room is short, text wraps and whatever else can be squeezed is. */
public class Row extends Box {
    public Row(Node... children) {
        super(PLAIN, true, children);
    }
}
