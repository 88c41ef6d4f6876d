package dev.copra.scene;

import dev.copra.graphics.Painter;
import dev.copra.graphics.internal.DrawOrder;
import dev.copra.graphics.internal.Drawing;
import dev.copra.graphics.internal.Mesh;
import dev.copra.graphics.internal.Recording;
import dev.copra.math.internal.Matrix;
import dev.copra.math.internal.Rgba;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A node that paints itself, each frame unless it is {@linkplain #setRetained retained}. Neighbouring canvases share a
 * draw call, but each run of them parts the sprites behind from those in front, so prefer sprites or a {@link QuadsNode}
 * for things that come in hundreds.
 */
public abstract non-sealed class CanvasNode extends DrawableNode {
    private final Consumer<Painter> artist = this::draw;
    private final Drawing drawing = this::drawInto;
    private @Nullable Recording recording;
    private int group;

    /** False from staging until the next rebuild of the draw order, before which the GPU does not know the group. */
    private boolean ordered;

    protected CanvasNode() {}

    /**
     * Paints the node, in draw order, in each frame in which it is shown. Changes made to the tree from here show in
     * the next frame.
     */
    protected abstract void draw(Painter painter);

    /**
     * Keeps what {@link #draw} paints from frame to frame. It then runs only after {@link #invalidateDrawing} or a change
     * of content size, and when the node's size on screen has changed enough to blur or coarsen its shapes.
     */
    protected final void setRetained(boolean retained) {
        stage.checkThread();
        recording = retained ? new Recording() : null;
    }

    /** Asks a retained node to paint again, when it is next drawn. */
    protected final void invalidateDrawing() {
        stage.checkThread();
        if (recording != null) {
            recording.invalidate();
        }
    }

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
    final int slotCount() {
        return 0;
    }

    @Override
    final int slotOf(int quad) {
        throw new IndexOutOfBoundsException("A canvas holds no slots.");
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
    final void onResized() {
        invalidateDrawing();
        super.onResized();
    }

    @Override
    final void onBlendChanged() {
        // The mode is read at each draw.
    }

    /** Returns the group that its vertices are in, while it is staged. */
    final int group() {
        return group;
    }

    private void updateOwnGroup() {
        if (has(Flags.STAGED)) {
            Staging.writeGroup(this, group, Rgba.WHITE);
        }
    }

    private void drawInto(Mesh mesh) {
        if (ordered) {
            mesh.paint(group, toPixels(), getBlendMode(), artist, recording);
        }
    }

    /** Returns how the node's space is turned and stretched on its way to the screen. */
    private Matrix toPixels() {
        float zoom = stage.cameras.isEmpty() ? 1 : Optics.greatestZoom(this);
        stage.outerMatrix.set(zoom * stage.presenter.pixelsAcross, 0, 0, zoom * stage.presenter.pixelsUp, 0, 0);
        stage.matrix.set(stage.groups.worldOf(group));
        stage.matrix.then(stage.outerMatrix);
        return stage.matrix;
    }
}
