package dev.copra.text.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.graphics.internal.TextureStore;
import dev.copra.math.Color;
import dev.copra.math.internal.GameThread;
import dev.copra.platform.FontEngine;
import dev.copra.platform.FontEngine.Coverage;
import dev.copra.text.TextAlignment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Layout and the atlas, with a font whose glyphs are solid blocks that carry their character as their shade. */
class TextPainterTest {
    private final TextureStore textures = new TextureStore(new GameThread(), path -> null);
    private final GlyphAtlas atlas = new GlyphAtlas(textures);
    private final BlockFace face = new BlockFace();
    private final LoadedFont font = new LoadedFont("blocks", 0, face, atlas);

    @Test
    void kernsAndSkipsSpaces() {
        TextPainter text = painter("AVA B", 40);

        assertThat(paint(text, 1)).map(Quad::inkLeft).containsExactly(0f, 15f, 35f, 75f);
        assertThat(text.width()).isEqualTo(95);
        assertThat(text.height()).isEqualTo(40);
    }

    @Test
    void measuresStayRightPastWhatTheCacheHolds() {
        StringBuilder text = new StringBuilder("AV");
        for (int codePoint = 0x4E00; codePoint < 0x4E00 + 20_000; codePoint++) {
            text.appendCodePoint(codePoint);
        }

        assertThat(painter(text + "AV", 8).width()).isEqualTo(4 * 20_004 - 2);
    }

    @Test
    void everyKindOfLineEndStartsOneLine() {
        TextPainter text = painter("a\nb\r\nc\rd\n", 40);

        assertThat(paint(text, 1)).map(Quad::inkBottom).containsExactly(210f, 160f, 110f, 60f);
        assertThat(text.height()).isEqualTo(240);
    }

    @Test
    void alignsShorterLines() {
        for (TextAlignment alignment : TextAlignment.values()) {
            Quad lastLine =
                    paint(new TextPainter("abc\nd", font, 40, alignment), 1).get(3);
            assertThat(lastLine.inkLeft()).isEqualTo(20f * alignment.ordinal());
        }
    }

    @Test
    void aSurrogatePairIsOneCharacterAndMarksTakeNoRoom() {
        TextPainter text = painter("\uD83D\uDE42\uFE0F\u200D\0\ta", 40);

        assertThat(paint(text, 1)).map(Quad::shade).containsExactly(0x42, (int) 'a');
        assertThat(text.width()).isEqualTo(120);
    }

    @Test
    void oneTexelCoversOneScreenPixel() {
        for (Quad quad : paint(painter("crisp", 13), 1.37f)) {
            assertThat(quad.width * 1.37f).isCloseTo(quad.frame.width(), within(0.001f));
            assertThat(quad.x * 1.37f).isCloseTo(Math.round(quad.x * 1.37f), within(0.001f));
            assertThat(quad.y * 1.37f).isCloseTo(Math.round(quad.y * 1.37f), within(0.001f));
        }
    }

    @Test
    void hugeTextIsStretchedFromABoundedPicture() {
        Quad quad = paint(painter("a", 5000), 4).get(0);

        assertThat(quad.frame.width()).isEqualTo(252);
        assertThat(quad.width).isCloseTo(2520, within(0.1f));
    }

    @Test
    void aGlyphWiderThanAPageGetsOneOfItsOwn() {
        assertThat(paint(painter("\uFDFD", 400), 1).get(0).frame.width()).isGreaterThan(GlyphAtlas.PAGE_SIZE);
    }

    @Test
    void aCharacterIsDrawnOnceForAllTextsAndPlaces() {
        paint(painter("ab", 11), 1);
        int drawn = face.drawn;
        paint(painter("bbbaaab", 11), 1);

        assertThat(face.drawn).isEqualTo(drawn);
    }

    @Test
    void aLongResizeStaysWithinTheBudgetAndSparesTextOnScreen() {
        List<Quad> still = paint(painter("still", 40), 1);
        TextPainter resized = painter("abcdefgh", 60);
        for (int step = 0; step < 600; step++) {
            assertShows(paint(resized, 1 + step / 300f), "abcdefgh");
            assertThat(atlas.pageCount()).isLessThanOrEqualTo(GlyphAtlas.PAGE_BUDGET);
        }

        assertThat(face.drawn).as("far more than fits").isGreaterThan(4000);
        assertShows(still, "still");
    }

    @Test
    void growsForWhatIsOnScreenAndShrinksAfterwards() {
        TextPainter crowd = painter("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?#$%&*+-=<>", 500);
        paint(crowd, 1);
        int peak = atlas.pageCount();
        assertThat(peak).isGreaterThan(GlyphAtlas.PAGE_BUDGET);

        crowd.release();
        paint(painter("abcdefghijklmnop", 490), 1);
        List<ManagedTexture> freed = new ArrayList<>();
        textures.releaseRetired(freed::add);
        assertThat(atlas.pageCount()).isEqualTo(GlyphAtlas.PAGE_BUDGET);
        assertThat(freed).hasSize(peak - GlyphAtlas.PAGE_BUDGET);
    }

    @Test
    void randomTextsNeverShowEachOthersGlyphs() {
        Random random = new Random(7);
        Shown[] screen = new Shown[6];
        for (int step = 0; step < 800; step++) {
            int slot = random.nextInt(screen.length);
            if (screen[slot] != null) {
                screen[slot].painter.release();
            }
            String text = Integer.toString(random.nextInt(1_000_000), 36);
            TextPainter painter = painter(text, 5 + 9 * random.nextInt(40));
            screen[slot] = new Shown(text, painter, paint(painter, 1));
            textures.releaseRetired(texture -> {});
            for (Shown shown : screen) {
                if (shown != null) {
                    assertShows(shown.quads, shown.text);
                }
            }
        }
    }

    private static void assertShows(List<Quad> quads, String text) {
        assertThat(quads.stream().mapToInt(Quad::shade).toArray())
                .isEqualTo(text.chars().toArray());
        for (Quad quad : quads) {
            assertThat(quad.texel(0, 0) | quad.texel(quad.frame.width() - 1, quad.frame.height() - 1))
                    .as("the margin")
                    .isZero();
        }
    }

    private TextPainter painter(String text, float size) {
        return new TextPainter(text, font, size, TextAlignment.LEFT);
    }

    private static List<Quad> paint(TextPainter painter, float scale) {
        List<Quad> quads = new ArrayList<>();
        painter.begin(scale, 0, 0, 0);
        painter.paint((frame, x, y, w, h, color) -> quads.add(new Quad(frame, x, y, w)), Color.WHITE, 0, 0, 0);
        return quads;
    }

    private record Shown(String text, TextPainter painter, List<Quad> quads) {}

    private record Quad(SpriteFrame frame, float x, float y, float width) {
        float inkLeft() {
            return x + AtlasPage.MARGIN;
        }

        float inkBottom() {
            return y + AtlasPage.MARGIN;
        }

        int shade() {
            return texel(frame.width() / 2, frame.height() / 2);
        }

        int texel(int column, int row) {
            ManagedTexture page = (ManagedTexture) frame.texture();
            page.checkUsable();
            return page.takePixels(page.height()).rgba()[((frame.y() + row) * page.width() + frame.x() + column) * 4] & 255;
        }
    }

    private static final class BlockFace implements FontEngine.Face {
        int drawn;

        @Override
        public float ascent() {
            return 0.75f;
        }

        @Override
        public float descent() {
            return 0.25f;
        }

        @Override
        public float lineGap() {
            return 0.25f;
        }

        @Override
        public float advance(int codePoint) {
            return codePoint == 0xFDFD ? 5 : 0.5f;
        }

        @Override
        public float kerning(int left, int right) {
            return left == 'A' && right == 'V' ? -0.125f : 0;
        }

        @Override
        public Coverage rasterize(int codePoint, float size, float outline, float shift) {
            drawn++;
            int width = Math.round(size * advance(codePoint));
            int height = Math.round(size * 0.75f);
            byte[] alpha = new byte[width * height];
            Arrays.fill(alpha, (byte) codePoint);
            return codePoint == ' ' ? Coverage.EMPTY : new Coverage(0, height, width, height, alpha);
        }
    }
}
