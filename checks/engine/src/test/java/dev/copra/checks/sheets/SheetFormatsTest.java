package dev.copra.checks.sheets;

import static dev.copra.checks.sheets.Workbench.json;
import static dev.copra.checks.sheets.Workbench.plist;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.copra.assets.AssetException;
import dev.copra.graphics.Insets;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.Texture;
import dev.copra.graphics.TextureWrap;
import dev.copra.math.Vec2;
import dev.copra.scene.Sprite;
import dev.copra.sheets.SpriteSheet;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class SheetFormatsTest {
    private static final List<String> HERO = List.of("......", ".abc..", ".def..", "......", "......");

    /** The page holds the hero's pixels upright, turned clockwise, and turned the other way. */
    private static final String[] PAGE = {"abcdacf", "defebbe", "zzzfcad"};

    private static final Map<String, String> SHEETS = new TreeMap<>(Map.of(
            "0.plist", plist("""
                    [frames]<dict>[hero]<dict>[x]'0'[y]'0'[width]'3'[height]'2'[offsetX]<real>-0.5</real>
                    [offsetY]<real>0.5</real>[originalWidth]'-6'[originalHeight]'5'</dict></dict>
                    [metadata]<dict>[textureFileName]'art\\页 1.PNG'</dict>"""),
            "1.plist", plist("""
                    [frames]<dict>[hero]<dict>[frame]'{{0, 0}, {3, 2}}'[offset]'{-0.5, 0.5}'[sourceSize]'{6, 5}'</dict></dict>
                    [metadata]<dict>[format]'1'[textureFileName]'art/页 1.PNG'</dict>"""),
            "2.plist", plist("""
                    [frames]<dict>[hero]<dict>[frame]'{{3,0},{3,2}}'[offset]'{-0.5,0.5}'[rotated]<true/>
                    [sourceSize]'{6,5}'</dict></dict>
                    [metadata]<dict>[format]'2'[realTextureFileName]'art/页 1.PNG'[textureFileName]'gone.png'</dict>"""),
            "3.PLIST", plist("""
                    [frames]<dict>[a.png]<dict>[aliases]<array>'hero'</array>[textureRect]'{{3,0},{2,3}}'[spriteSize]'{3,2}'
                    [spriteOffset]'{-0.5,0.5}'[textureRotated]<true/>[spriteSourceSize]'{6,5}'</dict></dict>
                    [metadata]<dict>[format]'3'[textureFileName]'art/页 1.PNG'</dict>"""),
            "hash.json", json("""
                    {'frames': {'hero': {'frame': (3 0 3 2), 'rotated': true, 'spriteSourceSize': (1 1 3 2),
                     'sourceSize': (6 5)}}, 'meta': {'image': 'art\\\\页 1.PNG'}}"""),
            "array.JSON", json("""
                    {'frames': [{'filename': 'hero', 'frame': (0 0 3 2), 'spriteSourceSize': (1 1 3 2),
                     'sourceSize': (6 5)}], 'meta': {'image': 'art/页 1.PNG'}}"""),
            "phaser.json", json("""
                    {'textures': [{'image': 'art/页 1.PNG', 'frames': []}, {'image': 'art/页 1.PNG', 'frames': [{'filename':
                     'hero', 'frame': (0 0 3 2), 'spriteSourceSize': (1 1 3 2), 'sourceSize': (6 5)}]}]}"""),
            "old.atlas", """

                    art/页 1.PNG
                    size: 7, 3
                    filter: Linear,Linear
                    hero
                      rotate: true
                      xy: 5, 0
                      size: 3, 2
                      orig: 6, 5
                      offset: 1, 2
                      index: -1
                    """,
            "new.ATLAS", "art\\页 1.PNG\nsize:7,3\nhero\noffsets:1,2,6,5\nbounds:3,0,3,2\nrotate:270"));

    private TestGame game;
    private Workbench bench;

    @BeforeEach
    void start(TestGame game, @TempDir Path folder) throws IOException {
        this.game = game;
        bench = new Workbench(game, folder);
        bench.picture("art/页 1.PNG", PAGE);
        bench.picture("sheet.png", PAGE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "tr", "de", "ar"})
    void everyFormatGivesThePictureBackHoweverItWasSaved(String language) throws IOException {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            for (Map.Entry<String, String> sheet : SHEETS.entrySet()) {
                String windows = sheet.getValue().replace("\n", "\r\n");
                bench.write("plain-" + sheet.getKey(), sheet.getValue());
                bench.write("marked-" + sheet.getKey(), "\uFEFF" + windows);
                bench.write("wide-" + sheet.getKey(), windows.getBytes(UTF_16));
                for (String saved : List.of("plain-", "marked-", "wide-")) {
                    SpriteFrame hero = SpriteSheet.load(saved + sheet.getKey()).frame("hero");
                    assertThat(bench.letters(hero)).as(saved + sheet.getKey()).isEqualTo(HERO);
                }
            }
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aBinaryPlistFindsThePictureNamedLikeIt() throws IOException {
        // {frames: {a: {frame: "{{1,0},{2,1}}"}}}: three dictionaries and four strings, their offsets, and the trailer.
        String objects = "\321\1\2" + "Vframes" + "\321\3\4" + "Qa" + "\321\5\6" + "Uframe" + "]{{1,0},{2,1}}";
        String zeros = "\0".repeat(7);
        String file = "bplist00" + objects + "\10\13\22\25\27\32\40" + "\0".repeat(6) + "\1\1" + zeros + "\7" + zeros
                + "\0" + zeros + "\56";
        bench.write("sheet.plist", file.getBytes(ISO_8859_1));

        assertThat(bench.letters(SpriteSheet.load("sheet.plist").frame("a"))).containsExactly("bc");
    }

    @Test
    void polygonsThatShareARectangleDoNotShowEachOther() throws IOException {
        bench.picture("nested.png", "aaabc", "aabbc", "abbbc");
        SpriteSheet cocos = bench.load("nested.plist", plist("""
                [frames]<dict>[a]<dict>[textureRect]'{{0,0},{4,3}}'[triangles]'0 1 2'[verticesUV]'0 0 3.5 0 0 3.5'</dict>
                [twin]<dict>[textureRect]'{{0,0},{4,3}}'[triangles]'0 1 2'[verticesUV]'0 0 3.5 0 0 3.5'</dict>
                [c]<dict>[textureRect]'{{4,0},{1,3}}'</dict></dict>"""));
        SpriteSheet pixi = bench.load("nested.json", json("""
                {'frames': {'b': {'frame': (0 0 3 4), 'rotated': true, 'triangles': [[0, 1, 2], [0, 2, 3]],
                 'verticesUV': [[3.5, 0], [4, 0], [4, 3], [0.5, 3]]}}}"""));

        for (int run = 0; run < 2; run++) {
            assertThat(bench.letters(cocos.frame("a"))).containsExactly("aaa.", "aa..", "a...");
            assertThat(bench.letters(cocos.frame("twin"))).containsExactly("aaa.", "aa..", "a...");
            assertThat(bench.letters(cocos.frame("c"))).containsExactly("c", "c", "c");
            assertThat(bench.letters(pixi.frame("b"))).containsExactly("bbb", ".bb", "..b", "...");
            game.loseContext();
        }
        assertThat(cocos.frame("twin").x()).isEqualTo(cocos.frame("a").x());
    }

    @Test
    void anchorsAndBordersComeFromEveryFormat() throws IOException {
        SpriteSheet cocos = bench.load(
                "sheet.plist",
                plist("[frames]<dict>[a]<dict>[textureRect]'{{0,0},{7,3}}'[anchor]'{0.25,0}'</dict></dict>"));
        SpriteSheet json = bench.load("sheet.json", json("""
                {'frames': {
                 'a': {'frame': (0 0 7 3), 'pivot': {'x': 0.25, 'y': 1}, 'scale9Borders': (2 1 2 2)},
                 'b': {'frame': (0 0 7 3), 'anchor': {'x': 0.25, 'y': 1}, 'borders': {'left': 2, 'top': 1, 'right': 3}}}}"""));
        SpriteSheet atlas = bench.load("sheet.atlas", "sheet.png\na\nbounds:0,0,7,3\nsplit:2,3,1,0\npad:1,1,1,1");

        assertThat(List.of(cocos.frame("a"), json.frame("a"), json.frame("b")))
                .extracting(frame -> new Sprite(frame).getAnchorPoint())
                .containsOnly(new Vec2(0.25f, 0));
        assertThat(List.of(json.frame("a"), json.frame("b"), atlas.frame("a")))
                .extracting(SpriteFrame::insets)
                .containsOnly(new Insets(2, 1, 3, 0));
    }

    @Test
    void packsThatListEachOtherLoadAsOne() throws IOException {
        bench.picture("more/two.png", "q");
        bench.write("more/two.json", json("""
                {'frames': {'b': {'frame': (0 0 1 1)}}, 'meta': {'image': 'two.png', 'related_multi_packs': ['../sheet.json']}}"""));
        SpriteSheet sheet = bench.load("sheet.json", json("""
                {'frames': {'a': {'frame': (0 0 1 1)}}, 'animations': {'blink': ['a', 'b']},
                 'meta': {'related_multi_packs': ['more/two.json']}}"""));

        assertThat(sheet.animation("blink").frames())
                .extracting(bench::letters)
                .containsExactly(List.of("a"), List.of("q"));
        assertThat(sheet.animation("blink", 2).duration()).isEqualTo(4);
    }

    @Test
    void anAtlasHasPagesIndicesAndSampling() throws IOException {
        var glass = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        glass.setRGB(0, 0, 0x80006400);
        var png = new ByteArrayOutputStream();
        ImageIO.write(glass, "png", png);
        bench.write("glass.png", png.toByteArray());
        SpriteSheet sheet = bench.load("sheet.atlas", """
                header: ignored
                sheet.png
                filter: MipMapLinearLinear, Linear
                repeat: x
                walk
                index: 10
                bounds: 0, 0, 1, 1
                walk fast
                index: 1
                bounds: 1, 0, 1, 1

                glass.png
                pma: true
                walk
                index: 2
                bounds: 0, 0, 1, 1
                """);

        assertThat(sheet.frameNames()).containsExactly("walk#10", "walk fast#1", "walk#2");
        assertThat(sheet.frames("walk")).containsExactly(sheet.frame("walk#2"), sheet.frame("walk#10"));
        assertThat(sheet.textures()).extracting(Texture::isSmooth).containsExactly(true, false);
        assertThat(sheet.textures()).extracting(Texture::isMipmapped).containsExactly(true, false);
        assertThat(sheet.textures())
                .extracting(Texture::getHorizontalWrap)
                .containsExactly(TextureWrap.REPEAT, TextureWrap.CLAMP);
        var pane = new Sprite(sheet.frame("walk#2"));
        pane.setScale(200);
        assertThat(bench.show(pane).pixel(9, 9).green()).isEqualTo(100);
    }

    @Test
    void aFrameTrimmedToNothingKeepsItsSize() throws IOException {
        SpriteSheet sheet =
                bench.load("sheet.json", json("{'frames': {'a': {'frame': (0 0 0 0), 'sourceSize': (2 1)}}}"));
        assertThat(bench.letters(sheet.frame("a"))).containsExactly("..");
    }

    @Test
    void aMissingNameGetsTheNearestSpelling() throws IOException {
        SpriteSheet sheet =
                bench.load("sheet.atlas", "sheet.png\nhero_idle.png\nbounds:0,0,1,1\nrun_01\nbounds:0,0,1,1");

        assertThat(SpriteSheet.load("sheet.atlas")).isSameAs(sheet);
        assertThat(sheet.findFrame("Hero_idle")).isNull();
        assertThatThrownBy(() -> sheet.frame("Hero_idle"))
                .isInstanceOf(AssetException.class)
                .hasMessage("There is no frame \"Hero_idle\" in \"sheet.atlas\". Did you mean \"hero_idle.png\"?");
        assertThatThrownBy(() -> sheet.animation("rnu", 1)).hasMessageContaining("Did you mean \"run_01\"?");
    }

    @Test
    void aBrokenSheetNamesTheFileThePlaceAndTheCause() {
        assertBroken("a.atlas", "sheet.png\n\nsheet.png\nhero\nbounds:5,0,3,2", "line 4", "\"hero\"", "only 7x3");
        assertBroken("b.atlas", "sheet.png\nhero\nbounds:5,0,x", "line 3", "whole number");
        assertBroken("c.atlas", "gone.png\nhero\nbounds:0,0,1,1", "\"gone.png\"", "missing");
        assertBroken("d.atlas", "sheet.png\nhero\nbounds:0,0,2,2\nsplit:2,2,0,0", "line 2", "overlap");
        assertBroken("e.plist", plist("[frames]<dict>[a]<dict>\n[frame]'{1,2}'</dict></dict>"), "line 3", "4 numbers");
        assertBroken("f.plist", plist("[maxParticles]'3'"), "other kind of plist");
        assertBroken("g.json", json("{'frames': {\n'a': {'frame': (-1 0 1 1)}}}"), "line 2", "negative");
        assertBroken(
                "h.json",
                json("{'frames': [{'frame': (0 0 1 1), 'triangles': [[0, 0, 5]], 'verticesUV': [[0, 0]]}]}"),
                "point 5");
    }

    @Test
    void damageOfAnyKindIsOnlyEverAnAssetException() throws IOException {
        var random = new Random(1);
        int refused = 0;
        for (Map.Entry<String, String> sheet : SHEETS.entrySet()) {
            for (int attempt = 0; attempt < 60; attempt++) {
                byte[] bytes = sheet.getValue().getBytes(UTF_8);
                bytes[random.nextInt(bytes.length)] = (byte) "9-,:\n{e. ".charAt(random.nextInt(9));
                String path = attempt + sheet.getKey();
                bench.write(path, bytes);
                Throwable failure = catchThrowable(() -> SpriteSheet.load(path));
                if (failure != null) {
                    assertThat(failure).isInstanceOf(AssetException.class);
                    refused++;
                }
            }
        }
        assertThat(refused).isGreaterThan(100);
    }

    private void assertBroken(String path, String text, String... words) {
        assertThatThrownBy(() -> bench.load(path, text))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining(path)
                .hasMessageContainingAll(words);
    }
}
