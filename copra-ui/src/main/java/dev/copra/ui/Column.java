package dev.copra.ui;

import dev.copra.scene.Node;

/** Children one below another, from the top. */
public class Column extends Box {
    public Column(Node... children) {
        super(PLAIN, false, children);
    }
}
