package dev.copra.samples.showcase.audio;

import dev.copra.graphics.Painter;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.math.Color;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.CanvasNode;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;

/** Shows a value from 0 to 1, and lets a finger drag it. */
final class Slider extends CanvasNode implements TouchListener {
    private static final float LEFT = 250;
    private static final float LENGTH = 630;
    private static final float REACH = 24;

    private final Color color;
    private final DoubleSupplier value;
    private final DoubleConsumer change;

    Slider(String name, float y, Color color, DoubleSupplier value, DoubleConsumer change) {
        this.color = color;
        this.value = value;
        this.change = change;
        setPosition(LEFT, y);
        addChild(Look.caption(name, -100, 0));
        onTouch(this);
    }

    @Override
    public boolean onTouchBegan(Touch touch) {
        boolean near = Math.abs(touch.y() - getY()) < REACH && touch.x() > LEFT - REACH;
        if (near) {
            onTouchMoved(touch);
        }
        return near;
    }

    @Override
    public void onTouchMoved(Touch touch) {
        change.accept(Math.max(0, Math.min(1, (touch.x() - LEFT) / LENGTH)));
    }

    @Override
    protected void draw(Painter painter) {
        float x = (float) value.getAsDouble() * LENGTH;
        painter.roundedRect(-5, -5, LENGTH + 10, 10, 5, Look.PANEL);
        painter.roundedRect(-5, -5, x + 10, 10, 5, color);
        painter.circle(x, 0, 12, Look.TEXT);
    }
}
