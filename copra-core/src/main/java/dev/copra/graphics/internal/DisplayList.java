package dev.copra.graphics.internal;

import dev.copra.graphics.Texture;

/** Everything on screen, in the form that the renderer reads. */
public final class DisplayList {
    private final QuadStore quads = new QuadStore();
    private final GroupStore groups = new GroupStore();
    private final DrawOrder order = new DrawOrder();
    private final Mesh mesh;

    public DisplayList(Texture white) {
        mesh = new Mesh(white.frame());
    }

    public QuadStore quads() {
        return quads;
    }

    public GroupStore groups() {
        return groups;
    }

    public DrawOrder order() {
        return order;
    }

    public Mesh mesh() {
        return mesh;
    }

    /** Refills the mesh from the drawings in the draw order. */
    public void paintDrawings() {
        order.paint(mesh);
    }
}
