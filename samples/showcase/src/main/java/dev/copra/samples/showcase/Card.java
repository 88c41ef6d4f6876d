package dev.copra.samples.showcase;

import dev.copra.graphics.Painter;
import dev.copra.math.Color;
import dev.copra.scene.CanvasNode;

/** One choice in a menu. */
final class Card extends CanvasNode {
    private final Color accent;
    private final Runnable onChosen;
    private boolean focused;

    Card(float width, float height, Color accent, Runnable onChosen) {
        this.accent = accent;
        this.onChosen = onChosen;
        setContentSize(width, height);
        setAnchorPoint(0.5f, 0.5f);
        onTap(touch -> choose());
    }

    void choose() {
        onChosen.run();
    }

    void setFocused(boolean focused) {
        this.focused = focused;
    }

    @Override
    protected void draw(Painter painter) {
        painter.rect(0, 0, getWidth(), getHeight(), Look.PANEL);
        if (focused) {
            painter.rect(0, 0, getWidth(), getHeight(), Look.LINE);
            painter.rect(0, 0, 4, getHeight(), accent);
        }
    }
}
