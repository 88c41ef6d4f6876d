package dev.copra.nodes;

import dev.copra.math.Size;
import dev.copra.math.internal.Require;
import dev.copra.scene.Node;
import dev.copra.scene.Sight;

/**
 * Scrolls layers at different rates, so that they seem to lie at different depths. It follows what is seen of it, whether a
 * camera moves over it or it is moved itself. With several cameras it follows the main one.
 *
 * <p>Every layer is at its own position when this node's origin is at the bottom left of the screen.
 */
public final class ParallaxNode extends Node {
    public ParallaxNode() {
        setCascadeColor(true);
        setCascadeOpacity(true);
        watchSight(this::scroll);
    }

    /**
     * Adds a layer in front of those before, and returns it. It keeps its own position, and may run actions.
     *
     * @param ratioX how fast it passes: 0 stays on the screen like a sky, 1 moves with the level, and more is a foreground
     */
    public <T extends Node> T addLayer(T layer, float ratioX, float ratioY) {
        Require.finite(ratioX, ratioY, "ratio");
        var carrier = new Carrier(ratioX, ratioY);
        carrier.addChild(layer);
        addChild(carrier);
        return layer;
    }

    private void scroll(Sight sight) {
        // Measured at the middle of the view, so that zooming does not shift the layers against each other.
        Size screen = getDirector().view().getDesignSize();
        float x = (sight.left(0) + sight.right(0) - screen.width()) / 2;
        float y = (sight.bottom(0) + sight.top(0) - screen.height()) / 2;
        for (int i = getChildCount() - 1; i >= 0; i--) {
            if (getChild(i) instanceof Carrier carrier) {
                carrier.scrollTo(x, y);
            }
        }
    }

    /** Holds one layer, whose own position thus stays the game's to set. */
    private static final class Carrier extends Node {
        private final float ratioX;
        private final float ratioY;

        Carrier(float ratioX, float ratioY) {
            this.ratioX = ratioX;
            this.ratioY = ratioY;
            setCascadeColor(true);
            setCascadeOpacity(true);
        }

        void scrollTo(float scrollX, float scrollY) {
            float x = scrollX * (1 - ratioX);
            float y = scrollY * (1 - ratioY);
            if (getChildCount() == 0) {
                removeFromParent();
            } else if (x != getX() || y != getY()) {
                setPosition(x, y);
            }
        }
    }
}
