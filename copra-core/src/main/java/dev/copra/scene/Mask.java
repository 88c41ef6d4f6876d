package dev.copra.scene;

import dev.copra.graphics.internal.Section;
import dev.copra.math.internal.Matrix;
import dev.copra.math.internal.Require;
import java.util.Objects;

/**
 * Shows its node and the node's children only where a <em>stencil</em> node draws, or only elsewhere. The stencil
 * becomes a child that is not itself shown, so it can be moved, run actions and have children like any other. Edges
 * are hard. Taps go by the rectangles of the stencil's pictures, not their pixels.
 */
public final class Mask extends DrawModifier {
    private final Section.Masked section = new Section.Masked();
    private final Node stencil;
    private float threshold = 0.5f;

    /** Makes a mask whose stencil must have no parent by the time the mask is added. */
    public Mask(Node stencil) {
        this.stencil = Objects.requireNonNull(stencil, "stencil");
    }

    public Node getStencil() {
        return stencil;
    }

    /** Makes the stencil cut holes. */
    public void setInverted(boolean inverted) {
        checkThread();
        section.inverted = inverted;
    }

    public boolean isInverted() {
        return section.inverted;
    }

    /** Sets the opacity, from 0 to 1, above which a pixel of the stencil counts. It is 0.5 at first. */
    public void setAlphaThreshold(float threshold) {
        checkThread();
        this.threshold = Require.within(0, 1, threshold, "alpha threshold");
    }

    public float getAlphaThreshold() {
        return threshold;
    }

    @Override
    void checkOwner(Node node) {
        Hierarchy.checkAdoptable(node, stencil);
    }

    @Override
    protected void onAdd() {
        Wrapping.setStencil(stencil, true);
        getOwner().addChild(stencil);
    }

    @Override
    protected void onRemove() {
        if (hasStencil()) {
            stencil.removeFromParent();
        }
        Wrapping.setStencil(stencil, false);
    }

    /** Tells whether the stencil is still in place. Without it, the mask's shape is empty. */
    boolean hasStencil() {
        return stencil.parent == getOwner();
    }

    @Override
    Section section() {
        return section;
    }

    @Override
    void refresh(Node node) {
        // A fade cascades to the stencil too, and must not change its shape.
        section.threshold = node.isCascadeOpacity() ? threshold * node.getDisplayedOpacity() / 255 : threshold;
    }

    @Override
    boolean hides(float x, float y) {
        return (hasStencil() && covers(stencil, x, y)) == section.inverted;
    }

    /** Tells whether a node or one below it may draw at a point in its parent's space. */
    private static boolean covers(Node node, float x, float y) {
        Matrix toLocal = node.localMatrix(node.stage.matrix);
        if (!node.isVisible() || !toLocal.invert()) {
            return false;
        }
        float localX = toLocal.mapX(x, y);
        float localY = toLocal.mapY(x, y);
        boolean covered = node instanceof DrawableNode
                && localX >= 0
                && localY >= 0
                && localX <= node.getWidth()
                && localY <= node.getHeight();
        for (int i = 0; !covered && i < node.getChildCount(); i++) {
            covered = covers(node.getChild(i), localX, localY);
        }
        return covered;
    }
}
