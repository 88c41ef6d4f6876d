package dev.copra.graphics.internal;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.Texture;
import dev.copra.math.internal.IntList;
import java.util.ArrayList;
import java.util.List;

/**
 * What to draw, back to front: quad slots cut into batches, and the drawings that come between them. It is kept from
 * frame to frame, and a rebuild marks only the rows that came out differently.
 */
public final class DrawOrder {
    /** An entry is a slot, with its texture unit in the bits from here up. */
    public static final int UNIT_SHIFT = 28;

    static final int SLOT_BITS = (1 << UNIT_SHIFT) - 1;

    private final Table entries = new Table(1);
    private final Batches batches = new Batches();
    private final List<Drawing> drawings = new ArrayList<>();
    private final IntList batchesBeforeDrawing = new IntList();
    private int length;
    private boolean rebuilt;

    /** Starts a rebuild, which {@link #finish} ends. */
    public void clear() {
        length = 0;
        batches.clear();
        drawings.clear();
        batchesBeforeDrawing.truncate(0);
    }

    public void addQuad(int slot, Texture texture, BlendMode blend) {
        int entry = slot | batches.unitFor(texture, blend, length) << UNIT_SHIFT;
        entries.overwrite(length++, entry);
    }

    public void addDrawing(Drawing drawing) {
        batches.close(length);
        drawings.add(drawing);
        batchesBeforeDrawing.add(batches.size());
    }

    public void finish() {
        batches.close(length);
        rebuilt = true;
    }

    /** Tells whether there has been a rebuild since the last call. */
    boolean takeRebuilt() {
        boolean result = rebuilt;
        rebuilt = false;
        return result;
    }

    Table entries() {
        return entries;
    }

    /** Returns the number of quads. */
    int length() {
        return length;
    }

    public Batches batches() {
        return batches;
    }

    /** Has every drawing paint itself. Those with no quads between them share mesh batches. */
    void paint(Mesh mesh) {
        mesh.clear();
        for (int i = 0; i < drawings.size(); i++) {
            mesh.placeAfter(batchesBeforeDrawing.get(i));
            drawings.get(i).drawInto(mesh);
        }
        mesh.finish();
    }
}
