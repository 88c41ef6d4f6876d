package dev.copra.checks.text;

import static dev.copra.checks.text.Specimens.*;
import static org.assertj.core.api.Assertions.*;

import dev.copra.math.Size;
import dev.copra.nodes.Label;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.text.TextAlignment;
import dev.copra.text.TextBoundaries;
import dev.copra.text.TextLayout;
import dev.copra.text.TextOverflow;
import dev.copra.text.VerticalAlignment;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class WrappingTest {
    private static final String SENTENCE = "The quick brown fox jumps over the lazy dog";

    private TestGame game;

    @BeforeEach
    void start(TestGame game) {
        this.game = game;
        game.start();
    }

    @Test
    void wrapsAtSpacesAndHyphensAndNotAtNoBreakSpaces() {
        assertThat(lines(wrapped("one two three", "one two"))).containsExactly("one two ", "three");
        assertThat(lines(wrapped("well-known", "well-kno"))).containsExactly("well-", "known");
        assertThat(lines(wrapped("a 10\u00A0km", "a 10 k"))).containsExactly("a ", "10\u00A0km");
        assertThat(lines(wrapped("pay $12.50 now", "pay $12.5"))).containsExactly("pay ", "$12.50 ", "now");
        assertThat(lines(wrapped("0000000", "000"))).containsExactly("000", "000", "0");
        assertThat(lines(wrapped("a\r\n\nb\n", "000"))).containsExactly("a", "", "b", "");
    }

    @Test
    void aSoftHyphenShowsOnlyWhereALineEndsAtIt() {
        Label label = wrapped("coco\u00ADnut", "coco-");

        assertThat(lines(label)).containsExactly("coco\u00AD", "nut");
        assertThat(label.getWidth()).isCloseTo(new Label("coco-", 20).getWidth(), within(0.5f));
        label.setMaxLineWidth(0);
        assertThat(label.getWidth()).isEqualTo(new Label("coconut", 20).getWidth());
    }

    @ParameterizedTest
    @ValueSource(strings = {"彼は「ニュースを見た」と言い、コーヒーを飲んだ。「このメニュー」と、私は答えた。", "他说：“今天天气很好”，我们去「公园」散步吧。你好、世界！真的吗？（是的）。"})
    void chineseAndJapaneseKeepTheirPunctuationAtEveryWidth(String text) {
        game.useSystemFonts(installed("wqy/wqy-microhei.ttc")).start();
        Label label = new Label(text, 20);
        assertThat(new Label("中", 20).getWidth()).isEqualTo(20);
        for (int characters = 3; characters <= 20; characters++) {
            label.setMaxLineWidth(20 * characters);
            List<String> lines = lines(label);

            assertThat(String.join("", lines)).isEqualTo(text);
            assertThat(label.getWidth()).isBetween(20f * (characters - 2), 20f * characters);
            assertThat(lines)
                    .allSatisfy(line ->
                            assertThat(line).doesNotMatch("[。、，」）！？：”ュ].*").doesNotMatch(".*[「（“]"));
            if (characters > 3) {
                assertThat(lines).noneMatch(line -> line.startsWith("ー"));
            }
        }
    }

    @Test
    void noLineEndsInsideAClusterAndMissingGlyphsShowAsPlaceholders() {
        List<String> clusters = List.of("a", "𠮷", FLAG, FLAG, FAMILY, ACCENTED, "👍🏽", "क्षि", FAMILY, "z");
        Label label = game.start().addChild(new Label(String.join("", clusters), 20));
        label.setPosition(480, 320);
        for (float width = 1; width < 300; width += 1.5f) {
            label.setMaxLineWidth(width);

            assertThat(lines(label).stream().flatMap(line -> clustersOf(line).stream()))
                    .containsExactlyElementsOf(clusters);
            game.step();
        }
        label.setText("𠮷");
        assertThat(count(game.screenshot(), color -> color.red() > 128)).isPositive();
    }

    @Test
    void textFitsInABoxOfItsOwnSize() {
        for (int length = 1; length <= SENTENCE.length(); length++) {
            Label label = new Label(SENTENCE.substring(0, length), 17.3f);
            Size own = label.getContentSize();
            label.setDimensions(own.width(), own.height());
            label.setOverflow(TextOverflow.ELLIPSIS);

            assertThat(label.getLayout().isTruncated()).isFalse();
            assertThat(label.getFont().measure(label.getText(), 17.3f)).isEqualTo(own);
        }
    }

    @Test
    void alignsBothWaysInItsBox() {
        Label label = new Label("00", 20);
        float width = label.getWidth();
        float height = label.getHeight();
        label.setDimensions(200, 100);
        for (TextAlignment across : List.of(TextAlignment.LEFT, TextAlignment.CENTER, TextAlignment.RIGHT)) {
            for (VerticalAlignment down : VerticalAlignment.values()) {
                label.setAlignment(across);
                label.setVerticalAlignment(down);
                var line = label.getLayout().lineBounds(0);

                assertThat(line.x()).isCloseTo((200 - width) * across.ordinal() / 2, within(0.01f));
                assertThat(100 - line.top()).isCloseTo((100 - height) * down.ordinal() / 2, within(0.01f));
            }
        }
        assertThat(label.getContentSize()).isEqualTo(new Size(200, 100));
    }

    @Test
    void spacingAddsBetweenLettersAndLinesOnly() {
        Label label = new Label("000\n0", 20);
        Size plain = label.getContentSize();
        label.setLetterSpacing(3);
        label.setLineSpacing(-5);

        assertThat(label.getWidth()).isCloseTo(plain.width() + 6, within(0.01f));
        assertThat(label.getHeight()).isCloseTo(plain.height() - 5, within(0.01f));
    }

    @Test
    void shrinksJustEnoughAndKeepsWordsWhole() {
        Label label = new Label(SENTENCE, 40);
        label.setOverflow(TextOverflow.SHRINK);
        label.setDimensions(200, 90);
        TextLayout layout = label.getLayout();
        float scale = layout.shrinkage();

        assertThat(lines(label)).allMatch(line -> line.endsWith(" ") || line.endsWith("dog"));
        assertThat(layout.lineBounds(layout.lineCount() - 1).y()).isGreaterThanOrEqualTo(0);
        Label larger = new Label(SENTENCE, 40 * scale * 1.01f);
        larger.setMaxLineWidth(200);
        assertThat(larger.getHeight()).isGreaterThan(90);

        label.setText("Congratulations");
        assertThat(layout.lineCount()).isOne();
        assertThat(layout.lineBounds(0).width()).isBetween(199f, 200.01f);
        label.setText("OK");
        assertThat(layout.shrinkage()).isOne();
    }

    @Test
    void anEllipsisFitsAtEveryWidthAndCutsAfterAWholeCluster() {
        String text = "Hi " + FAMILY + ACCENTED + FLAG + " " + SENTENCE;
        Label label = new Label(text, 20);
        label.setOverflow(TextOverflow.ELLIPSIS);
        label.setWrapping(false);
        for (int width = 21; width < 400; width += 3) {
            label.setMaxLineWidth(width);

            assertThat(label.getLayout().isTruncated()).isTrue();
            assertThat(label.getWidth()).isLessThanOrEqualTo(width + 0.01f);
            assertThat(TextBoundaries.isGraphemeBoundary(text, label.getLayout().lineEnd(0)))
                    .isTrue();
        }
        assertThat(label.getWidth()).isGreaterThan(370);
        assertThat(label.getText()).isEqualTo(text);
    }

    @Test
    void theLastLineThatFitsEndsInTheEllipsis() {
        Label label = wrapped(SENTENCE, "The quick brown");
        label.setOverflow(TextOverflow.ELLIPSIS);
        label.setMaxLines(2);
        List<String> two = lines(label);
        assertThat(two).containsExactly("The quick brown ", "fox jumps ove");

        label.setMaxLines(0);
        label.setDimensions(0, 2.9f * label.getFont().lineHeight(20));
        assertThat(lines(label)).isEqualTo(two);
        assertThat(label.getLayout().lineBounds(1).width())
                .isCloseTo(new Label("fox jumps ove…", 20).getWidth(), within(0.5f));
    }

    private static Label wrapped(String text, String widest) {
        Label label = new Label(text, 20);
        label.setMaxLineWidth(new Label(widest, 20).getWidth() + 1);
        return label;
    }

    private static List<String> clustersOf(String text) {
        List<String> clusters = new ArrayList<>();
        for (int index = 0; index < text.length(); index = TextBoundaries.nextGrapheme(text, index)) {
            clusters.add(text.substring(index, TextBoundaries.nextGrapheme(text, index)));
        }
        return clusters;
    }
}
