package dev.copra.samples.art;

import static dev.copra.samples.art.Shapes.*;

import java.awt.Color;
import java.awt.Shape;
import java.util.List;

/** The showcase's white line icons. Each is a list of strokes within 16 units of the origin. */
final class GalleryIcons {
    private static final int CELL = 48;
    private static final int COLUMNS = 4;

    private GalleryIcons() {}

    /** In the order of the showcase's topics. */
    static Picture topics() {
        return sheet(List.of(
                List.of(
                        box(-5, -15, 10, 9, 2),
                        box(-15, 6, 10, 9, 2),
                        box(5, 6, 10, 9, 2),
                        path("M 0 -6 L 0 0 M -10 6 L -10 0 L 10 0 L 10 6")),
                List.of(circle(10, -8, 5), path("M -16 -8 Q -8 -8 -5 14 Q -2 2 3 -2")),
                List.of(path("M -8 -14 L 12 3 L 3 4 L 7 13 L 3 15 L -2 6 L -8 11 Z")),
                List.of(path("M 0 -15 L 14 -8 L 14 8 L 0 15 L -14 8 L -14 -8 Z M -14 -8 L 0 -1 L 14 -8 M 0 -1 L 0 15")),
                List.of(box(-14, -14, 28, 28, 3), path("M -14 2 L 14 2 M 3 -14 L 3 2 M -4 2 L -4 14")),
                List.of(path("M -16 12 L -6 -13 L 4 12 M -12 4 L 0 4 M 17 2 L 17 12"), circle(12, 7, 4.6)),
                List.of(circle(-9, 10, 4.5), circle(9, 7, 4.5), path("M -4.5 10 L -4.5 -11 L 13.5 -14 L 13.5 7")),
                List.of(
                        path("M -13 -13 L 7 -13 L 13 -7 L 13 13 L -13 13 Z M -7 13 L -7 3 L 7 3 L 7 13"),
                        path("M -6 -13 L -6 -6 L 3 -6 L 3 -13")),
                List.of(path("M -14 14 L -12 5 L 7 -14 L 14 -7 L -5 12 Z M 2 -9 L 9 -2")),
                List.of(
                        path("M -14 -9 Q -7 -16 0 -9 Q 7 -2 14 -9 M -14 0 Q -7 -7 0 0 Q 7 7 14 0"),
                        path("M -14 9 Q -7 2 0 9 Q 7 16 14 9")),
                List.of(box(-16, -10, 22, 20, 4), path("M 6 -3 L 16 -8 L 16 8 L 6 3")),
                List.of(path("M -13 -7 L 13 -7 M 6 -14 L 13 -7 L 6 0 M 13 7 L -13 7 M -6 0 L -13 7 L -6 14")),
                List.of(
                        path("M -3 -9 Q -2 2 9 3 Q -2 4 -3 15 Q -4 4 -15 3 Q -4 2 -3 -9 Z"),
                        path("M 10 -15 L 10 -7 M 6 -11 L 14 -11"),
                        circle(12, 12, 0.6),
                        circle(-12, -11, 0.6)),
                List.of(
                        path("M -15 -10 L -5 -14 L 5 -10 L 15 -14 L 15 10 L 5 14 L -5 10 L -15 14 Z"),
                        path("M -5 -14 L -5 10 M 5 -10 L 5 14")),
                List.of(path("M -15 -14 L 11 -14 M -8 -14 L -8 4 M 3 -14 L 9 1"), circle(-8, 9, 5), circle(11, 6, 5)),
                List.of(
                        box(-15, -14, 30, 14, 7),
                        circle(8, -7, 2.4),
                        path("M -15 10 L -8 10 M 1 10 L 15 10"),
                        circle(-3.5, 10, 4))));
    }

    /** All pages, start again, previous and next. */
    static Picture controls() {
        return sheet(List.of(
                List.of(
                        box(-10, -10, 7.5, 7.5, 1.5),
                        box(2.5, -10, 7.5, 7.5, 1.5),
                        box(-10, 2.5, 7.5, 7.5, 1.5),
                        box(2.5, 2.5, 7.5, 7.5, 1.5)),
                List.of(path("M 9 3 C 6 13 -9 12 -9 0 C -9 -10 4 -13 9 -4 M 10 -11 L 9 -4 L 2 -4.5")),
                List.of(path("M 4 -9 L -5 0 L 4 9")),
                List.of(path("M -4 -9 L 5 0 L -4 9"))));
    }

    private static Picture sheet(List<List<Shape>> icons) {
        Picture p = new Picture(CELL * COLUMNS, CELL * icons.size() / COLUMNS);
        for (int i = 0; i < icons.size(); i++) {
            List<Shape> strokes = icons.get(i);
            int row = i / COLUMNS;
            p.at(CELL * (i % COLUMNS + 0.5), CELL * (row + 0.5), 0, 1, () -> {
                for (Shape stroke : strokes) {
                    p.stroke(stroke, 2.6, Color.WHITE);
                }
            });
        }
        return p;
    }
}
