package dev.copra.graphics.internal;

import dev.copra.graphics.Texture;
import dev.copra.math.Rect;
import org.jspecify.annotations.Nullable;

/** Everything on screen, in the form that the renderer reads. */
public final class DisplayList {
    private final Texture white;
    private final QuadStore quads;
    private final GroupStore groups;
    private final DrawOrder order;
    private final Mesh mesh;
    private final Culler culler;
    private final @Nullable DisplayList main;

    public DisplayList(Texture white) {
        this(white, new QuadStore(), new GroupStore(), null);
    }

    private DisplayList(Texture white, QuadStore quads, GroupStore groups, @Nullable DisplayList main) {
        this.white = white;
        this.quads = quads;
        this.groups = groups;
        this.main = main;
        order = new DrawOrder(quads);
        mesh = new Mesh(white.frame());
        culler = new Culler(quads, groups, order);
    }

    /** Returns a list with an order of its own over the same records, for drawing some of them into a texture. */
    public DisplayList newSideList() {
        return new DisplayList(white, quads, groups, this);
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
        if (main == null) {
            culler.update(screen, order.takeRebuilt());
        } else {
            // Uploading this list wipes the record of what has changed, which the other's culler goes by.
            main.culler.distrustVerdicts();
        }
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
