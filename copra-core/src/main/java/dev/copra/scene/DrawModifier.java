package dev.copra.scene;

import dev.copra.graphics.internal.Section;

/** A component that changes how its node, and all within it, is drawn. While it is not enabled it changes nothing. */
public abstract sealed class DrawModifier extends Component permits Clip, Mask, ShaderModifier {
    DrawModifier() {}

    abstract Section section();

    /** Fills in the section for the frame about to be drawn. Its transform has been set. */
    abstract void refresh(Node node);

    /** Tells whether a point in the node's space is cut away. */
    boolean hides(float x, float y) {
        return false;
    }

    @Override
    void onPresenceChanged(Node node) {
        Wrapping.rebuild(node);
    }
}
