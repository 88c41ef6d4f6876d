package dev.copra.inspector.internal;

import dev.copra.graphics.Painter;
import dev.copra.graphics.Shape;
import dev.copra.graphics.Stroke;
import dev.copra.math.Color;
import dev.copra.scene.CanvasNode;

/** A small sign, drawn as shapes since the inspector has no assets. */
final class Icon extends CanvasNode {
    private static final float SIZE = 14;

    private Kind kind;

    Icon(Kind kind) {
        this.kind = kind;
        setContentSize(SIZE, SIZE);
        setRetained(true);
    }

    void setKind(Kind newKind) {
        if (newKind != kind) {
            kind = newKind;
            invalidateDrawing();
        }
    }

    @Override
    protected void draw(Painter painter) {
        Color ink = Look.PALETTE.text();
        switch (kind) {
            case PICK -> {
                painter.stroke(new Shape().circle(7, 7, 4.5f), new Stroke(1.4f), ink);
                painter.circle(7, 7, 1.3f, ink);
                painter.line(7, 0, 7, 3, 1.4f, ink);
                painter.line(7, 11, 7, 14, 1.4f, ink);
                painter.line(0, 7, 3, 7, 1.4f, ink);
                painter.line(11, 7, 14, 7, 1.4f, ink);
            }
            case PAUSE -> {
                painter.rect(3, 2, 3, 10, ink);
                painter.rect(8, 2, 3, 10, ink);
            }
            case PLAY -> painter.fill(triangle(3, 1.5f, 12.5f, 7, 3, 12.5f), ink);
            case STEP -> {
                painter.fill(triangle(2, 2, 9.5f, 7, 2, 12), ink);
                painter.rect(10, 2, 2, 10, ink);
            }
            case CLOSE -> {
                painter.line(3, 3, 11, 11, 1.6f, ink);
                painter.line(3, 11, 11, 3, 1.6f, ink);
            }
            case FOLDED -> painter.fill(triangle(5, 3, 10, 7, 5, 11), Look.PALETTE.mutedText());
            case UNFOLDED -> painter.fill(triangle(3, 9.5f, 7, 4.5f, 11, 9.5f), Look.PALETTE.mutedText());
        }
    }

    private static Shape triangle(float x1, float y1, float x2, float y2, float x3, float y3) {
        return new Shape().moveTo(x1, y1).lineTo(x2, y2).lineTo(x3, y3).close();
    }

    enum Kind {
        PICK,
        PAUSE,
        PLAY,
        STEP,
        CLOSE,
        FOLDED,
        UNFOLDED
    }
}
