package dev.copra.physics;

import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Vector2;

/** A shape's geometry, which can be made into dyn4j's convex parts at any scale. */
interface Figure {
    /** Adds the parts, mapped from the node's own space by {@code space}, for a node of the given size. */
    void addParts(List<Convex> parts, Frame space, float nodeWidth, float nodeHeight);

    /** A box around a point that is measured from the middle of the node. */
    record Box(float width, float height, float offsetX, float offsetY) implements Figure {
        @Override
        public void addParts(List<Convex> parts, Frame space, float nodeWidth, float nodeHeight) {
            float left = (nodeWidth - width) / 2 + offsetX;
            float bottom = (nodeHeight - height) / 2 + offsetY;
            addPolygon(parts, Polygons.rectangle(left, bottom, left + width, bottom + height), space);
        }
    }

    /** A circle around a point that is measured from the middle of the node. */
    record Disc(float radius, float offsetX, float offsetY) implements Figure {
        private static final int ELLIPSE_SIDES = 24;

        @Override
        public void addParts(List<Convex> parts, Frame space, float nodeWidth, float nodeHeight) {
            float x = nodeWidth / 2 + offsetX;
            float y = nodeHeight / 2 + offsetY;
            if (space.keepsShape()) {
                Circle circle = new Circle(radius * Math.sqrt(Math.abs(space.determinant())));
                circle.translate(space.apply(x, y));
                parts.add(circle);
                return;
            }
            List<Vec2> rim = new ArrayList<>();
            for (int i = 0; i < ELLIPSE_SIDES; i++) {
                double angle = 2 * Math.PI * i / ELLIPSE_SIDES;
                rim.add(new Vec2((float) (x + radius * Math.cos(angle)), (float) (y + radius * Math.sin(angle))));
            }
            addPolygon(parts, rim, space);
        }
    }

    /** The node's content rectangle, or the largest circle in it. */
    record Fitted(boolean round) implements Figure {
        @Override
        public void addParts(List<Convex> parts, Frame space, float nodeWidth, float nodeHeight) {
            float shorter = Math.min(nodeWidth, nodeHeight);
            if (shorter > 0) {
                Figure figure = round ? new Disc(shorter / 2, 0, 0) : new Box(nodeWidth, nodeHeight, 0, 0);
                figure.addParts(parts, space, nodeWidth, nodeHeight);
            }
        }
    }

    /** Convex, anticlockwise polygons. */
    record Solid(List<List<Vec2>> polygons) implements Figure {
        @Override
        public void addParts(List<Convex> parts, Frame space, float nodeWidth, float nodeHeight) {
            for (List<Vec2> polygon : polygons) {
                addPolygon(parts, polygon, space);
            }
        }
    }

    /** Lines of edges. Those that bound land have it on their left, and stop only what comes from their right. */
    record Lines(List<List<Vec2>> lines, boolean closed, boolean boundLand) implements Figure {
        @Override
        public void addParts(List<Convex> parts, Frame space, float nodeWidth, float nodeHeight) {
            for (List<Vec2> line : lines) {
                Vector2[] points = map(line, space);
                int count = points.length;
                for (int i = 0; i < (closed ? count : count - 1); i++) {
                    Vector2 before = closed || i > 0 ? points[(i + count - 1) % count] : null;
                    Vector2 after = closed || i + 2 < count ? points[(i + 2) % count] : null;
                    parts.add(new Edge(before, points[i], points[(i + 1) % count], after, boundLand));
                }
            }
        }
    }

    private static void addPolygon(List<Convex> parts, List<Vec2> points, Frame space) {
        // dyn4j refuses a speck, which a shape becomes on its way to a scale of 0.
        if (Polygons.area(points) * Math.abs(space.determinant()) > 1e-9) {
            parts.add(new Polygon(map(points, space)));
        }
    }

    /** Maps points, and keeps their winding. */
    private static Vector2[] map(List<Vec2> points, Frame space) {
        Vector2[] mapped = new Vector2[points.size()];
        for (int i = 0; i < mapped.length; i++) {
            Vec2 point = points.get(space.isMirror() ? mapped.length - 1 - i : i);
            mapped[i] = space.apply(point.x(), point.y());
        }
        return mapped;
    }
}
