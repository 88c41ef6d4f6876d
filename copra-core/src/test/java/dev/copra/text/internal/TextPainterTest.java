package dev.copra.text.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.internal.ManagedTexture;
import dev.copra.graphics.internal.TextureStore;
import dev.copra.math.internal.GameThread;
import dev.copra.text.TextAlignment;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Layout and the atlas, with a font whose glyphs are solid blocks that carry their character as their shade. */
class TextPainterTest {
    private final BlockFonts engine = new BlockFonts();
    private final GameThread thread = new GameThread();
    private final TextureStore textures = new TextureStore(thread, path -> null);
    private final FontStore fonts = new FontStore(thread, null, engine, textures);
    private final GlyphAtlas atlas = fonts.atlas;

    /** The texts that the atlas has asked to be painted again. */
    private final Set<Text> stale = new LinkedHashSet<>();

    @Test
    void kernsAndSkipsSpaces() {
        Text text = painter("AVA B", 40);

        assertThat(paint(text, 1)).map(Quad::inkLeft).containsExactly(0f, 15f, 35f, 75f);
        assertThat(text.block.width()).isEqualTo(95);
        assertThat(text.block.height()).isEqualTo(40);
    }

    @Test
    void measuresStayRightPastWhatTheCacheHolds() {
        StringBuilder text = new StringBuilder("AV");
        for (int codePoint = 0x4E00; codePoint < 0x4E00 + 20_000; codePoint++) {
            text.appendCodePoint(codePoint);
        }

        assertThat(painter(text + "AV", 8).block.width()).isEqualTo(4 * 20_004 - 2);
    }

    @Test
    void everyKindOfLineEndStartsOneLine() {
        Text text = painter("a\nb\r\nc\rd\n", 40);

        assertThat(paint(text, 1)).map(Quad::inkBottom).containsExactly(210f, 160f, 110f, 60f);
        assertThat(text.block.height()).isEqualTo(240);
    }

    @Test
    void alignsShorterLines() {
        for (TextAlignment alignment : List.of(TextAlignment.LEFT, TextAlignment.CENTER, TextAlignment.RIGHT)) {
            Quad lastLine = paint(new Text("abc\nd", 40, alignment), 1).get(3);
            assertThat(lastLine.inkLeft()).isEqualTo(20f * alignment.ordinal());
        }
    }

    @Test
    void aSurrogatePairIsOneCharacterAndMarksTakeNoRoom() {
        Text text = painter("\uD83D\uDE42\uFE0F\u200D\0\ta", 40);

        assertThat(paint(text, 1)).map(Quad::shade).containsExactly(0x42, (int) 'a');
        assertThat(text.block.width()).isEqualTo(120);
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
        int drawn = engine.drawn;
        paint(painter("bbbaaab", 11), 1);

        assertThat(engine.drawn).isEqualTo(drawn);
    }

    @Test
    void aLongResizeStaysWithinTheBudgetAndSparesTextOnScreen() {
        List<Quad> still = paint(painter("still", 40), 1);
        Text resized = painter("abcdefgh", 60);
        for (int step = 0; step < 600; step++) {
            assertShows(paint(resized, 1 + step / 300f), "abcdefgh");
            assertThat(atlas.pageCount()).isLessThanOrEqualTo(GlyphAtlas.PAGE_BUDGET);
        }

        assertThat(engine.drawn).as("far more than fits").isGreaterThan(4000);
        assertShows(still, "still");
    }

    @Test
    void growsForWhatIsOnScreenAndShrinksAfterwards() {
        Text crowd = painter("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?#$%&*+-=<>", 500);
        paint(crowd, 1);
        int peak = atlas.pageCount();
        assertThat(peak).isGreaterThan(GlyphAtlas.PAGE_BUDGET);

        crowd.painter.release();
        paint(painter("abcdefghijklmnop", 490), 1);
        List<ManagedTexture> freed = new ArrayList<>();
        textures.releaseRetired(freed::add);
        assertThat(atlas.pageCount()).isEqualTo(GlyphAtlas.PAGE_BUDGET);
        assertThat(freed).hasSize(peak - GlyphAtlas.PAGE_BUDGET);
    }

    @Test
    void randomTextsNeverShowEachOthersGlyphs() {
        Random random = new Random(7);
        Text[] screen = new Text[6];
        for (int step = 0; step < 800; step++) {
            int slot = random.nextInt(screen.length);
            if (screen[slot] != null) {
                screen[slot].painter.release();
            }
            screen[slot] = painter(Integer.toString(random.nextInt(1_000_000), 36), 5 + 9 * random.nextInt(40));
            paint(screen[slot], 1);
            for (Text shown : screen) {
                if (shown != null) {
                    assertShows(shown.quads, shown.block.text());
                }
            }
        }
    }

    /** Texts that stay have a glyph on every page that is ever filled, which is the hard case for a bound. */
    @Test
    void twentyThousandCharactersStayWithinTheBudgetAndTextsThatStayAreRight() {
        List<Text> staying = new ArrayList<>();
        Text passing = painter("", 64);
        for (int first = 0x4E00; first < 0x4E00 + 20_000; first += 100) {
            String line = new String(IntStream.range(first, first + 100).toArray(), 0, 100);
            passing.block.setText(line);
            passing.block.layOut();
            paint(passing, 1);
            staying.add(painter(line.substring(50, 51), 64));
            paint(staying.get(staying.size() - 1), 1);

            assertThat(atlas.pageCount()).isLessThanOrEqualTo(GlyphAtlas.PAGE_BUDGET);
            assertShows(passing.quads, line);
            assertThat(staying.stream()
                            .mapToInt(text -> text.quads.get(0).shade())
                            .toArray())
                    .isEqualTo(staying.stream()
                            .mapToInt(text -> text.block.text().charAt(0) & 255)
                            .toArray());
        }
        assertThat(engine.drawn).as("those that stay are seldom drawn again").isBetween(20_001, 21_000);
    }

    @Test
    void aTowerOfMarksAndAnEndlessWordStayWithinATexture() {
        for (String text : List.of("a" + "\u0301".repeat(5000), "ب".repeat(5000))) {
            assertThat(paint(painter(text, 400), 1)).isNotEmpty().allMatch(quad -> quad.frame.width() <= 2048);
        }
    }

    private static void assertShows(List<Quad> quads, String text) {
        assertThat(quads.stream().mapToInt(Quad::shade).toArray())
                .isEqualTo(text.chars().map(character -> character & 255).toArray());
        for (Quad quad : quads) {
            assertThat(quad.texel(0, 0) | quad.texel(quad.frame.width() - 1, quad.frame.height() - 1))
                    .as("the margin")
                    .isZero();
        }
    }

    private Text painter(String text, float size) {
        return new Text(text, size, TextAlignment.LEFT);
    }

    /** Paints a text, and ends the frame as the engine does. */
    private List<Quad> paint(Text text, float scale) {
        text.scale = scale;
        stale.add(text);
        while (!stale.isEmpty()) {
            Text next = stale.iterator().next();
            next.quads.clear();
            next.painter.paint(
                    (frame, x, y, w, h, color) -> next.quads.add(new Quad(frame, x, y, w)), next.scale, 0, 0, false);
            stale.remove(next);
        }
        return text.quads;
    }

    private final class Text {
        final TextBlock block;
        final TextPainter painter;
        final List<Quad> quads = new ArrayList<>();
        float scale;

        Text(String text, float size, TextAlignment alignment) {
            block = new TextBlock(fonts, fonts.defaultFont(), size);
            block.format.alignment = alignment;
            block.setText(text);
            block.layOut();
            painter = new TextPainter(block, () -> stale.add(this));
        }
    }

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
            return page.takePixels(page.height()).rgba()[((frame.y() + row) * page.width() + frame.x() + column) * 4]
                    & 255;
        }
    }
}
