package dev.copra.ui;

import dev.copra.graphics.Painter;
import dev.copra.graphics.Shape;
import dev.copra.graphics.Stroke;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.List;

/** A mark on a key of the keyboard for gamepads. Drawn marks need no font and no translation. */
final class KeyIcon extends Widget {
    // Strokes through points (x, y) in a square of 10 by 10.
    static final List<List<Vec2>> SHIFT =
            List.of(line(5, 9, 1, 4.5f, 3.3f, 4.5f, 3.3f, 1, 6.7f, 1, 6.7f, 4.5f, 9, 4.5f, 5, 9));
    static final List<List<Vec2>> SPACE = List.of(line(0, 5, 0, 3, 10, 3, 10, 5));
    static final List<List<Vec2>> LEFT = List.of(line(6.5f, 8, 3.5f, 5, 6.5f, 2));
    static final List<List<Vec2>> RIGHT = List.of(line(3.5f, 8, 6.5f, 5, 3.5f, 2));
    static final List<List<Vec2>> NEW_LINE = List.of(line(9, 8, 9, 4, 1, 4), line(3.5f, 6.5f, 1, 4, 3.5f, 1.5f));
    static final List<List<Vec2>> DONE = List.of(line(1, 5, 3.8f, 2.2f, 9, 8));
    static final List<List<Vec2>> BACKSPACE = List.of(
            line(-0.5f, 5, 2.5f, 8.5f, 10, 8.5f, 10, 1.5f, 2.5f, 1.5f, -0.5f, 5),
            line(4.5f, 3.6f, 7.3f, 6.4f),
            line(4.5f, 6.4f, 7.3f, 3.6f));

    private final List<List<Vec2>> strokes;

    /** It takes the colour and the font size of its key's style. */
    KeyIcon(List<List<Vec2>> strokes, StyleKey keyStyle) {
        super(StyleKey.of(
                "key icon",
                theme -> theme.plain()
                        .withColor(theme.get(keyStyle).color(WidgetState.NORMAL))
                        .withMinSize(
                                theme.get(keyStyle).fontSize(),
                                theme.get(keyStyle).fontSize())));
        this.strokes = strokes;
    }

    @Override
    protected void paint(Painter painter) {
        float unit = getWidth() / 10;
        Shape shape = new Shape();
        for (List<Vec2> points : strokes) {
            shape.moveTo(points.get(0).x() * unit, points.get(0).y() * unit);
            for (Vec2 point : points.subList(1, points.size())) {
                shape.lineTo(point.x() * unit, point.y() * unit);
            }
        }
        painter.stroke(shape, Stroke.round(unit), style().color(state()));
    }

    private static List<Vec2> line(float... coordinates) {
        List<Vec2> points = new ArrayList<>();
        for (int i = 0; i < coordinates.length; i += 2) {
            points.add(new Vec2(coordinates[i], coordinates[i + 1]));
        }
        return List.copyOf(points);
    }
}
