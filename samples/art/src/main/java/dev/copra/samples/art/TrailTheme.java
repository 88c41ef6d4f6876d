package dev.copra.samples.art;

import static dev.copra.samples.art.Paints.*;

import java.awt.Color;
import java.awt.Paint;
import java.util.List;

/** The colours of one of the platformer's times of day. Pairs go from light to dark, or from top to bottom. */
record TrailTheme(
        String name,
        Pair turf,
        Pair soil,
        List<Color> sky,
        Pair clouds,
        Pair far,
        Pair near,
        String seaTint,
        String tint) {
    static final TrailTheme DAY = new TrailTheme(
            "day",
            new Pair(0xA6EE6F, 0x45BE6E),
            new Pair(0xF7CF8A, 0xDFA468),
            List.of(rgb(0x2F8FE0), rgb(0x62BFF0), rgb(0xAEEBF0), rgb(0xF4FBE0)),
            new Pair(0xFFFFFF, 0xCDEBFA),
            new Pair(0x7FBFE6, 0xC4EEEC),
            new Pair(0x4FB8B4, 0x9BE0CC),
            "#ffffff",
            "#ffffff");

    static final TrailTheme DUSK = new TrailTheme(
            "dusk",
            new Pair(0xD5E86A, 0x62AE62),
            new Pair(0xD9826A, 0xA9566A),
            List.of(rgb(0x4B3C96), rgb(0x8F55AE), rgb(0xE4749F), rgb(0xFFA184), rgb(0xFFD897)),
            new Pair(0xC983C2, 0xFFB6B2),
            new Pair(0xD97BA2, 0xFDBC98),
            new Pair(0x94579F, 0xE08CA0),
            "#d8b8f0",
            "#ffe2dc");

    static final TrailTheme NIGHT = new TrailTheme(
            "night",
            new Pair(0x7FF5D0, 0x22A79F),
            new Pair(0x7772B8, 0x4F4A8E),
            List.of(rgb(0x141240), rgb(0x232A6C), rgb(0x2F5596), rgb(0x58A0B8)),
            new Pair(0x30397E, 0x4A66A8),
            new Pair(0x2B3F82, 0x4A86AC),
            new Pair(0x1F2A62, 0x33608F),
            "#7088d0",
            "#a0b4f0");

    static final List<TrailTheme> ALL = List.of(DAY, DUSK, NIGHT);

    record Pair(int first, int second) {
        Paint from(double top, double bottom) {
            return down(top, bottom, rgb(first), rgb(second));
        }
    }
}
