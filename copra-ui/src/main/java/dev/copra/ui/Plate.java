package dev.copra.ui;

import dev.copra.graphics.Painter;
import dev.copra.math.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A rounded rectangle with an optional gradient, border and shadow. It needs no art, and is sharp at any scale. */
public final class Plate implements Skin {
    /** A radius that rounds the ends of a plate fully, whatever its size. */
    public static final float ROUND = 100_000;

    private final Color top;
    private final Color bottom;
    private final float radius;
    private final Border border;
    private final Shadow shadow;

    private Plate(Color top, Color bottom, float radius, Border border, Shadow shadow) {
        this.top = Objects.requireNonNull(top, "color");
        this.bottom = Objects.requireNonNull(bottom, "color");
        this.radius = Checks.notNegative(radius, "radius");
        this.border = border;
        this.shadow = shadow;
    }

    /** Makes a plate of one colour, with corners of a radius in design units. */
    public static Plate of(Color color, float radius) {
        return new Plate(color, color, radius, new Border(0, Color.CLEAR), Shadow.of(0, Color.CLEAR));
    }

    public Plate withColor(Color color) {
        return withGradient(color, color);
    }

    public Plate withGradient(Color topColor, Color bottomColor) {
        return new Plate(topColor, bottomColor, radius, border, shadow);
    }

    /** Adds a line just inside the edge. */
    public Plate withBorder(float width, Color color) {
        return new Plate(top, bottom, radius, new Border(width, color), shadow);
    }

    /** Adds a soft shadow that reaches about {@code spread} beyond the edge, and further below than above. */
    public Plate withShadow(float spread, Color color) {
        return new Plate(top, bottom, radius, border, Shadow.of(spread, color));
    }

    @Override
    public void paint(Painter painter, float x, float y, float width, float height) {
        if (width <= 0 || height <= 0) {
            return;
        }
        float shortSide = Math.min(width, height);
        float corner = Math.min(radius, shortSide / 2);
        shadow.paint(painter, x, y, width, height, corner);
        if (top.alpha() > 0 || bottom.alpha() > 0) {
            painter.roundedRect(x, y, width, height, corner, top, bottom);
        }
        float line = border.width;
        if (line > 0 && line < shortSide) {
            float inner = Math.max(0, corner - line / 2);
            painter.strokeRoundedRect(
                    x + line / 2, y + line / 2, width - line, height - line, inner, line, border.color);
        }
    }

    private record Border(float width, Color color) {
        Border {
            Checks.notNegative(width, "width");
            Objects.requireNonNull(color, "color");
        }
    }

    /** A pile of ever larger and fainter plates, which passes for a blur. */
    private record Shadow(float spread, List<Color> layers) {
        private static final int MOST_LAYERS = 12;

        static Shadow of(float spread, Color color) {
            int count = Math.min(MOST_LAYERS, (int) Math.ceil(Checks.notNegative(spread, "spread")));
            List<Color> layers = new ArrayList<>();
            for (int layer = 0; layer < count; layer++) {
                layers.add(color.withAlpha(2 * color.alpha() * (count - layer) / (count * (count + 1))));
            }
            return new Shadow(spread, layers);
        }

        void paint(Painter painter, float x, float y, float width, float height, float corner) {
            for (int layer = 0; layer < layers.size(); layer++) {
                float reach = spread * (layer + 1) / layers.size();
                painter.roundedRect(
                        x - reach,
                        y - reach * 1.5f,
                        width + 2 * reach,
                        height + 2 * reach,
                        corner + reach,
                        layers.get(layer));
            }
        }
    }
}
