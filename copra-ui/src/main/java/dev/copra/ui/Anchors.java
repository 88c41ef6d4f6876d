package dev.copra.ui;

import dev.copra.scene.Node;
import java.util.IdentityHashMap;
import java.util.Objects;

/** Children on top of one another, each held to a corner, an edge or the centre. One with no anchor is centred. */
public class Anchors extends Container {
    private final IdentityHashMap<Node, Anchor> anchors = new IdentityHashMap<>();

    public Anchors(Node... children) {
        this(PLAIN, children);
    }

    Anchors(StyleKey styleKey, Node... children) {
        super(styleKey, children);
    }

    /** Adds a child at an anchor, or moves one that is here already, and returns it. */
    public final <T extends Node> T add(T child, Anchor anchor) {
        Objects.requireNonNull(anchor, "anchor");
        if (child.getParent() != this) {
            addChild(child);
        }
        anchors.put(child, anchor);
        invalidateLayout();
        return child;
    }

    @Override
    protected final float measureWidth() {
        return paddingAcross() + widest(false);
    }

    @Override
    protected final float measureMinWidth() {
        return paddingAcross() + widest(true);
    }

    @Override
    protected final float measureHeight(float width) {
        float tallest = 0;
        for (int i = 0; i < items().size(); i++) {
            Node item = items().get(i);
            float itemWidth =
                    widthIn(item, width - paddingAcross(), anchorOf(item).horizontal());
            tallest = Math.max(tallest, heightOf(item, itemWidth));
        }
        return paddingDown() + tallest;
    }

    @Override
    protected void layOut() {
        if (anchors.size() > getChildCount()) {
            anchors.keySet().removeIf(child -> child.getParent() != this);
        }
        float width = getWidth() - paddingAcross();
        float height = getHeight() - paddingDown();
        for (int i = 0; i < items().size(); i++) {
            Node item = items().get(i);
            Anchor anchor = anchorOf(item);
            placeIn(item, padding().left(), padding().top(), width, height, anchor.horizontal(), anchor.vertical());
        }
    }

    private Anchor anchorOf(Node child) {
        return anchors.getOrDefault(child, Anchor.CENTER);
    }
}
