package dev.copra.graphics.internal;

import dev.copra.graphics.Texture;
import dev.copra.math.Rect;

/** Everything on screen, in the form that the renderer reads. */
public final class DisplayList {
    private final QuadStore quads = new QuadStore();
    private final GroupStore groups = new GroupStore();
    private final DrawOrder order = new DrawOrder(quads);
    private final Culler culler = new Culler(quads, groups, order);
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

    /** Works out what follows from this frame's changes: the groups' world records, and what is near the screen. */
    public void resolve(Rect screen) {
        groups.resolve();
        culler.update(screen, order.takeRebuilt());
    }

    /** Returns the draw order as the GPU needs it: the entries that the quad batches' ranges refer to. */
    public Table drawnEntries() {
        return culler.entries();
    }

    public int drawnQuads() {
        return culler.quadCount();
    }

    /** Refills the mesh from the drawings in the draw order. */
    public void paintDrawings() {
        order.paint(mesh);
    }
}
