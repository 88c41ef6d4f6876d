package dev.copra.checks.render;

import static dev.copra.checks.render.Rig.assertEveryPixel;
import static dev.copra.checks.render.Rig.in;
import static dev.copra.checks.render.Rig.rect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.assets.AssetException;
import dev.copra.effects.Blur;
import dev.copra.effects.ColorMatrix;
import dev.copra.effects.Recolor;
import dev.copra.effects.Ripple;
import dev.copra.effects.Waves;
import dev.copra.graphics.Shader;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.Camera;
import dev.copra.scene.Clip;
import dev.copra.scene.Effect;
import dev.copra.scene.Mask;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Shading;
import dev.copra.scene.Sprite;
import dev.copra.scene.YSort;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class ShaderTest {
    private static final Shader SAME = new Shader("same", "vec4 shade(vec2 uv) { return picture(uv); }");
    private static final Shader SWAP = new Shader("swap", "vec4 shade(vec2 uv) { return picture(uv).bgra; }");

    /** Between bars the layer has another size than the screen, so the rasteriser may round a slanted edge otherwise. */
    @ParameterizedTest
    @CsvSource({"200, 7", "300, 0"})
    void shadersThatChangeNothingChangeNoPixel(int screenHeight, float degrees, TestGame game) {
        Scene scene = Rig.start(game);
        game.resize(400, screenHeight);
        Node medley = Rig.medley(scene);
        medley.setPosition(3.3f, 1.7f);
        medley.setRotation(degrees);
        Screenshot plain = game.screenshot();

        medley.addComponent(new Shading(SAME));
        game.screenshot().assertSameAs(plain);
        medley.addComponent(new Effect(SAME, 3));
        scene.addComponent(new Effect(SAME));
        game.screenshot().assertSameAs(plain);
        game.loseContext();
        game.screenshot().assertSameAs(plain);
    }

    @Test
    void shadingReachesEachTextureBelowItAndIsThenTinted(TestGame game) {
        Scene scene = Rig.start(game);
        Node shaded = scene.addChild(new Node());
        shaded.addComponent(new Shading(SWAP));
        solid(game, shaded, 0, 0xFFFF0000);
        solid(game, shaded, 50, 0xFFFFFF00).setColor(Color.BLUE);
        solid(game, scene, 100, 0xFFFF0000);

        assertEveryPixel(game.screenshot(), (x, y) -> x < 100 ? Color.BLUE : x < 150 ? Color.RED : Color.BLACK);
    }

    @Test
    void anEffectsCoordinatesRunFromTheNodesTopLeftAndTurnWithIt(TestGame game) {
        Node node = rect(Rig.start(game), 100, 90, 80, 40, Color.WHITE);
        node.setRotation(90);
        node.addComponent(new Effect(new Shader("quarters", """
                vec4 shade(vec2 uv) {
                    return vec4(step(vec2(40.0, 20.0), uv * nodeSize()), 1.0, 1.0) * picture(uv).a;
                }
                """)));

        assertEveryPixel(
                game.screenshot(),
                (x, y) ->
                        in(x, y, 100, 10, 40, 80) ? new Color(y < 50 ? 255 : 0, x < 120 ? 255 : 0, 255) : Color.BLACK);
    }

    @Test
    void everyKindOfUniformArrives(TestGame game) {
        Shading shading =
                rect(Rig.start(game), 0, 0, 200, 100, Color.WHITE).addComponent(new Shading(new Shader("all", """
                // uniform float commentedOut; 注释
                uniform highp float a, b[2];
                uniform int count; /* uniform mat4 alsoOut; */
                uniform bool on;
                uniform vec2 pair;
                uniform vec3 triple;
                uniform vec4 color;
                uniform sampler2D extra;
                vec4 shade(vec2 uv) {
                    float red = a + b[1] + float(count) + pair.y + triple.z + (on ? 32.0 : 0.0);
                    return vec4(red / 255.0, color.g, texture(extra, uv).b, 1.0);
                }
                """)));
        assertThat(game.screenshot().pixel(5, 5)).isEqualTo(Color.BLUE);

        shading.set("a", 1);
        shading.set("b[1]", 2);
        shading.set("count", 4);
        shading.set("pair", 0, 8);
        shading.set("triple", 0, 0, 16);
        shading.set("on", 1);
        shading.set("color", new Color(0, 200, 0, 51));
        shading.set("extra", game.director().textures().create("blue", 1, 1, new int[] {0xFF000077}));

        assertThat(game.screenshot().pixel(5, 5)).isEqualTo(new Color(63, 40, 0x77));
        assertThatThrownBy(() -> shading.set("pair", 1)).hasMessageContainingAll("\"pair\"", "one number", "vec2 pair");
        assertThatThrownBy(() -> shading.set("commentedOut", 1)).hasMessageContaining("no uniform \"commentedOut\"");
    }

    @Test
    void aShadersClockStopsWithItsNode(TestGame game) {
        Node node = rect(Rig.start(game), 0, 0, 200, 100, Color.WHITE);
        node.addComponent(new Shading(new Shader("clock", "vec4 shade(vec2 uv) { return vec4(seconds(), 0, 0, 1); }")));
        game.advance(0.4);
        node.pause();
        game.advance(0.4);

        assertThat(game.screenshot().pixel(5, 5)).isEqualTo(new Color(102, 0, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void anErrorGivesTheGamesOwnLineAndTheGameGoesOn(String newline, TestGame game, @TempDir Path assets)
            throws IOException {
        Files.writeString(
                assets.resolve("glow.glsl"),
                "\uFEFF// Glow\n\nvec4 shade(vec2 uv) {\n    return pictur(uv);\n}\n".replace("\n", newline));
        game.useAssets(assets);
        rect(Rig.start(game), 0, 0, 10, 10, Color.RED);
        Screenshot before = game.screenshot();

        assertThatThrownBy(() -> new Effect("glow.glsl"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("\"glow.glsl\"", "line 4", "pictur", "return pictur(uv);");
        game.screenshot().assertSameAs(before);
    }

    @Test
    void whatOnlyADesktopWouldAcceptAndOtherHabitsAreExplained(TestGame game) {
        Rig.start(game);
        game.screenshot();

        assertFault("vec4 shade(vec2 uv) {\nfloat x = 1;\nreturn vec4(x); }", "line 2");
        assertFault("vec4 shade(vec2 uv) {\nreturn vec4(1.0);\n", "line 2: a brace or a semicolon is missing");
        assertFault("#version 300 es\n", "line 1: the engine adds the #version");
        assertFault("\nvoid main() {}", "line 2: the engine has its own main");
        assertFault("uniform mat4 m;", "cannot be of type \"mat4\"");
        assertFault("uniform float x = 1.0;", "no initial value");
        assertFault("uniform float x[2000000000];", "at most 200");
        assertFault("uniform sampler2D a, b, c, d;", "at most 3 textures");
        assertFault("/* open", "never closed");
        assertFault("", "has no function");
    }

    @Test
    void blurSpreadsEvenlyKeepsTheLightAndStopsAtItsRadius(TestGame game) {
        rect(Rig.start(game), 90, 40, 20, 20, Color.WHITE).addComponent(new Blur(12));

        Screenshot shot = game.screenshot();

        int light = IntStream.range(0, 200 * 100)
                .map(i -> shot.pixel(i % 200, i / 200).red())
                .sum();
        assertThat(light / 255f).isCloseTo(400, within(4f));
        assertThat(Rig.at(shot, 86, 50).red())
                .isBetween(30, 70)
                .isCloseTo(Rig.at(shot, 100, 63).red(), within(2));
        assertEveryPixel(shot, (x, y) -> in(x, y, 78, 28, 44, 44) ? null : Color.BLACK);
    }

    @Test
    void colourMatricesGiveTheColoursTheyPromise(TestGame game) {
        Recolor recolor =
                rect(Rig.start(game), 0, 0, 9, 100, Color.RED).addComponent(new Recolor(ColorMatrix.grayscale()));
        assertThat(game.screenshot().pixel(5, 5)).isEqualTo(new Color(54, 54, 54));
        recolor.setMatrix(ColorMatrix.hue(120));
        assertThat(game.screenshot().pixel(5, 5)).isEqualTo(Color.GREEN);
        recolor.setMatrix(ColorMatrix.invert().then(ColorMatrix.contrast(0.6f)));
        assertThat(game.screenshot().pixel(5, 5)).isEqualTo(new Color(51, 204, 204));
        recolor.setAmount(0);
        assertThat(game.screenshot().pixel(5, 5)).isEqualTo(Color.RED);
    }

    @Test
    void aGroupFadesAsOnePicture(TestGame game) {
        Node group = Rig.start(game).addChild(new Node());
        rect(group, 0, 0, 100, 100, Color.RED);
        rect(group, 50, 0, 100, 100, Color.BLUE);
        group.addComponent(new Recolor(ColorMatrix.opacity(0.4f)));

        assertEveryPixel(
                game.screenshot(),
                (x, y) -> x < 50 ? new Color(102, 0, 0) : x < 150 ? new Color(0, 0, 102) : Color.BLACK);
    }

    @Test
    void wavesAndRipplesShiftNoFurtherThanTheyAreTold(TestGame game) {
        Scene scene = Rig.start(game);
        rect(scene, 0, 0, 100, 100, Color.WHITE);
        Waves waves = scene.addComponent(new Waves(0, 100, 1));
        waves.setAmplitude(10, 0);
        Screenshot wavy = game.screenshot();
        assertEveryPixel(wavy, (x, y) -> x < 89 ? Color.WHITE : x > 111 ? Color.BLACK : null);
        assertThat(List.of(Rig.at(wavy, 108, 25), Rig.at(wavy, 92, 75))).containsExactly(Color.WHITE, Color.BLACK);

        waves.removeFromOwner();
        scene.addComponent(new Ripple(30, 8, 20, 1)).setCenter(90, 30);
        Screenshot rippled = game.screenshot();
        assertEveryPixel(
                rippled, (x, y) -> Math.hypot(x - 90, y - 30) < 30 ? null : x < 100 ? Color.WHITE : Color.BLACK);
        assertThat(Rig.at(rippled, 103, 30)).isEqualTo(Color.WHITE);
    }

    @Test
    void framesWithEveryKindOfSectionAllocateAndUploadNothing(TestGame game) {
        Node medley = Rig.medley(Rig.start(game));
        medley.addComponent(new Clip(new Rect(0, 0, 150, 80)));
        medley.addComponent(new Mask(new ColorRect(90, 90, Color.WHITE)));
        medley.addComponent(new Shading(SWAP));
        medley.addComponent(new Blur(3));
        medley.addComponent(new YSort());
        Camera camera = medley.addComponent(new Camera());
        camera.follow(medley.getChild(0));
        camera.shake(5, 100);
        game.step(5);

        assertThat(game.steadyAllocation(50)).isZero();
        assertThat(game.stats().uploadedBytes()).isZero();
    }

    @Test
    void aShaderMayLowerItsOwnPrecision(TestGame game) {
        Node medley = Rig.medley(Rig.start(game));
        game.screenshot();
        String lowered = "precision mediump float;\nprecision mediump int;\n" + SWAP.source();

        medley.addComponent(new Effect(new Shader("lowered", lowered)));

        assertThat(Rig.at(game.screenshot(), 15, 15)).isEqualTo(Color.BLUE);
    }

    private static void assertFault(String source, String words) {
        assertThatThrownBy(() -> new Effect(new Shader("mine", source)))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("\"mine\"", words);
    }

    private static Sprite solid(TestGame game, Node parent, float x, int argb) {
        Sprite sprite = parent.addChild(new Sprite(game.director().textures().create("solid", 1, 1, new int[] {argb})));
        sprite.setContentSize(50, 100);
        sprite.setPosition(x + 25, 50);
        return sprite;
    }
}
