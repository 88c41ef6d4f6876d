package dev.copra.scene;

import dev.copra.graphics.Painter;
import dev.copra.graphics.internal.DrawOrder;
import dev.copra.graphics.internal.Drawing;
import dev.copra.graphics.internal.Mesh;
import dev.copra.math.internal.Rgba;
import java.util.function.Consumer;

/**
 * A node that paints itself each frame. Neighbouring canvases share a draw call, but each run of them parts the sprites
 * behind from those in front, so prefer sprites or a {@link QuadsNode} for things that come in hundreds.
 */
public abstract non-sealed class CanvasNode extends DrawableNode {
    private final Consumer<Painter> artist = this::draw;
    private final Drawing drawing = this::drawInto;
    private int group;

    /** False from staging until the next rebuild of the draw order, before which the GPU does not know the group. */
    private boolean ordered;

    protected CanvasNode() {}

    /**
     * Paints the node, in draw order, in each frame in which it is shown. Changes made to the tree from here show in
     * the next frame.
     */
    protected abstract void draw(Painter painter);

    @Override
    final void acquireRecords() {
        group = stage.groups.allocate(Staging.groupAround(this));
        updateOwnGroup();
    }

    @Override
    final void releaseRecords() {
        stage.groups.free(group);
        ordered = false;
    }

    @Override
    final void addTo(DrawOrder order) {
        ordered = true;
        order.addDrawing(drawing);
    }

    @Override
    final void onMoved() {
        onTransformChanged();
    }

    @Override
    final void onTintChanged() {
        onTransformChanged();
    }

    @Override
    final void onTransformChanged() {
        updateOwnGroup();
        super.onTransformChanged();
    }

    @Override
    final void onBlendChanged() {
        // The mode is read at each draw.
    }

    private void updateOwnGroup() {
        if (has(Flags.STAGED)) {
            Staging.writeGroup(this, group, Rgba.WHITE);
        }
    }

    private void drawInto(Mesh mesh) {
        if (ordered) {
            mesh.paint(group, getBlendMode(), artist);
        }
    }
}
