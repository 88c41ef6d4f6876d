package dev.copra.checks.text;

import static dev.copra.checks.text.Specimens.*;
import static org.assertj.core.api.Assertions.*;

import dev.copra.app.Application;
import dev.copra.assets.AssetScope;
import dev.copra.math.Color;
import dev.copra.nodes.Label;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import dev.copra.text.Font;
import dev.copra.text.Fonts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@CopraTest
class FontChainTest {
    private TestGame game;
    private Fonts fonts;

    @BeforeEach
    void start(TestGame game) {
        this.game = game.useAssets(FIXTURES);
        launch();
    }

    private void launch() {
        game.start(Application.of("Fonts", 200, 100, Scene::new));
        fonts = game.director().fonts();
    }

    @Test
    void eachCharacterComesFromTheFirstFontThatHasIt() {
        Font chain = fonts.load("block.ttf").withFallback(fonts.load("shaping.otf"));

        assertThat(ems(chain, "A")).isEqualTo(0.75f);
        assertThat(ems(chain, "中")).isEqualTo(1);
        assertThat(ems(chain, "AV")).as("not kerned across fonts").isCloseTo(0.75f + 0.6f, within(0.001f));
        assertThat(ems(chain, "z")).isEqualTo(ems(fonts.defaultFont(), "z"));
        assertThat(chain.lineHeight(10)).isEqualTo(fonts.load("block.ttf").lineHeight(10));
        assertThat(List.of(chain.has('中'), chain.has('z'))).containsExactly(true, false);
    }

    @Test
    void theSystemsFontsFillInWithNoSetUpAndBrokenOnesArePassedOver(@TempDir Path system) throws IOException {
        float placeholder = ems(fonts.defaultFont(), "中");
        Files.writeString(system.resolve("a-broken.ttf"), "not a font");
        Files.createFile(system.resolve("a-empty.otf"));
        Files.copy(
                FIXTURES.resolve("shaping.otf"),
                Files.createDirectory(system.resolve("中 文")).resolve("S.OTF"));
        game.useSystemFonts(system, system.resolve("absent"));
        launch();

        assertThat(ems(fonts.defaultFont(), "中")).isEqualTo(1).isNotEqualTo(placeholder);
        assertThat(ems(fonts.load("block.ttf").bold(), "中")).isEqualTo(1);
        assertThat(ems(fonts.system("Absent", "copra SHAPING"), "AV")).isCloseTo(1, within(0.001f));
        assertThat(fonts.system("Absent")).isSameAs(fonts.defaultFont());
    }

    @Test
    void emojiKeepTheirColoursAndTextFormsDoNot() {
        game.useSystemFonts(FIXTURES.resolve("emoji.ttf"));
        launch();

        Screenshot emoji = draw("😀", fonts.defaultFont());
        assertThat(count(emoji, Color.RED::equals)).isCloseTo(20 * 32, within(70L));
        assertThat(count(emoji, Color.BLUE::equals)).isCloseTo(20 * 32, within(70L));
        assertThat(count(draw("😀\uFE0E", fonts.defaultFont()), color -> color.red() + color.blue() > 0))
                .isZero();
        assertThat(ems(fonts.defaultFont(), ASTRONAUT)).isCloseTo(1.2f, within(0.001f));
    }

    @Test
    void emojiThatArePicturesAreScaledAndSequencesAreOne() {
        game.useSystemFonts(installed("noto/NotoColorEmoji.ttf"));
        launch();

        for (String emoji : List.of(FAMILY, FLAG, "👍🏽", "1\uFE0F\u20E3", "❤\uFE0F")) {
            assertThat(ems(fonts.defaultFont(), emoji)).as(emoji).isEqualTo(ems(fonts.defaultFont(), "😀"));
        }
        long yellow = count(draw("😀", fonts.defaultFont()), color -> color.red() > 200 && color.blue() < 100);
        assertThat(yellow).isBetween(700L, 1600L);
    }

    @Test
    void boldAndItalicAreTrueFormsWhereKnownAndMadeOtherwise() {
        Font block = fonts.load("block.ttf");
        Font other = fonts.load("shaping.otf");
        long plain = count(draw("A", block), color -> color.green() > 128);

        assertThat(fonts.defaultFont().bold())
                .isSameAs(fonts.defaultBold())
                .isSameAs(fonts.defaultBold().bold());
        assertThat(count(draw("A", block.bold()), color -> color.green() > 128)).isGreaterThan(plain + 20);
        assertThat(ems(block.withBold(other).bold(), "A")).isEqualTo(0.6f);
        assertThat(ems(block.withItalic(block.withBold(other)).italic().bold(), "A"))
                .isEqualTo(0.6f);
        Screenshot slanted = draw("A", block.italic());
        assertThat(firstInk(slanted, 40) - firstInk(slanted, 59)).isEqualTo(4);
    }

    @Test
    void aReleasedFontIsNamedRatherThanDrawnFromFreedMemory() {
        AssetScope scope = game.director().assets().newScope("level");
        Font font = scope.load("shaping.otf", Font.TYPE);
        scope.close();
        game.step();

        assertThatIllegalStateException().isThrownBy(() -> new Label("A", font)).withMessageContaining("shaping.otf");
        assertThat(ems(fonts.load("shaping.otf"), "A")).isEqualTo(0.6f);
    }

    private static float ems(Font font, String text) {
        return font.measure(text, 1).width();
    }

    private static int firstInk(Screenshot picture, int row) {
        int column = 0;
        while (picture.pixel(column, row).green() < 128) {
            column++;
        }
        return column;
    }

    private Screenshot draw(String text, Font font) {
        Scene scene = game.scene(Scene.class);
        scene.removeAllChildren();
        Label label = scene.addChild(new Label(text, font, 40));
        label.setPosition(100, 50);
        label.setTextColor(Color.GREEN);
        return game.screenshot();
    }
}
