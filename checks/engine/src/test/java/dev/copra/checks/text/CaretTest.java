package dev.copra.checks.text;

import static dev.copra.checks.text.Specimens.*;
import static org.assertj.core.api.Assertions.*;

import dev.copra.math.Rect;
import dev.copra.nodes.Label;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.text.TextAlignment;
import dev.copra.text.TextBoundaries;
import dev.copra.text.TextDirection;
import dev.copra.text.TextLayout;
import dev.copra.text.TextOverflow;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class CaretTest {
    private static final String MIXED = "abc אבג def";

    private TestGame game;

    @BeforeEach
    void start(TestGame game) {
        this.game = game;
        game.start();
    }

    @Test
    void caretsStandBetweenClusters() {
        Label label = new Label("0" + ACCENTED + "0", 20);
        TextLayout layout = label.getLayout();

        assertThat(layout.caret(0))
                .isEqualTo(new Rect(
                        0, layout.lineBounds(0).y(), 0, layout.lineBounds(0).height()));
        assertThat(layout.caret(1).x()).isCloseTo(12.72f, within(0.01f));
        assertThat(layout.caret(2)).as("inside the cluster").isEqualTo(layout.caret(1));
        assertThat(layout.caret(4).x()).isEqualTo(label.getWidth());
        assertThat(layout.indexAt(-50, 500)).isZero();
        assertThat(layout.indexAt(500, -500)).isEqualTo(4);
        assertThatIndexOutOfBoundsException().isThrownBy(() -> layout.caret(5));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> layout.lineStart(1));
    }

    @Test
    void anEmptyTextHasALineAndACaretWhereTextWouldStart() {
        Label label = new Label("", 20);
        label.setDimensions(100, 0);
        label.setAlignment(TextAlignment.START);
        assertThat(label.getLayout().caret(0).x()).isZero();
        assertThat(label.getLayout().caret(0).height()).isCloseTo(23.28f, within(0.01f));

        label.setDirection(TextDirection.RIGHT_TO_LEFT);
        assertThat(label.getLayout().caret(0).x()).isEqualTo(100);
    }

    @Test
    void theEndOfAWrappedLineIsAlsoTheStartOfTheNext() {
        Label label = new Label("000000", 20);
        label.setMaxLineWidth(40);
        TextLayout layout = label.getLayout();

        assertThat(layout.lineOf(3)).isOne();
        assertThat(layout.caret(3).x()).isZero();
        assertThat(layout.caret(3, 0).x()).isEqualTo(label.getWidth());
        assertThat(layout.indexOnLine(0, 999)).isEqualTo(3);
        assertThat(layout.selection(5, 1))
                .map(Rect::y)
                .containsExactly(layout.caret(0).y(), layout.caret(6).y());
    }

    @Test
    void wordsOfTheOtherDirectionRunTheirOwnWay() {
        assertThat(walkRight(MIXED, 0)).containsExactly(0, 1, 2, 3, 4, 6, 5, 7, 8, 9, 10, 11);
        assertThat(walkRight("אב 123 גד", 9)).containsExactly(9, 8, 7, 6, 4, 5, 3, 2, 1, 0);
    }

    @Test
    void aSelectionAcrossDirectionsHasSeparateParts() {
        Label label = new Label(MIXED, 20);
        TextLayout layout = label.getLayout();
        List<Rect> parts = layout.selection(2, 5);

        assertThat(parts).hasSize(2);
        assertThat(parts.get(0).x()).isEqualTo(layout.caret(2).x());
        assertThat(parts.get(1).x())
                .as("the first Hebrew letter, on the right")
                .isEqualTo(layout.caret(5).x());
        assertThat(parts.get(1).right()).isCloseTo(layout.caret(7).x(), within(0.01f));
        assertThat(layout.selection(0, MIXED.length()))
                .singleElement()
                .extracting(Rect::width)
                .isEqualTo(label.getWidth());
        assertThat(layout.selection(3, 3)).isEmpty();
    }

    @Test
    void eachParagraphHasItsOwnDirection() {
        Label label = new Label("abc\nאבג אבג אבג", 20);
        label.setAlignment(TextAlignment.START);
        label.setDimensions(80, 0);
        TextLayout layout = label.getLayout();

        assertThat(lines(label)).containsExactly("abc", "אבג אבג ", "אבג");
        assertThat(List.of(layout.isRightToLeft(0), layout.isRightToLeft(1))).containsExactly(false, true);
        assertThat(layout.caret(0).x()).isZero();
        assertThat(layout.caret(4).x()).isCloseTo(80, within(0.01f));
        assertThat(layout.caret(12).x()).isCloseTo(80, within(0.01f));
    }

    @ParameterizedTest
    @ValueSource(strings = {"AVATAR office To.", MIXED, "مرحبا بالعالم 123 (hello) لا إله", "a\n\nשלום עולם\nb"})
    void aPointOnACaretFindsItsIndex(String text) {
        Label label = new Label(text, 20);
        TextLayout layout = label.getLayout();
        for (int width : new int[] {0, 110}) {
            label.setDimensions(width, 0);
            for (int index = 0; index < text.length(); index = TextBoundaries.nextGrapheme(text, index)) {
                Rect caret = layout.caret(index);
                assertThat(layout.indexAt(caret.x(), caret.centerY())).isEqualTo(index);
            }
        }
    }

    @Test
    void findsWordsAndGraphemesInBothDirections() {
        String text = "can't  3.14," + FAMILY + FLAG + FLAG + "中文";
        List<String> words = new ArrayList<>();
        for (int end = text.length(); end > 0; end = TextBoundaries.previousWordBoundary(text, end)) {
            int start = TextBoundaries.previousWordBoundary(text, end);
            assertThat(TextBoundaries.nextWordBoundary(text, start)).isEqualTo(end);
            words.add(0, text.substring(start, end));
        }

        assertThat(words).containsExactly("can't", "  ", "3.14", ",", FAMILY, FLAG, FLAG, "中", "文");
        assertThat(TextBoundaries.graphemeCount(text)).isEqualTo(17);
        assertThat(TextBoundaries.previousGrapheme(FLAG + FLAG, 8)).isEqualTo(4);
        assertThat(TextBoundaries.nextGrapheme(FAMILY, 3)).isEqualTo(FAMILY.length());
    }

    @Test
    void anyTextInAnyBoxIsLaidOutAndDrawnWithoutFailing() {
        List<String> parts = List.of(
                "a", "AV", " ", "\n", "\r\n", "\t", "אב", "بلا", "١٢", "12", "(", ")", "中", "。", FAMILY, FLAG, "\u0301",
                "\u00AD", "\u200D", "\u200C", "\u202E", "\u2067", "\u2069", "\uD83D", "\uDE00", "\0", "\uFFFC", "क्षि",
                "ไทย", "\u0600");
        Random random = new Random(5);
        Label label = game.start().addChild(new Label("", 20));
        TextLayout layout = label.getLayout();
        for (int round = 0; round < 1500; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(14), 0, parts.size()).forEach(part -> text.append(parts.get(part)));
            label.setText(text);
            label.setDimensions(random.nextInt(3) * random.nextInt(60), random.nextInt(2) * random.nextInt(60));
            label.setOverflow(TextOverflow.values()[random.nextInt(3)]);
            label.setDirection(TextDirection.values()[random.nextInt(3)]);
            label.setLetterSpacing(random.nextInt(5) - 2);
            label.setMaxLines(random.nextInt(4));
            for (int index = 0; index <= text.length(); index++) {
                Rect caret = layout.caret(index);
                assertThat(TextBoundaries.isGraphemeBoundary(text, layout.indexAt(caret.x(), caret.centerY())))
                        .isTrue();
                assertThat(layout.indexBeside(index, random.nextBoolean())).isBetween(0, text.length());
                assertThat(layout.selection(index, random.nextInt(text.length() + 1)))
                        .allMatch(box -> box.width() > 0);
            }
            if (!layout.isTruncated()) {
                assertThat(String.join("", lines(label)))
                        .isEqualTo(text.toString().replaceAll("[\r\n]", ""));
            }
            if (round % 10 == 0) {
                game.step();
            }
        }
    }

    private static List<Integer> walkRight(String text, int from) {
        TextLayout layout = new Label(text, 20).getLayout();
        List<Integer> visited = new ArrayList<>();
        for (int index = from; !visited.contains(index); index = layout.indexBeside(index, true)) {
            visited.add(index);
        }
        return visited;
    }
}
