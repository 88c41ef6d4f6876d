package dev.copra.ui;

import dev.copra.graphics.Painter;
import dev.copra.graphics.Shape;
import dev.copra.graphics.Stroke;
import dev.copra.math.Color;
import java.util.Objects;

/** A rounded rectangle with an optional gradient, border and shadow. It needs no art, and is sharp at any scale. */
public final class Plate implements Skin {
    /** A radius that rounds the ends of a plate fully, whatever its size. */
    public static final float ROUND = 100_000;

    private static final int SHADOW_LAYERS = 8;

    private final Color top;
    private final Color bottom;
    private final float radius;
    private final Edge border;
    private final Edge shadow;

    private Plate(Color top, Color bottom, float radius, Edge border, Edge shadow) {
        this.top = Objects.requireNonNull(top, "color");
        this.bottom = Objects.requireNonNull(bottom, "color");
        this.radius = Checks.notNegative(radius, "radius");
        this.border = border;
        this.shadow = shadow;
    }

    /** Makes a plate of one colour, with corners of a radius in design units. */
    public static Plate of(Color color, float radius) {
        Edge none = new Edge(0, Color.CLEAR);
        return new Plate(color, color, radius, none, none);
    }

    public Plate withColor(Color color) {
        return withGradient(color, color);
    }

    public Plate withGradient(Color topColor, Color bottomColor) {
        return new Plate(topColor, bottomColor, radius, border, shadow);
    }

    /** Adds a line just inside the edge. */
    public Plate withBorder(float width, Color color) {
        return new Plate(top, bottom, radius, new Edge(width, color), shadow);
    }

    /** Adds a soft shadow that reaches about {@code spread} beyond the edge, and further below than above. */
    public Plate withShadow(float spread, Color color) {
        return new Plate(top, bottom, radius, border, new Edge(spread, color));
    }

    @Override
    public void paint(Painter painter, float x, float y, float width, float height) {
        if (width <= 0 || height <= 0) {
            return;
        }
        float shortSide = Math.min(width, height);
        float corner = Math.min(radius, shortSide / 2);
        if (shadow.width > 0) {
            paintShadow(painter, x, y, width, height, corner);
        }
        if (!top.equals(bottom)) {
            painter.fill(new Shape().roundedRect(x, y, width, height, corner), top, bottom);
        } else if (top.alpha() > 0) {
            painter.roundedRect(x, y, width, height, corner, top);
        }
        float line = border.width;
        if (line > 0 && line < shortSide) {
            float inner = Math.max(0, corner - line / 2);
            Shape outline = new Shape().roundedRect(x + line / 2, y + line / 2, width - line, height - line, inner);
            painter.stroke(outline, new Stroke(line), border.color);
        }
    }

    private void paintShadow(Painter painter, float x, float y, float width, float height, float corner) {
        int layers = Math.min(SHADOW_LAYERS, (int) Math.ceil(shadow.width));
        for (int layer = 1; layer <= layers; layer++) {
            float reach = shadow.width * layer / layers;
            // Outer layers are fainter, which rounds the falloff as a blur would.
            int alpha = 2 * shadow.color.alpha() * (layers + 1 - layer) / (layers * (layers + 1));
            painter.roundedRect(
                    x - reach,
                    y - reach * 1.5f,
                    width + 2 * reach,
                    height + 2 * reach,
                    corner + reach,
                    shadow.color.withAlpha(alpha));
        }
    }

    private record Edge(float width, Color color) {
        Edge {
            Checks.notNegative(width, "width");
            Objects.requireNonNull(color, "color");
        }
    }
}
