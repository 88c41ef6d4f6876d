package dev.copra.nodes;

import dev.copra.graphics.Painter;
import dev.copra.graphics.Shape;
import dev.copra.graphics.Stroke;
import dev.copra.math.Color;
import dev.copra.scene.CanvasNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Shapes that stay until they are cleared, like Cocos2d-x's DrawNode. They are cut into triangles once, and again only when
 * they change or their size on screen does, so moving, turning or fading the node costs the same however many it holds.
 *
 * <p>Each call takes a copy of its shape, draws it in front of those before, and returns this node.
 */
public final class ShapeNode extends CanvasNode {
    private final List<Consumer<Painter>> parts = new ArrayList<>();

    public ShapeNode() {
        setRetained(true);
    }

    public ShapeNode fill(Shape shape, Color color) {
        return fill(shape, color, color);
    }

    /** Adds a shape filled with a gradient from its highest point to its lowest. */
    public ShapeNode fill(Shape shape, Color top, Color bottom) {
        Objects.requireNonNull(top, "color");
        Objects.requireNonNull(bottom, "color");
        Shape copy = new Shape().add(shape);
        return add(painter -> painter.fill(copy, top, bottom));
    }

    public ShapeNode stroke(Shape shape, Stroke stroke, Color color) {
        Objects.requireNonNull(stroke, "stroke");
        Objects.requireNonNull(color, "color");
        Shape copy = new Shape().add(shape);
        return add(painter -> painter.stroke(copy, stroke, color));
    }

    /** Adds a line along a shape, with pointed corners and butt ends. */
    public ShapeNode stroke(Shape shape, float width, Color color) {
        return stroke(shape, new Stroke(width), color);
    }

    /** Adds a straight line with round ends. */
    public ShapeNode line(float x1, float y1, float x2, float y2, float width, Color color) {
        return stroke(new Shape().moveTo(x1, y1).lineTo(x2, y2), Stroke.round(width), color);
    }

    public ShapeNode dot(float x, float y, float radius, Color color) {
        return fill(new Shape().circle(x, y, radius), color);
    }

    public ShapeNode clear() {
        invalidateDrawing();
        parts.clear();
        return this;
    }

    @Override
    protected void draw(Painter painter) {
        for (int i = 0; i < parts.size(); i++) {
            parts.get(i).accept(painter);
        }
    }

    private ShapeNode add(Consumer<Painter> part) {
        invalidateDrawing();
        parts.add(part);
        return this;
    }
}
