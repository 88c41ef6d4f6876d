package dev.copra.samples.art;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Locale;
import java.util.Scanner;

final class Shapes {
    private Shapes() {}

    /** Reads the M, L, Q, C and Z commands of an SVG path, with a space between all words. */
    static Path2D path(String commands) {
        Path2D path = new Path2D.Double();
        try (Scanner in = new Scanner(commands).useLocale(Locale.ROOT)) {
            while (in.hasNext()) {
                switch (in.next()) {
                    case "M" -> path.moveTo(in.nextDouble(), in.nextDouble());
                    case "L" -> path.lineTo(in.nextDouble(), in.nextDouble());
                    case "Q" -> path.quadTo(in.nextDouble(), in.nextDouble(), in.nextDouble(), in.nextDouble());
                    case "C" ->
                        path.curveTo(
                                in.nextDouble(),
                                in.nextDouble(),
                                in.nextDouble(),
                                in.nextDouble(),
                                in.nextDouble(),
                                in.nextDouble());
                    case "Z" -> path.closePath();
                    default -> throw new IllegalArgumentException("Unknown command in the path " + commands);
                }
            }
        }
        return path;
    }

    static Shape circle(double x, double y, double radius) {
        return oval(x, y, radius, radius);
    }

    static Shape oval(double x, double y, double radiusX, double radiusY) {
        return new Ellipse2D.Double(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY);
    }

    static Shape box(double x, double y, double width, double height, double cornerRadius) {
        return new RoundRectangle2D.Double(x, y, width, height, 2 * cornerRadius, 2 * cornerRadius);
    }

    static Shape moved(Shape shape, double x, double y) {
        return AffineTransform.getTranslateInstance(x, y).createTransformedShape(shape);
    }

    static Shape joined(Shape... shapes) {
        Area all = new Area();
        for (Shape shape : shapes) {
            all.add(new Area(shape));
        }
        return all;
    }

    static Shape common(Shape first, Shape second) {
        Area area = new Area(first);
        area.intersect(new Area(second));
        return area;
    }

    /** Returns the edge that a light from the given direction would catch. */
    static Shape rim(Shape shape, double towardsX, double towardsY) {
        Area area = new Area(shape);
        area.subtract(new Area(moved(shape, -towardsX, -towardsY)));
        return area;
    }
}
