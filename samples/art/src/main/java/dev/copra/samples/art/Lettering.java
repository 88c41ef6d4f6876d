package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;
import static dev.copra.samples.art.Shapes.*;

import java.awt.Color;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.Map;

/** Fat, round letters drawn as strokes, so that the result does not depend on installed fonts. */
final class Lettering {
    private static final int ADVANCE = 37;

    /** The centre line of each letter in use, in a box 22 wide and 36 high. */
    private static final Map<Character, String> STROKES = Map.ofEntries(
            Map.entry('A', "M 0 36 L 11 0 L 22 36 M 4 27 L 18 27"),
            Map.entry('C', "M 21 3 C 8 -5 0 4 0 18 C 0 32 8 41 21 33"),
            Map.entry('D', "M 1 0 L 1 36 L 6 36 C 28 36 28 0 6 0 Z"),
            Map.entry('E', "M 21 0 L 2 0 L 2 36 L 21 36 M 2 18 L 17 18"),
            Map.entry('F', "M 22 0 L 2 0 L 2 36 M 2 19 L 18 19"),
            Map.entry('G', "M 20 3 C 8 -5 -1 4 -1 18 C -1 38 16 39 22 33 L 22 21 L 14 21"),
            Map.entry('H', "M 1 0 L 1 36 M 21 0 L 21 36 M 1 18 L 21 18"),
            Map.entry('I', "M 3 0 L 19 0 M 11 0 L 11 36 M 3 36 L 19 36"),
            Map.entry('L', "M 2 0 L 2 36 L 21 36"),
            Map.entry('M', "M -2 36 L -1 0 L 11 22 L 23 0 L 24 36"),
            Map.entry('N', "M 0 36 L 0 0 L 22 36 L 22 0"),
            Map.entry('O', "M 11 0 C -5 0 -5 36 11 36 C 27 36 27 0 11 0 Z"),
            Map.entry('P', "M 1 36 L 1 0 L 9 0 C 27 0 27 22 9 22 L 1 22"),
            Map.entry('R', "M 1 36 L 1 0 L 9 0 C 26 0 26 21 9 21 L 1 21 M 11 21 L 22 36"),
            Map.entry('S', "M 20 3 C 2 -7 -6 13 11 18 C 29 23 20 43 1 33"),
            Map.entry('T', "M 0 0 L 22 0 M 11 0 L 11 36"),
            Map.entry('U', "M 0 0 L 0 23 C 0 41 22 41 22 23 L 22 0"),
            Map.entry('V', "M 0 0 L 11 36 L 22 0"),
            Map.entry('W', "M -3 0 L 2 36 L 11 14 L 20 36 L 25 0"),
            Map.entry('Y', "M 0 0 L 11 20 L 22 0 M 11 20 L 11 36"),
            Map.entry(' ', ""),
            Map.entry('0', "M 11 0 C -4 0 -4 36 11 36 C 26 36 26 0 11 0 Z"),
            Map.entry('1', "M 4 7 L 13 0 L 13 36"),
            Map.entry('2', "M 1 6 C 6 -5 27 0 19 15 Q 15 22 1 36 L 21 36"),
            Map.entry('3', "M 2 3 C 20 -7 28 15 10 17 C 30 19 21 44 1 33"),
            Map.entry('4', "M 5 0 L 0 25 L 22 25 M 17 11 L 17 36"),
            Map.entry('5', "M 20 0 L 4 0 L 2 16 C 28 8 27 45 1 34"),
            Map.entry('6', "M 18 1 C 6 -3 0 8 0 22 C 0 41 22 40 22 25 C 22 13 6 12 1 22"),
            Map.entry('7', "M 1 0 L 21 0 L 8 36"),
            Map.entry('8', "M 11 17 C -2 15 0 0 11 0 C 22 0 24 15 11 17 C -4 19 -3 36 11 36 C 25 36 26 19 11 17 Z"),
            Map.entry('9', "M 4 35 C 16 39 22 28 22 14 C 22 -5 0 -4 0 11 C 0 23 16 24 21 14"));

    private Lettering() {}

    static Picture logo(String small, String large) {
        Picture p = new Picture(440, 190);
        p.at(220, 14, -3, 0.92, () -> write(p, small, 0, down(0, 36, Color.WHITE, rgb(0xFFD9C9))));
        p.at(222, 80, -3, 2, () -> write(p, large, 1.2, down(-4, 40, rgb(0xFFF2A0), GOLD, ORANGE)));
        return p;
    }

    static Picture heading(String text) {
        Picture p = new Picture(text.length() * ADVANCE + 16, 68);
        p.at(
                text.length() * ADVANCE / 2.0 + 8,
                14,
                0,
                1,
                () -> write(p, text, 1, down(-4, 40, rgb(0xFFF2A0), GOLD, ORANGE)));
        return p;
    }

    /** One row of ten cells, 0 to 9. */
    static Picture digits() {
        Picture p = new Picture(480, 64);
        for (int digit = 0; digit < 10; digit++) {
            String text = Integer.toString(digit);
            p.at(digit * 48 + 24, 12, 0, 1, () -> write(p, text, 0, down(0, 40, Color.WHITE, rgb(0xFFE6B8))));
        }
        return p;
    }

    /** Draws one letter, given the middle of its top. */
    static void letter(Picture p, char letter, double x, double y) {
        p.at(x, y, 0, 1, () -> write(p, String.valueOf(letter), 0, down(-4, 40, rgb(0xFFF2A0), GOLD, ORANGE)));
    }

    /** Writes a line centred on the origin, with its letters hopping up and down by {@code bounce}. */
    private static void write(Picture p, String text, double bounce, Paint paint) {
        Path2D line = new Path2D.Double();
        double x = 0;
        for (int i = 0; i < text.length(); i++) {
            String stroke = STROKES.get(text.charAt(i));
            if (stroke == null) {
                throw new IllegalArgumentException("Add a stroke for " + text.charAt(i) + " to write " + text);
            }
            line.append(moved(path(stroke), x, i % 2 == 0 ? -bounce : bounce), false);
            x += stroke.isEmpty() ? ADVANCE / 2.0 : ADVANCE;
        }
        Shape centred = moved(line, -(x - ADVANCE + 22) / 2, 0);
        p.stroke(moved(centred, 0, 3.5), 17.6, INK);
        p.stroke(moved(centred, 0, 1.5), 19, INK);
        p.stroke(centred, 17.6, INK);
        p.stroke(centred, 10, paint);
    }
}
