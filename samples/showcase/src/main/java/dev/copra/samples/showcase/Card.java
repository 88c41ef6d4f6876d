package dev.copra.samples.showcase;

import dev.copra.graphics.Painter;
import dev.copra.graphics.Shape;
import dev.copra.graphics.Stroke;
import dev.copra.math.Color;
import dev.copra.scene.CanvasNode;

/** One choice in a menu. */
final class Card extends CanvasNode {
    private static final Color TOP = Color.rgb(0x352E63);
    private static final Color SHADOW = Color.BLACK.withAlpha(60);

    private final Color accent;
    private final Runnable onChosen;
    private boolean focused;

    Card(float width, float height, Color accent, Runnable onChosen) {
        this.accent = accent;
        this.onChosen = onChosen;
        setContentSize(width, height);
        setAnchorPoint(0.5f, 0.5f);
        setRetained(true);
        onTap(touch -> choose());
    }

    void choose() {
        onChosen.run();
    }

    void setFocused(boolean focused) {
        this.focused = focused;
        invalidateDrawing();
    }

    @Override
    protected void draw(Painter painter) {
        Shape plate = new Shape().roundedRect(0, 0, getWidth(), getHeight(), 14);
        painter.roundedRect(0, -3, getWidth(), getHeight(), 14, SHADOW);
        painter.fill(plate, focused ? Look.LINE : TOP, focused ? TOP : Look.PANEL);
        painter.stroke(plate, new Stroke(focused ? 2.5f : 1), focused ? accent : Look.LINE);
    }
}
