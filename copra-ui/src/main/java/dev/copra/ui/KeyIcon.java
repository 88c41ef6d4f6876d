package dev.copra.ui;

import dev.copra.graphics.Painter;
import dev.copra.graphics.Shape;
import dev.copra.graphics.Stroke;

/** A mark on a key of the keyboard for gamepads. Drawn marks need no font and no translation. */
final class KeyIcon extends Widget {
    // Strokes through points (x, y) in a square of 10 by 10.
    static final float[][] SHIFT = {{5, 9, 1, 4.5f, 3.3f, 4.5f, 3.3f, 1, 6.7f, 1, 6.7f, 4.5f, 9, 4.5f, 5, 9}};
    static final float[][] SPACE = {{0, 5, 0, 3, 10, 3, 10, 5}};
    static final float[][] LEFT = {{6.5f, 8, 3.5f, 5, 6.5f, 2}};
    static final float[][] RIGHT = {{3.5f, 8, 6.5f, 5, 3.5f, 2}};
    static final float[][] NEW_LINE = {{9, 8, 9, 4, 1, 4}, {3.5f, 6.5f, 1, 4, 3.5f, 1.5f}};
    static final float[][] DONE = {{1, 5, 3.8f, 2.2f, 9, 8}};
    static final float[][] BACKSPACE = {
        {-0.5f, 5, 2.5f, 8.5f, 10, 8.5f, 10, 1.5f, 2.5f, 1.5f, -0.5f, 5},
        {4.5f, 3.6f, 7.3f, 6.4f},
        {4.5f, 6.4f, 7.3f, 3.6f}
    };

    private final float[][] strokes;

    /** It takes the colour and the font size of its key's style. */
    KeyIcon(float[][] strokes, StyleKey keyStyle) {
        super(StyleKey.of(
                "key icon",
                theme -> theme.plain()
                        .withColor(theme.get(keyStyle).color(State.NORMAL))
                        .withMinSize(
                                theme.get(keyStyle).fontSize(),
                                theme.get(keyStyle).fontSize())));
        this.strokes = strokes;
    }

    @Override
    protected void paint(Painter painter) {
        float unit = getWidth() / 10;
        Shape shape = new Shape();
        for (float[] points : strokes) {
            shape.moveTo(points[0] * unit, points[1] * unit);
            for (int i = 2; i < points.length; i += 2) {
                shape.lineTo(points[i] * unit, points[i + 1] * unit);
            }
        }
        painter.stroke(shape, Stroke.round(unit), style().color(state()));
    }
}
