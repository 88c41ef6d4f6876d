package dev.copra.checks.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.Application;
import dev.copra.graphics.BlendMode;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Color;
import dev.copra.nodes.Label;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import dev.copra.text.Font;
import dev.copra.text.RichText;
import dev.copra.text.TextAlignment;
import dev.copra.text.TextOverflow;
import dev.copra.text.VerticalAlignment;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plain text on one line has a short way to the screen. Rich text never takes it, so it is the standard here. */
@CopraTest
class PlainLineTest {
    private static final List<String> TEXTS = List.of(
            "", " ", "7", "AVATAR To.", "Score 1207", " ends in spaces  ", "Grüße, señor Ław", "a\tb", "two\nlines");

    private final Random random = new Random(5);

    @Test
    void measuresAndLooksExactlyLikeRichTextWithNoStyles(TestGame game, @TempDir Path assets) throws IOException {
        var noise = new BufferedImage(96, 48, BufferedImage.TYPE_INT_RGB);
        noise.setRGB(0, 0, 96, 48, random.ints(96 * 48).toArray(), 0, 96);
        ImageIO.write(noise, "png", assets.resolve("cells.png").toFile());
        game.useAssets(assets).start(Application.of("Plain", 480, 320, Scene::new));
        Scene scene = game.scene(Scene.class);
        SpriteFrame cells = game.director().textures().load("cells.png").frame();
        Font regular = game.director().fonts().defaultFont();
        List<Font> fonts = List.of(
                regular, regular.bold().italic(), game.director().fonts().characterMap(cells, 6, 8, ' '));

        for (int round = 0; round < 6; round++) {
            scene.removeAllChildren();
            List<Label> labels = new ArrayList<>();
            for (int i = 0; i < 24; i++) {
                labels.add(scene.addChild(variedLabel(pick(fonts), 80 + i % 3 * 160, 20 + i / 3 * 40)));
            }
            game.screenshot();
            labels.forEach(label -> label.setText(pick(TEXTS)));
            Screenshot plain = game.screenshot();
            List<Object> measures = measuresOf(labels);

            labels.forEach(label -> label.setRichText(RichText.parse(RichText.escape(label.getText()))));

            game.screenshot().assertSameAs(plain);
            assertThat(measuresOf(labels)).isEqualTo(measures);
        }
    }

    @Test
    void aTextThatKeepsItsStartLooksAsIfPaintedAfresh(TestGame game) {
        game.start(Application.of("Plain", 480, 320, Scene::new));
        Scene scene = game.scene(Scene.class);
        List<Label> labels = new ArrayList<>();
        for (int i = 0; i < 24; i++) {
            Font font = game.director().fonts().defaultFont();
            labels.add(scene.addChild(variedLabel(font, 80 + i % 3 * 160, 20 + i / 3 * 40)));
        }
        for (int round = 0; round < 8; round++) {
            for (int edit = 0; edit < 120; edit++) {
                edit(pick(labels));
                game.step(edit % 20 == 0 ? 1 : 0);
            }
            Screenshot edited = game.screenshot();
            List<Object> measures = measuresOf(labels);

            labels.forEach(label -> label.setRichText(RichText.parse(RichText.escape(label.getText()))));

            game.screenshot().assertSameAs(edited);
            assertThat(measuresOf(labels)).isEqualTo(measures);
        }
    }

    private void edit(Label label) {
        String text = label.getText();
        switch (random.nextInt(12)) {
            case 0 -> label.setTextColor(pick(List.of(Color.WHITE, Color.GREEN)));
            case 1 -> label.setBlendMode(pick(List.of(BlendMode.NORMAL, BlendMode.ADD)));
            case 2 -> label.setFontSize(pick(List.of(13.5f, 20f)));
            case 3 -> label.setText("i ".repeat(40) + random.nextInt(10));
            default ->
                label.setText(text.substring(0, Math.max(0, text.length() - random.nextInt(4)))
                        + pick(List.of("", "1", "70", " A", "V.", "To 9")));
        }
    }

    private Label variedLabel(Font font, float x, float y) {
        Label label = new Label(pick(TEXTS), font, pick(List.of(9f, 13.5f, 20f, 36f)));
        label.setPosition(x + random.nextFloat(), y + random.nextFloat());
        label.setAnchorPoint(pick(List.of(0f, 0.5f, 1f)), 0.5f);
        label.setScale(pick(List.of(1f, 1f, 0.73f, 1.4f)));
        label.setTextColor(pick(List.of(Color.WHITE, Color.rgb(0xFFAA33).withAlpha(170))));
        label.setLetterSpacing(pick(List.of(0f, 0f, 1.3f, -6f)));
        label.setDimensions(pick(List.of(0f, 0f, 60f, 150f)), pick(List.of(0f, 12f, 38f)));
        label.setAlignment(pick(List.of(TextAlignment.values())));
        label.setVerticalAlignment(pick(List.of(VerticalAlignment.values())));
        label.setOverflow(pick(List.of(TextOverflow.values())));
        label.setOutline(pick(List.of(0f, 0f, 0f, 1.5f)), Color.rgb(0x3355FF));
        label.setShadow(1, -2, pick(List.of(Color.CLEAR, Color.CLEAR, Color.CLEAR, Color.rgb(0x22AA44))));
        return label;
    }

    private static List<Object> measuresOf(List<Label> labels) {
        List<Object> measures = new ArrayList<>();
        for (Label label : labels) {
            measures.add(label.getContentSize());
            measures.add(label.getLayout().isTruncated());
            measures.add(label.getLayout().shrinkage());
            measures.add(label.getLayout().caret(label.getText().length()));
        }
        return measures;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
