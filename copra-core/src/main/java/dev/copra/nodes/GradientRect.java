package dev.copra.nodes;

import dev.copra.graphics.Painter;
import dev.copra.math.Color;
import dev.copra.scene.CanvasNode;
import java.util.Objects;

/** A rectangle that blends between the colours of its corners, anchored at its bottom-left corner. */
public class GradientRect extends CanvasNode {
    private Color topLeft;
    private Color topRight;
    private Color bottomLeft;
    private Color bottomRight;

    /** Makes a gradient from top to bottom. */
    public GradientRect(float width, float height, Color top, Color bottom) {
        setContentSize(width, height);
        topLeft = Objects.requireNonNull(top, "top");
        topRight = top;
        bottomLeft = Objects.requireNonNull(bottom, "bottom");
        bottomRight = bottom;
    }

    public final void setVertical(Color top, Color bottom) {
        setCorners(top, top, bottom, bottom);
    }

    public final void setHorizontal(Color left, Color right) {
        setCorners(left, right, left, right);
    }

    @Override
    protected final void draw(Painter painter) {
        float right = getWidth();
        float top = getHeight();
        painter.triangle(0, 0, bottomLeft, right, 0, bottomRight, 0, top, topLeft);
        painter.triangle(0, top, topLeft, right, 0, bottomRight, right, top, topRight);
    }

    private void setCorners(Color newTopLeft, Color newTopRight, Color newBottomLeft, Color newBottomRight) {
        getDirector().checkGameThread();
        Objects.requireNonNull(newTopLeft, "color");
        Objects.requireNonNull(newBottomRight, "color");
        topLeft = newTopLeft;
        topRight = newTopRight;
        bottomLeft = newBottomLeft;
        bottomRight = newBottomRight;
    }
}
