package dev.copra.scene;

import dev.copra.graphics.internal.DrawOrder;

/**
 * A node made of many pictures, such as the letters of a text. They are kept between frames and share draw calls with
 * sprites. Moving, turning, tinting or fading the node costs the same however many there are.
 */
public abstract non-sealed class QuadsNode extends DrawableNode {
    private final QuadSlots slots = new QuadSlots(this);

    protected QuadsNode() {}

    /**
     * Adds all the node's pictures. This runs before the node is next drawn: after it comes on screen, after its size
     * or the view's scale changes, and after {@link #invalidateQuads}.
     */
    protected abstract void buildQuads(Quads out);

    /**
     * Asks for {@link #buildQuads} to run again. Any number of calls in a frame cost one build, and a call from within
     * the build does nothing.
     */
    protected final void invalidateQuads() {
        stage.checkThread();
        slots.invalidate();
    }

    /** The node's quads have left the screen, so what they showed may be let go. Do not change the tree from here. */
    protected void onQuadsReleased() {}

    /**
     * Says that this node builds only the pictures on or near the screen, as {@link #watchSight} lets it. However
     * many they are, they then give the engine no reason to start culling. It changes nothing of the look.
     */
    protected final void setSelfCulling(boolean culling) {
        stage.checkThread();
        slots.keptNearScreen = culling;
        stage.redraw(this);
    }

    @Override
    final void acquireRecords() {
        slots.acquire();
    }

    @Override
    final void releaseRecords() {
        slots.release();
        onQuadsReleased();
    }

    @Override
    final void addTo(DrawOrder order) {
        slots.addTo(order);
    }

    @Override
    final int slotCount() {
        return slots.count();
    }

    @Override
    final int slotOf(int quad) {
        return slots.get(quad);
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
        slots.updateGroup();
        super.onTransformChanged();
    }

    @Override
    final void onResized() {
        slots.invalidate();
        super.onResized();
    }

    @Override
    final void onBlendChanged() {
        slots.invalidate();
    }
}
