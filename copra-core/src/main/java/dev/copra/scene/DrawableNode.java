package dev.copra.scene;

import dev.copra.graphics.BlendMode;
import dev.copra.graphics.internal.DrawOrder;
import java.util.List;
import java.util.Objects;

/**
 * A node that draws something. There are three kinds to build on: a {@link Sprite} is one picture, a {@link QuadsNode} is many that
 * are kept between frames, and a {@link CanvasNode} paints afresh each frame.
 */
public abstract sealed class DrawableNode extends Node permits Sprite, QuadsNode, CanvasNode, ParticleEmitter {
    private static final List<BlendMode> BLEND_MODES = List.of(BlendMode.values());

    DrawableNode() {}

    /** Sets how this node, but not its children, is combined with what is behind it. */
    public final void setBlendMode(BlendMode mode) {
        stage.checkThread();
        if (Objects.requireNonNull(mode, "mode") != getBlendMode()) {
            flags = flags & ~(-1 << Flags.BLEND_SHIFT) | mode.ordinal() << Flags.BLEND_SHIFT;
            onBlendChanged();
            stage.redraw(this);
        }
    }

    public final BlendMode getBlendMode() {
        int ordinal = flags >>> Flags.BLEND_SHIFT;
        return ordinal == 0 ? BlendMode.NORMAL : BLEND_MODES.get(ordinal);
    }

    /** The node has been staged. */
    abstract void acquireRecords();

    abstract void releaseRecords();

    abstract void onBlendChanged();

    abstract void addTo(DrawOrder order);

    /** Returns how many slots of the quad store the node holds while it is staged. */
    abstract int slotCount();

    abstract int slotOf(int quad);
}
