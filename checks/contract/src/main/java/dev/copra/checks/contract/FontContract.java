package dev.copra.checks.contract;

import dev.copra.platform.AssetSource;
import dev.copra.platform.FontEngine;
import dev.copra.platform.FontEngine.Coverage;
import dev.copra.platform.FontEngine.Face;
import java.io.IOException;
import java.util.List;

/**
 * Measures must agree closely, or lines would wrap differently. Ink may differ by a pixel, and its box may have a clear
 * margin. In block.ttf, "A" is a solid rectangle from (0.1, -0.1) to (0.5, 0.6) ems.
 */
final class FontContract {
    private static final double DEJAVU_UNIT = 1.0 / 2048;
    private static final double EM_TOLERANCE = 0.002;
    private static final int UNASSIGNED = 0xFDD0;
    private static final int GRINNING_FACE = 0x1F600;

    private final AssetSource assets;
    private final FontEngine fonts;

    FontContract(AssetSource assets, FontEngine fonts) {
        this.assets = assets;
        this.fonts = fonts;
    }

    List<Check> checks() {
        return List.of(
                new Check("the default font has DejaVu Sans's measures", this::defaultMeasures),
                new Check("the default font is kerned", this::kerning),
                new Check("glyphs stand upright on the baseline", this::upright),
                new Check(
                        "a space has no ink",
                        () -> Expect.near(
                                "the ink",
                                Ink.of(regular().rasterize(' ', 40, 3, 0)).area(),
                                0,
                                0)),
                new Check("a font from the assets has its own measures and shapes", this::ownFont),
                new Check("an outline grows a glyph on every side and fills it", this::outline),
                new Check("a shift moves a glyph by part of a pixel", this::shift),
                new Check("every character shows as something", this::missingCharacters),
                new Check(
                        "what is not a font is refused",
                        () -> Expect.refusal("a file of other data", () -> open("every-byte.bin"))));
    }

    private void defaultMeasures() {
        Expect.near("the ascent", regular().ascent(), 1901 * DEJAVU_UNIT, EM_TOLERANCE);
        Expect.near("the descent", regular().descent(), 483 * DEJAVU_UNIT, EM_TOLERANCE);
        Expect.near("the line gap", regular().lineGap(), 0, EM_TOLERANCE);
        Expect.near("the advance of 0", regular().advance('0'), 1303 * DEJAVU_UNIT, EM_TOLERANCE);
        Expect.near("the advance of a space", regular().advance(' '), 651 * DEJAVU_UNIT, EM_TOLERANCE);
        Expect.near("the advance of a bold 0", fonts.defaultFace(true).advance('0'), 1425 * DEJAVU_UNIT, EM_TOLERANCE);
    }

    private void kerning() {
        Expect.near("the kerning of AV", regular().kerning('A', 'V'), -131 * DEJAVU_UNIT, EM_TOLERANCE);
        Expect.near("the kerning of HH", regular().kerning('H', 'H'), 0, EM_TOLERANCE);
    }

    private void upright() {
        Ink letter = Ink.of(regular().rasterize('L', 100, 0, 0));
        Expect.near("the top of L", letter.top(), 73, 1);
        Expect.near("the bottom of L", letter.bottom(), 0, 1);
        Expect.that(letter.centreY() < 33, "L is upside down");
        Expect.that(letter.centreX() < 28, "L is mirrored");
    }

    private void ownFont() throws IOException {
        Face face = open("block.ttf");
        Expect.near("the ascent", face.ascent(), 0.8, EM_TOLERANCE);
        Expect.near("the descent", face.descent(), 0.3, EM_TOLERANCE);
        Expect.near("the advance", face.advance('A'), 0.75, EM_TOLERANCE);
        Ink block = Ink.of(face.rasterize('A', 50, 0, 0));
        expectEdges(block, 5, -5, 25, 30);
        Expect.near("the ink", block.area(), 20 * 35, 20);
    }

    private void outline() throws IOException {
        Ink block = Ink.of(open("block.ttf").rasterize('A', 50, 3, 0));
        expectEdges(block, 2, -8, 28, 33);
        Expect.near("the ink", block.area(), 26 * 41, 40);
    }

    private void shift() throws IOException {
        Face face = open("block.ttf");
        double moved = Ink.of(face.rasterize('A', 20, 0, 0.5f)).centreX()
                - Ink.of(face.rasterize('A', 20, 0, 0)).centreX();
        Expect.near("the move", moved, 0.5, 0.2);
    }

    private void missingCharacters() throws IOException {
        Face face = open("block.ttf");
        for (int character : new int[] {'z', GRINNING_FACE, UNASSIGNED}) {
            String name = "U+" + Integer.toHexString(character);
            Expect.that(face.advance(character) > 0, name + " takes no room");
            Expect.that(Ink.of(face.rasterize(character, 30, 0, 0)).area() > 0, name + " has no ink");
        }
    }

    private static void expectEdges(Ink ink, int left, int bottom, int right, int top) {
        Expect.near("the left edge", ink.left(), left, 1);
        Expect.near("the bottom edge", ink.bottom(), bottom, 1);
        Expect.near("the right edge", ink.right(), right, 1);
        Expect.near("the top edge", ink.top(), top, 1);
    }

    private Face regular() {
        return fonts.defaultFace(false);
    }

    private Face open(String name) throws IOException {
        String path = "contract/" + name;
        return fonts.open(path, Expect.asset(assets, path));
    }

    /** Where a glyph's ink lies, in pixels from the pen with y up. Edges are those of the pixels at least half covered. */
    private record Ink(int left, int bottom, int right, int top, double area, double centreX, double centreY) {
        static Ink of(Coverage glyph) {
            Expect.near("the number of bytes", glyph.alpha().length, (double) glyph.width() * glyph.height(), 0);
            int left = Integer.MAX_VALUE;
            int bottom = Integer.MAX_VALUE;
            int right = Integer.MIN_VALUE;
            int top = Integer.MIN_VALUE;
            double area = 0;
            double momentX = 0;
            double momentY = 0;
            for (int i = 0; i < glyph.alpha().length; i++) {
                double covered = (glyph.alpha()[i] & 255) / 255.0;
                int x = glyph.left() + i % glyph.width();
                int y = glyph.top() - 1 - i / glyph.width();
                area += covered;
                momentX += covered * (x + 0.5);
                momentY += covered * (y + 0.5);
                if (covered >= 0.5) {
                    left = Math.min(left, x);
                    bottom = Math.min(bottom, y);
                    right = Math.max(right, x + 1);
                    top = Math.max(top, y + 1);
                }
            }
            return new Ink(left, bottom, right, top, area, momentX / area, momentY / area);
        }
    }
}
