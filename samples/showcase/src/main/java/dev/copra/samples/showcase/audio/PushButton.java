package dev.copra.samples.showcase.audio;

import dev.copra.graphics.Painter;
import dev.copra.nodes.Label;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.CanvasNode;
import java.util.function.BooleanSupplier;

/** A button that lights up while something is so. */
final class PushButton extends CanvasNode {
    private static final float WIDTH = 190;
    private static final float HEIGHT = 56;

    private final BooleanSupplier lit;

    PushButton(String text, float left, float bottom, BooleanSupplier lit, Runnable action) {
        this.lit = lit;
        setContentSize(WIDTH, HEIGHT);
        setAnchorPoint(0, 0);
        setPosition(left, bottom);
        Label label = addChild(new Label(text, 20));
        label.setTextColor(Look.TEXT);
        label.setPosition(WIDTH / 2, HEIGHT / 2);
        onTap(touch -> action.run());
    }

    @Override
    protected void draw(Painter painter) {
        painter.roundedRect(0, 0, WIDTH, HEIGHT, 14, lit.getAsBoolean() ? Look.CORAL : Look.LINE);
    }
}
