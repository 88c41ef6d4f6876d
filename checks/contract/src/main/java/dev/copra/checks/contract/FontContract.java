package dev.copra.checks.contract;

import dev.copra.platform.internal.AssetSource;
import dev.copra.platform.internal.Coverage;
import dev.copra.platform.internal.FontEngine;
import dev.copra.platform.internal.FontEngine.Face;
import java.io.IOException;
import java.util.List;

/**
 * Measures must agree closely, or lines would wrap differently. Ink may differ by a pixel, and its box may have a clear
 * margin. In block.ttf, "A" is a solid rectangle from (0.1, -0.1) to (0.5, 0.6) ems. The other two fonts
 * are described in scripts/test-fonts, which makes them.
 */
final class FontContract {
    private static final double DEJAVU_UNIT = 1.0 / 2048;
    private static final double EM_TOLERANCE = 0.002;
    private static final String UNASSIGNED = String.valueOf((char) 0xFDD0);
    private static final String GRINNING_FACE = "😀";
    private static final String BEH = "ب";
    private static final String JOINER = String.valueOf((char) 0x200D);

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
                                Ink.of(regular().rasterize(" ", false, 40, 3, 0))
                                        .area(),
                                0,
                                0)),
                new Check("a font from the assets has its own measures and shapes", this::ownFont),
                new Check("an outline grows a glyph on every side and fills it", this::outline),
                new Check("a shift moves a glyph by part of a pixel", this::shift),
                new Check("a font knows which characters it has", this::characters),
                new Check("an OpenType font is drawn, and kerned by its GPOS table", this::openType),
                new Check("Arabic letters take their joined forms, from right to left", this::joining),
                new Check("a colour glyph keeps its colours, and a joined emoji is one", this::color),
                new Check("emoji show with no font of the game's", this::systemEmoji),
                new Check("system fonts are found by family", this::systemFonts),
                new Check("every character shows as something", this::missingCharacters),
                new Check(
                        "what is not a font is refused",
                        () -> Expect.refusal("a file of other data", () -> open("every-byte.bin"))));
    }

    private void defaultMeasures() {
        Expect.near("the ascent", regular().metrics().ascent(), 1901 * DEJAVU_UNIT, EM_TOLERANCE);
        Expect.near("the descent", regular().metrics().descent(), 483 * DEJAVU_UNIT, EM_TOLERANCE);
        Expect.near("the line gap", regular().metrics().lineGap(), 0, EM_TOLERANCE);
        Expect.near("the advance of 0", regular().advance("0", false), 1303 * DEJAVU_UNIT, EM_TOLERANCE);
        Expect.near("the advance of a space", regular().advance(" ", false), 651 * DEJAVU_UNIT, EM_TOLERANCE);
        Expect.near(
                "the advance of a bold 0",
                fonts.defaultFace(true).advance("0", false),
                1425 * DEJAVU_UNIT,
                EM_TOLERANCE);
    }

    private void kerning() {
        Expect.near("the kerning of AV", regular().kerning('A', 'V'), -131 * DEJAVU_UNIT, EM_TOLERANCE);
        Expect.near("the kerning of HH", regular().kerning('H', 'H'), 0, EM_TOLERANCE);
    }

    private void upright() {
        Ink letter = Ink.of(regular().rasterize("L", false, 100, 0, 0));
        Expect.near("the top of L", letter.top(), 73, 1);
        Expect.near("the bottom of L", letter.bottom(), 0, 1);
        Expect.that(letter.centreY() < 33, "L is upside down");
        Expect.that(letter.centreX() < 28, "L is mirrored");
    }

    private void ownFont() throws IOException {
        Face face = open("block.ttf");
        Expect.near("the ascent", face.metrics().ascent(), 0.8, EM_TOLERANCE);
        Expect.near("the descent", face.metrics().descent(), 0.3, EM_TOLERANCE);
        Expect.near("the advance", face.advance("A", false), 0.75, EM_TOLERANCE);
        Ink block = Ink.of(face.rasterize("A", false, 50, 0, 0));
        expectEdges(block, 5, -5, 25, 30);
        Expect.near("the ink", block.area(), 20 * 35, 20);
    }

    private void outline() throws IOException {
        Ink block = Ink.of(open("block.ttf").rasterize("A", false, 50, 3, 0));
        expectEdges(block, 2, -8, 28, 33);
        Expect.near("the ink", block.area(), 26 * 41, 40);
    }

    private void shift() throws IOException {
        Face face = open("block.ttf");
        double moved = Ink.of(face.rasterize("A", false, 20, 0, 0.5f)).centreX()
                - Ink.of(face.rasterize("A", false, 20, 0, 0)).centreX();
        Expect.near("the move", moved, 0.5, 0.2);
    }

    private void characters() throws IOException {
        Expect.that(regular().has('é') && regular().has(0x1F600), "the default font lacks what DejaVu Sans has");
        Expect.that(!regular().has('中'), "the default font claims a character of the system's");
        Expect.that(open("block.ttf").has('A') && !open("block.ttf").has('z'), "block.ttf's characters are wrong");
        Expect.that(fonts.defaultFace(true).isBold() && !regular().isBold(), "the weights are wrong");
    }

    private void openType() throws IOException {
        Face face = open("shaping.otf");
        Expect.near("the kerning of AV", face.kerning('A', 'V'), -0.2, EM_TOLERANCE);
        Expect.near("the kerning of VA", face.kerning('V', 'A'), 0, EM_TOLERANCE);
        expectEdges(Ink.of(face.rasterize("中", false, 50, 0, 0)), 5, 0, 45, 40);
    }

    private void joining() throws IOException {
        Face face = open("shaping.otf");
        Expect.near("a lone letter", face.advance(BEH, true), 0.9, EM_TOLERANCE);
        Expect.near("a word", face.advance(BEH + BEH + BEH, true), 0.2 + 0.3 + 0.5, EM_TOLERANCE);
        Expect.near("a word's beginning", face.advance(BEH + BEH + JOINER, true), 0.2 + 0.3, EM_TOLERANCE);
        Expect.near("a word's end", face.advance(JOINER + BEH + BEH, true), 0.3 + 0.5, EM_TOLERANCE);
        Ink word = Ink.of(face.rasterize(BEH + BEH + BEH, true, 50, 0, 0));
        expectEdges(word, 0, 0, 50, 35);
        Expect.near("the middle of the ink, with the tall first letter on the right", word.centreX(), 35.9, 1.5);
        expectEdges(Ink.of(face.rasterize(JOINER + BEH + BEH, true, 50, 0, 0)), 0, 0, 40, 5);
    }

    private void color() throws IOException {
        Face face = open("emoji.ttf");
        String astronaut = "👩" + JOINER + "🚀";
        Coverage picture = face.rasterize(GRINNING_FACE, false, 40, 0, 0);
        Expect.that(picture.isColored(), "the emoji has no colours");
        expectEdges(Ink.of(picture), 0, 0, 40, 32);
        int row = (picture.top() - 16) * picture.width() - picture.left();
        Expect.pixel("the left half", picture.bytes(), row + 10, 2, 255, 0, 0, 255);
        Expect.pixel("the right half", picture.bytes(), row + 30, 2, 0, 0, 255, 255);
        Expect.near("the joined emoji", face.advance(astronaut, false), 1.2, EM_TOLERANCE);
        Expect.that(face.rasterize(astronaut, false, 40, 0, 0).isColored(), "the joined emoji has no colours");
        Expect.that(!regular().rasterize("a", false, 40, 2, 0.5f).isColored(), "a plain letter has colours");
    }

    private void systemEmoji() {
        Expect.near("the advance", fonts.emojiFace().advance(GRINNING_FACE, false), 1.2, 0.3);
        Ink emoji = Ink.of(fonts.emojiFace().rasterize(GRINNING_FACE, false, 40, 0, 0));
        Expect.near("the height", emoji.top() - emoji.bottom(), 40, 12);
    }

    private void systemFonts() {
        Expect.that(fonts.systemFace("No such 'family', serif", false) == null, "a family is made up");
        // A machine may have no fonts at all.
        Face mono = fonts.systemFace("monospace", false);
        if (mono != null) {
            Expect.near("i in monospace", mono.advance("i", false), mono.advance("W", false), EM_TOLERANCE);
            Expect.near("its line", mono.metrics().ascent() + mono.metrics().descent(), 1.2, 0.3);
        }
    }

    private void missingCharacters() throws IOException {
        Face face = open("block.ttf");
        for (String character : new String[] {"z", GRINNING_FACE, UNASSIGNED}) {
            String name = "U+" + Integer.toHexString(character.codePointAt(0));
            Expect.that(face.advance(character, false) > 0, name + " takes no room");
            Expect.that(Ink.of(face.rasterize(character, false, 30, 0, 0)).area() > 0, name + " has no ink");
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
            int channels = glyph.isColored() ? 4 : 1;
            Expect.near(
                    "the number of bytes", glyph.bytes().length, (double) channels * glyph.width() * glyph.height(), 0);
            int left = Integer.MAX_VALUE;
            int bottom = Integer.MAX_VALUE;
            int right = Integer.MIN_VALUE;
            int top = Integer.MIN_VALUE;
            double area = 0;
            double momentX = 0;
            double momentY = 0;
            for (int i = 0; i < glyph.bytes().length / channels; i++) {
                double covered = (glyph.bytes()[(i + 1) * channels - 1] & 255) / 255.0;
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
