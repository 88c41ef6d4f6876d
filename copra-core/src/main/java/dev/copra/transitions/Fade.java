package dev.copra.transitions;

import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Transition;
import dev.copra.time.FloatConsumer;

/** Draws a curtain of colour over the old scene, swaps the scenes behind it, and takes it away. */
final class Fade extends Transition {
    private final Color color;

    Fade(float seconds, Color color) {
        super(seconds);
        this.color = color;
    }

    @Override
    protected FloatConsumer begin(Scene outgoing, Scene incoming, Node cover) {
        ColorRect curtain = cover.addChild(new ColorRect(0, 0, color));
        return progress -> {
            // Each frame, because the window may be resized meanwhile.
            curtain.setContentSize(cover.getWidth(), cover.getHeight());
            curtain.setOpacity(Math.round(255 * (1 - Math.abs(2 * progress - 1))));
            outgoing.setVisible(progress < 0.5f);
            incoming.setVisible(progress >= 0.5f);
        };
    }
}
