package dev.copra.bench.copra;

import dev.copra.bench.data.Scoreboard;
import dev.copra.nodes.Label;
import dev.copra.scene.Node;

/** A scoreboard of Copra's labels, in the default font at the size of libGDX's. */
final class CopraLabels implements Scoreboard.Labels {
    private static final float FONT_SIZE = 15;

    private final Node root;
    private final Label[] labels;

    CopraLabels(Node root, int size) {
        this.root = root;
        labels = new Label[size];
    }

    @Override
    public void add(int label, float x, float y, CharSequence text) {
        labels[label] = root.addChild(new Label(text, FONT_SIZE));
        labels[label].setAnchorPoint(0, 0);
        labels[label].setPosition(x, y);
    }

    @Override
    public void rewrite(int label, CharSequence text) {
        labels[label].setText(text);
    }
}
