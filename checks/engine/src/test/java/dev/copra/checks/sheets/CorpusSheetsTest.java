package dev.copra.checks.sheets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.app.Application;
import dev.copra.assets.AssetException;
import dev.copra.assets.DataValue;
import dev.copra.checks.corpus.Corpus;
import dev.copra.graphics.Animation;
import dev.copra.graphics.SpriteFrame;
import dev.copra.graphics.SpriteFrame.Rotation;
import dev.copra.graphics.Texture;
import dev.copra.math.Color;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.sheets.SpriteSheet;
import dev.copra.sheets.internal.FrameData;
import dev.copra.sheets.internal.SheetData;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class CorpusSheetsTest {
    private static final int VIEW = 320;

    private TestGame game;

    @BeforeEach
    void start(TestGame game) {
        this.game = game;
        game.useAssets(Corpus.folder()).start(Application.of("Corpus", VIEW, VIEW, Scene::new));
        game.director().setClearColor(new Color(200, 0, 200));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sheets", "jsonSheets", "atlases"})
    void everySheetMatchesItsFactsAndPixels(String section) {
        for (DataValue facts : Corpus.expected(section).children()) {
            String path = facts.key();
            SheetData data = SheetData.read(game.director().assets().open(path));
            assertThat(data.frames).as(path).hasSize(facts.get("frameCount").asInt());
            assertThat(data.pages).extracting(page -> page.picture).isEqualTo(strings(facts.get("files")));
            if (facts.has("rotatedCount")) {
                assertThat(data.format)
                        .isEqualTo("plist, format " + facts.get("format").asInt());
                assertThat(data.frames)
                        .filteredOn(frame -> frame.rotation != Rotation.NONE)
                        .hasSize(facts.get("rotatedCount").asInt());
            }
            for (DataValue sample : facts.get("samples").children()) {
                checkFacts(data, sample, path + " " + sample.key());
            }
            if (strings(facts.get("features")).contains("pkm")) {
                assertThatThrownBy(() -> SpriteSheet.load(path))
                        .isInstanceOf(AssetException.class)
                        .hasMessageContaining("ETC");
            } else {
                checkLoaded(SpriteSheet.load(path), facts);
            }
        }
    }

    @Test
    void everyAnimationMatches() {
        for (DataValue facts : Corpus.expected("animations").children()) {
            String folder = facts.key().substring(0, facts.key().lastIndexOf('/') + 1);
            SheetData data = SheetData.read(game.director().assets().open(facts.key()));
            assertThat(data.format).endsWith("format " + facts.get("format").asInt());
            assertThat(data.includes).isEqualTo(strings(facts.get("spritesheets")));
            SpriteSheet sheet = data.includes.isEmpty()
                    ? SpriteSheet.load(
                            facts.key(),
                            folder + "grossini.plist",
                            folder + "grossini_gray.plist",
                            folder + "grossini_blue.plist")
                    : SpriteSheet.load(facts.key());
            assertThat(sheet.animationNames())
                    .hasSameSizeAs(facts.get("animations").children());
            for (DataValue expected : facts.get("animations").children()) {
                Animation animation = sheet.animation(expected.key());
                double delay = expected.get("delay").asDouble();
                assertThat(animation.frames()).hasSize(expected.get("frames").asInt());
                assertThat(animation.loops()).isEqualTo(expected.getInt("loops", 1));
                assertThat(List.of(animation.indexAt(delay - 0.01), animation.indexAt(delay)))
                        .containsExactly(0, 1);
            }
        }
    }

    @Test
    void everyUserDefaultFileImports() {
        for (DataValue facts : Corpus.expected("userDefault").children()) {
            game.director().saves().importUserDefault(game.director().assets().bytes(facts.key()));
            for (DataValue value : facts.children()) {
                assertThat(game.director().saves().getString(value.key(), "")).isEqualTo(value.asString());
                assertThat(game.director().saves().getDouble(value.key(), 0)).isEqualTo(value.asDouble());
            }
        }
    }

    /** The same art was packed in several ways, so this needs no belief about which way a packer turns. */
    @Test
    void turnedAndTrimmedFramesLookLikeTheirPlainTwins() {
        SpriteSheet plain = SpriteSheet.load("atlases/flame/legacy/singlePage/SinglePageAtlasMap.atlas");
        for (DataValue facts : Corpus.expected("atlases").children()) {
            for (String name : List.of("robot_fall", "robot_walk#7")) {
                shot(SpriteSheet.load(facts.key()).frame(name)).assertSameAs(shot(plain.frame(name)));
            }
        }
        shot(SpriteSheet.load("json-sheets/pixijs/pixi-projection/dudes.json").frame("flowerTop.png"))
                .assertSameAs(shot(SpriteSheet.load("json-sheets/pixijs/polygon/dudes.json")
                        .frame("flowerTop.png")));
        SpriteSheet blocks = SpriteSheet.load("sheets/cocos2d-js/Images/blocks9ss.plist");
        assertThat(blocks.frame("blocks9r.png").rotation()).isEqualTo(Rotation.CLOCKWISE);
        // Their corners differ in colour.
        shot(blocks.frame("blocks9r.png").part(32, 0, 32, 96))
                .assertSameAs(shot(blocks.frame("blocks9.png").part(32, 0, 32, 96)));
    }

    private static void checkFacts(SheetData data, DataValue sample, String what) {
        FrameData frame = data.frames.stream()
                .filter(each -> each.name.equals(sample.key()))
                .findFirst()
                .orElseThrow();
        assertThat(new int[] {frame.x, frame.y, frame.width, frame.height})
                .as(what)
                .isEqualTo(ints(sample.get("rect")));
        assertThat(new int[] {frame.sourceWidth, frame.sourceHeight})
                .as(what)
                .isEqualTo(ints(sample.get("sourceSize")));
        assertThat(frame.rotation != Rotation.NONE)
                .isEqualTo(sample.get("rotated").asBoolean());
        assertThat(new float[] {frame.trimLeft, frame.trimTop})
                .as(what)
                .containsExactly(margins(sample), within(1e-3f));
        assertThat(frame.aliases).isEqualTo(sample.has("aliases") ? strings(sample.get("aliases")) : List.of());
        assertThat(frame.seconds * 1000).isCloseTo(sample.getFloat("durationMs", 0), within(1e-3f));
        assertThat(data.pages.indexOf(frame.page)).isEqualTo(sample.getInt("page", 0));
        assertThat(frame.triangles == null ? 0 : frame.triangles.length / 6)
                .isEqualTo(sample.getInt("polygonTriangles", sample.getInt("polygonVertices", 2) - 2));
    }

    private void checkLoaded(SpriteSheet sheet, DataValue facts) {
        String folder = facts.key().substring(0, facts.key().lastIndexOf('/') + 1);
        List<Texture> pages = strings(facts.get("files")).stream()
                .map(file -> game.director().textures().load(folder + file))
                .toList();
        assertThat(new int[] {pages.get(0).width(), pages.get(0).height()}).isEqualTo(ints(facts.get("textureSize")));
        for (DataValue sample : facts.get("samples").children()) {
            SpriteFrame frame = sheet.frame(sample.key());
            Screenshot expected = fromTheFacts(pages.get(sample.getInt("page", 0)), sample);
            shot(frame).assertSameAs(expected);
        }
        for (DataValue tag : facts.has("tags") ? facts.get("tags").children() : List.<DataValue>of()) {
            List<String> parts = strings(tag);
            List<SpriteFrame> range = sheet.animation()
                    .frames()
                    .subList(Integer.parseInt(parts.get(1)), Integer.parseInt(parts.get(2)) + 1);
            List<SpriteFrame> shown = sheet.animation(parts.get(0)).frames();
            assertThat(shown)
                    .hasSameElementsAs(range)
                    .hasSize(parts.get(3).equals("pingpong") ? 2 * range.size() - 2 : range.size());
            assertThat(shown.get(0)).isSameAs(range.get(parts.get(3).equals("reverse") ? range.size() - 1 : 0));
        }
    }

    /** Shows a sample from the facts alone: a plain rectangle of the page, on a sprite that is turned back and moved. */
    private Screenshot fromTheFacts(Texture page, DataValue sample) {
        int[] rect = ints(sample.get("rect"));
        boolean turned = sample.get("rotated").asBoolean();
        var sprite = new Sprite(new SpriteFrame(page, rect[0], rect[1], rect[turned ? 3 : 2], rect[turned ? 2 : 3]));
        sprite.setRotation(!turned ? 0 : sample.has("trimBottomLeft") ? 90 : -90);
        float[] margins = margins(sample);
        return shot(sprite, margins[0] + rect[2] / 2f, VIEW - margins[1] - rect[3] / 2f);
    }

    private Screenshot shot(SpriteFrame frame) {
        return shot(new Sprite(frame), frame.sourceWidth() / 2f, VIEW - frame.sourceHeight() / 2f);
    }

    /** Draws a quarter of a pixel off, so that a trim of half a pixel puts no texel's edge on a pixel's centre. */
    private Screenshot shot(Sprite sprite, float x, float y) {
        sprite.getFrame().texture().setSmooth(false);
        sprite.setPosition(x + 0.25f, y - 0.25f);
        game.scene(Scene.class).addChild(sprite);
        Screenshot shot = game.screenshot();
        sprite.removeFromParent();
        return shot;
    }

    /** Returns what was trimmed from the left and from the top. */
    private static float[] margins(DataValue sample) {
        int spareX = ints(sample.get("sourceSize"))[0] - ints(sample.get("rect"))[2];
        int spareY = ints(sample.get("sourceSize"))[1] - ints(sample.get("rect"))[3];
        if (sample.has("offset")) {
            List<DataValue> offset = sample.get("offset").children();
            return new float[] {
                spareX / 2f + offset.get(0).asFloat(),
                spareY / 2f - offset.get(1).asFloat()
            };
        }
        boolean fromTop = sample.has("trimTopLeft");
        int[] trim = ints(sample.get(fromTop ? "trimTopLeft" : "trimBottomLeft"));
        return new float[] {trim[0], fromTop ? trim[1] : spareY - trim[1]};
    }

    private static int[] ints(DataValue array) {
        return array.children().stream().mapToInt(DataValue::asInt).toArray();
    }

    private static List<String> strings(DataValue array) {
        return array.children().stream().map(DataValue::asString).toList();
    }
}
