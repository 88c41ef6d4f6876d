package dev.copra.checks.text;

import static dev.copra.checks.text.Specimens.*;
import static org.assertj.core.api.Assertions.*;

import dev.copra.app.Application;
import dev.copra.assets.AssetException;
import dev.copra.assets.AssetFile;
import dev.copra.assets.DataValue;
import dev.copra.checks.corpus.Corpus;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.math.Size;
import dev.copra.nodes.ColorRect;
import dev.copra.nodes.Label;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import dev.copra.text.Font;
import dev.copra.text.Fonts;
import dev.copra.text.TextOverflow;
import dev.copra.text.internal.BmFont;
import dev.copra.text.internal.BmFontReader;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The page is 16 by 8: red on the left, where "A" is, and blue on the right, where "😀" is. */
@CopraTest
class BitmapFontTest {
    private static final String PAGE = "字 page.png";
    private static final String TEXT = """
            info face="An "odd" = name" size=-16 padding=0,0,0,0
            common lineHeight=20 base=15 pages=1 packed=0
            page id=0 file="字 page.png"
            chars count=1
            char id=65 x=0 y=0 width=8 height=8 xoffset=1 yoffset=3 xadvance=10 page=0 letter="\\"
            char id=128512 x=8 y=0 width=8 height=6 xoffset=-1 yoffset=12 xadvance=9 page=0 letter=\"\"\"
            kerning first=65 second=128512 amount=2
            """;
    private static final String XML = """
            <?xml version="1.0"?>
            <font><info size="16"/><common lineHeight="20" base="15"/>
            <pages><page id="0" file="字 page.png"/></pages><chars>
            <char id="65" x="0" y="0" width="8" height="8" xoffset="1" yoffset="3" xadvance="10.0" page="0"/>
            <char id="128512" x="8" y="0" width="8" height="6" xoffset="-1" yoffset="12" xadvance="9" page="0"/>
            </chars><kernings><kerning first="65" second="128512" amount="2"/></kernings></font>
            """;

    @TempDir
    Path assets;

    private TestGame game;
    private Fonts fonts;
    private int fileCount;

    @BeforeEach
    void start(TestGame game) throws IOException {
        BufferedImage page = new BufferedImage(16, 8, BufferedImage.TYPE_INT_ARGB);
        for (int pixel = 0; pixel < 16 * 8; pixel++) {
            page.setRGB(pixel % 16, pixel / 16, pixel % 16 < 8 ? 0xFFFF0000 : 0xFF0000FF);
        }
        ImageIO.write(page, "png", assets.resolve(PAGE).toFile());
        this.game = game.useAssets(assets);
        launch();
    }

    private void launch() {
        game.start(Application.of("Bitmap fonts", 40, 20, Scene::new));
        fonts = game.director().fonts();
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "tr", "de", "ar"})
    void everyEncodingPutsTheSamePixelsInTheSamePlaces(String language) throws IOException {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            for (byte[] file : List.of(
                    TEXT.getBytes(StandardCharsets.UTF_8),
                    ("\uFEFF" + TEXT.replace("\n", "\r\n").replace("info", "INFO")).getBytes(StandardCharsets.UTF_8),
                    TEXT.replace("\n", "\r").replace("file=\"", "file=\".\\").getBytes(StandardCharsets.UTF_16),
                    TEXT.getBytes(Charset.forName("GBK")),
                    XML.getBytes(StandardCharsets.UTF_8),
                    binary())) {
                Label label = show("A😀", load(file));
                Screenshot picture = game.screenshot();

                assertThat(label.getFontSize()).isEqualTo(16);
                assertThat(label.getContentSize()).isEqualTo(new Size(21, 20));
                assertBlock(picture, Color.RED, 1, 3, 8, 8);
                assertBlock(picture, Color.BLUE, 11, 12, 8, 6);
            }
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void aMissingCharacterIsTheFontsOwnPlaceholderOrComesFromTheDefaultFont() throws IOException {
        assertThat(load(TEXT).measure("z", 16).width()).isEqualTo(new Label("z", 16).getWidth());

        Font withPlaceholder = load(TEXT + "char id=-1 x=8 y=0 width=2 height=2 xadvance=3");
        assertThat(withPlaceholder.measure("z" + ACCENTED, 16).width()).isEqualTo(6);
        assertThat(withPlaceholder
                        .withFallback(fonts.defaultFont())
                        .measure("z", 16)
                        .width())
                .isGreaterThan(6);
    }

    @Test
    void wrapsScalesAndEndsInItsOwnFullStops() throws IOException {
        Label label = show("AAAAAA", load(TEXT + "char id=46 x=8 y=0 width=2 height=2 xadvance=3"));
        label.setMaxLineWidth(39);
        assertThat(lines(label)).containsExactly("AAA", "AAA");

        label.setMaxLines(1);
        label.setOverflow(TextOverflow.ELLIPSIS);
        assertThat(label.getWidth()).isEqualTo(39);
        assertThat(count(game.screenshot(), Color.BLUE::equals)).isEqualTo(3 * 4);
        assertThat(label.getFont().measure("A", 32)).isEqualTo(new Size(20, 40));
    }

    @Test
    void aCharacterMapIsAGrid() throws IOException {
        SpriteFrame page = game.director().textures().load(PAGE).frame();
        Files.writeString(assets.resolve("map.plist"), """
                <plist><dict><key>textureFilename</key><string>字 page.png</string>
                <key>itemWidth</key><integer>8</integer><key>itemHeight</key><integer>4</integer>
                <key>firstChar</key><integer>48</integer></dict></plist>""");

        for (Font font : List.of(
                fonts.characterMap(page, 8, 4, '0'), fonts.characterMap(page, 8, 4, "-x23"), fonts.load("map.plist"))) {
            assertThat(show("3 2", font).getContentSize()).isEqualTo(new Size(24, 4));
            Screenshot picture = game.screenshot();
            assertBlock(picture, Color.BLUE, 0, 16, 8, 4);
            assertBlock(picture, Color.RED, 16, 16, 8, 4);
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fonts.characterMap(page, 8, 4, "01234"))
                .withMessageContaining("4 cells");
        assertThatIllegalArgumentException().isThrownBy(() -> fonts.characterMap(page, 80, 4, '0'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x=8 y=0       | x=eight y=0    | line 6   | "eight"
            xadvance=10   | xadvanc=10     | line 5   | no xadvance
            9 page=0      | 9 page=3       | line 6   | page 3
            width=8       | width=-8       | line 5   | negative
            packed=0      | packed=1       | line 2   | channel
            common        | uncommon       | BMFont   | "common"
            x=8 y=0       | x=80 y=0       | 128512   | outside
            字 page.png   | gone.png       | gone.png | font0
            """)
    void aBrokenFileIsNamedWithThePlaceAndCause(String good, String bad, String place, String cause) {
        assertThatThrownBy(() -> load(TEXT.replace(good, bad)))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("font0.FNT", place, cause);
    }

    @Test
    void anyDamageIsReadOrRefused() {
        Random random = new Random(1);
        for (byte[] whole :
                List.of(binary(), TEXT.getBytes(StandardCharsets.UTF_8), XML.getBytes(StandardCharsets.UTF_8))) {
            for (int round = 0; round < 1500; round++) {
                byte[] file = Arrays.copyOf(whole, round % 2 == 0 ? whole.length : 1 + random.nextInt(whole.length));
                file[random.nextInt(file.length)] = (byte) random.nextInt();
                Throwable failure = catchThrowable(() -> BmFontReader.read(AssetFile.of("a.fnt", file)));

                assertThat(failure)
                        .satisfiesAnyOf(
                                it -> assertThat(it).isNull(),
                                it -> assertThat(it).isInstanceOf(AssetException.class));
            }
        }
    }

    @Test
    void everyFontOfTheCorpusMatchesItsFactsAndDraws() {
        game.useAssets(Corpus.folder());
        launch();
        List<DataValue> all = Corpus.expected("fonts").children();
        assertThat(all).isNotEmpty();
        for (DataValue facts : all) {
            BmFont font = BmFontReader.read(Corpus.file(facts.key()));
            Map<String, Integer> counts = Map.of(
                    "glyphs", font.chars().size(),
                    "distinctGlyphs",
                            (int) font.chars().stream()
                                    .map(BmFont.Char::id)
                                    .distinct()
                                    .count(),
                    "kernings", font.kernings().size(),
                    "distinctKernings",
                            (int) font.kernings().stream()
                                    .map(pair -> List.of(pair.first(), pair.second()))
                                    .distinct()
                                    .count(),
                    "lineHeight", font.lineHeight(),
                    "base", font.base());
            counts.forEach((name, count) -> assertThat(count)
                    .as("%s of %s", name, facts.key())
                    .isEqualTo(facts.get(name).asInt()));
            assertThat(font.encoding()).isEqualTo(facts.get("encoding").asString());
            assertThat(font.pages())
                    .isEqualTo(facts.get("pages").children().stream()
                            .map(DataValue::asString)
                            .toList());
            assertSamples(facts, font, fonts.load(facts.key()));
        }
    }

    private void assertSamples(DataValue facts, BmFont parsed, Font font) {
        int[] glyph = List.of("id", "x", "y", "width", "height", "xoffset", "yoffset", "xadvance", "page").stream()
                .mapToInt(name -> facts.get("sampleGlyph").get(name).asInt())
                .toArray();
        assertThat(parsed.chars())
                .contains(new BmFont.Char(
                        glyph[0], glyph[1], glyph[2], glyph[3], glyph[4], glyph[5], glyph[6], glyph[7], glyph[8]));
        Label label = show(Character.toString(glyph[0]), font);
        assertThat(label.getWidth()).isCloseTo(glyph[7], within(0.01f));
        assertThat(label.getHeight()).isCloseTo(parsed.lineHeight(), within(0.01f));
        label.setScale(20 / label.getHeight());
        // Some are black.
        label.addChild(new ColorRect(1000, 1000, Color.GREEN), -1);
        assertThat(count(game.screenshot(), color -> !color.equals(Color.GREEN)))
                .as(facts.key())
                .isPositive();

        if (!parsed.kernings().isEmpty()) {
            int[] pair = facts.get("sampleKerning").children().stream()
                    .mapToInt(DataValue::asInt)
                    .toArray();
            assertThat(parsed.kernings()).contains(new BmFont.Kerning(pair[0], pair[1], pair[2]));
            float apart = new Label(Character.toString(pair[0]), font).getWidth()
                    + new Label(Character.toString(pair[1]), font).getWidth();
            assertThat(new Label(new String(pair, 0, 2), font).getWidth() - apart)
                    .as(facts.key())
                    .isCloseTo(pair[2], within(0.01f));
        }
    }

    private static void assertBlock(Screenshot picture, Color color, int left, int top, int width, int height) {
        assertThat(count(picture, color::equals)).isEqualTo((long) width * height);
        assertThat(List.of(picture.pixel(left, top), picture.pixel(left + width - 1, top + height - 1)))
                .containsOnly(color);
    }

    private Label show(String text, Font font) {
        Scene scene = game.scene(Scene.class);
        scene.removeAllChildren();
        Label label = scene.addChild(new Label(text, font));
        label.setAnchorPoint(0, 0);
        return label;
    }

    private Font load(String text) throws IOException {
        return load(text.getBytes(StandardCharsets.UTF_8));
    }

    private Font load(byte[] file) throws IOException {
        String name = "font" + fileCount++ + ".FNT";
        Files.write(assets.resolve(name), file);
        return fonts.load(name);
    }

    private static byte[] binary() {
        byte[] page = (PAGE + "\0").getBytes(StandardCharsets.UTF_8);
        ByteBuffer file =
                ByteBuffer.allocate(200).order(ByteOrder.LITTLE_ENDIAN).put(new byte[] {'B', 'M', 'F', 3});
        shorts(file.put((byte) 1).putInt(16), 16, 0, 0, 0, 0, 0, 0, 0);
        shorts(file.put((byte) 2).putInt(15), 20, 15, 16, 8, 1, 0, 0).put((byte) 0);
        file.put((byte) 3).putInt(page.length).put(page);
        shorts(file.put((byte) 4).putInt(40).putInt('A'), 0, 0, 8, 8, 1, 3, 10, 0x0F00);
        shorts(file.putInt(0x1F600), 8, 0, 8, 6, -1, 12, 9, 0x0F00);
        shorts(file.put((byte) 5).putInt(10).putInt('A').putInt(0x1F600), 2);
        return Arrays.copyOf(file.array(), file.position());
    }

    private static ByteBuffer shorts(ByteBuffer file, int... values) {
        for (int value : values) {
            file.putShort((short) value);
        }
        return file;
    }
}
