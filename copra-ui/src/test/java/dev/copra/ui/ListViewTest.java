package dev.copra.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.input.Key;
import dev.copra.math.Direction;
import dev.copra.scene.Node;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@CopraTest
class ListViewTest {
    private static final int PITCH = 46;

    private final List<Integer> items = new ArrayList<>();
    private final List<Integer> chosen = new ArrayList<>();
    private TestGame game;
    private ListView<Integer> list;
    private int made;
    private int binds;

    @BeforeEach
    void start(TestGame newGame) {
        game = newGame;
        game.start();
    }

    @Test
    void aHundredThousandRowsCostWhatAHundredDo() {
        List<Long> few = costOfScrolling(100, 30);
        assertThat(few.subList(0, 4)).allMatch(count -> count > 0);
        assertThat(few.get(0)).as("rows made").isLessThan(10);
        assertThat(costOfScrolling(100_000, 99_930)).isEqualTo(few);
    }

    @Test
    void scrollingAllocatesNothingOfItsOwn() {
        list = new ListView<>(Collections.nCopies(100_000, 0), Node::new, (row, item) -> binds++);
        Bench.show(game, list.setFixedSize(300, 300));
        list.focusIndex(0);
        game.connectGamepad().rightStick(0, -1);
        game.advance(1);
        binds = 0;
        assertThat(game.steadyAllocation(30)).isZero();
        assertThat(binds).isGreaterThan(5);
    }

    @Test
    void anIdleListBindsPaintsUploadsAndAllocatesNothing() {
        show(100_000);
        int[] paints = {0};
        list.setStyle(Scroller.THUMB, style -> style.withSkin((painter, x, y, width, height) -> paints[0]++));
        Swipes.fling(game, list, 0, 100);
        game.advance(4);
        assertThat(paints[0]).isPositive();
        assertThat(list.getScrollX()).isZero();
        paints[0] = 0;
        binds = 0;
        assertThat(game.steadyAllocation(10)).isZero();
        assertThat(paints[0]).isZero();
        assertThat(game.stats().uploadedBytes()).isZero();
        assertThat(binds).isZero();
    }

    @Test
    void theFarEndIsAsExactAsTheStart() {
        show(0);
        list.setItems(Collections.nCopies(5_000_000, 7));
        game.step();
        float top = yOf(0);
        list.jumpToIndex(4_999_980);
        game.step();
        assertThat(yOf(4_999_980)).isEqualTo(top);
        Swipes.drag(game, list, 0, 13);
        for (int row = 0; row < 6; row++) {
            assertThat(yOf(4_999_980 + row)).isEqualTo(top + 3 - row * PITCH);
        }
    }

    @Test
    void aTapSelectsAndADragDoesNot() {
        show(100);
        Swipes.drag(game, list.getRow(3), 0, 100);
        assertThat(list.getSelectedIndex()).isEqualTo(-1);
        Bench.tap(game, list.getRow(6));
        assertThat(list.getSelected()).isEqualTo(6);

        list.setSelectable(false);
        Bench.tap(game, list.getRow(5));
        assertThat(list.getSelected()).isNull();
        assertThat(chosen).containsExactly(6, 5);
    }

    @ParameterizedTest
    @EnumSource
    void theFocusGoesThroughEveryRowAndThenLeaves(Hands hands) {
        show(30);
        Button below = new Button("Below", () -> {});
        list.removeFromParent();
        Bench.show(game, new Column(list, below));
        Hands.Player player = hands.on(game);
        for (int i = 0; i < 30; i++) {
            player.go(Direction.DOWN);
            player.accept();
        }
        game.advance(1);
        assertThat(chosen).isEqualTo(items);
        assertThat(Swipes.shows(list, list.getRow(29))).isTrue();
        player.go(Direction.DOWN);
        assertThat(below.isFocused()).isTrue();

        list.focusIndex(3);
        game.step();
        game.press(Key.TAB);
        game.step();
        assertThat(below.isFocused()).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void theFocusKeepsToItsColumn(Hands hands) {
        BitSet ticked = new BitSet();
        list = new ListView<>(List.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11), () -> new TickRow(ticked), TickRow::show);
        Bench.show(game, list.setFixedSize(300, 150));
        Hands.Player player = hands.on(game);
        player.go(Direction.DOWN, Direction.RIGHT);
        for (int i = 0; i < 9; i++) {
            player.go(Direction.DOWN);
        }
        player.accept();
        assertThat(ticked.stream()).containsExactly(9);
    }

    @Test
    void endHomeAndPageKeysMoveTheFocus() {
        show(100_000);
        game.press(Key.DOWN);
        for (Key key : List.of(Key.END, Key.PAGE_UP, Key.HOME, Key.PAGE_DOWN)) {
            game.press(key);
            game.press(Key.ENTER);
            game.advance(0.6);
            assertThat(Swipes.shows(list, list.getRow(list.getSelectedIndex()))).isTrue();
        }
        assertThat(chosen).containsExactly(99_999, 99_994, 0, 5);
    }

    @Test
    void theFocusStaysWithItsItemOutOfSight() {
        show(1000);
        list.focusIndex(2);
        game.step();
        Swipes.wheel(game, list, 0, -30);
        game.press(Key.ENTER);
        game.step();
        assertThat(chosen).containsExactly(2);
    }

    @Test
    void itemsAddedAboveMoveNeitherTheViewNorTheSelection() {
        show(100);
        list.jumpToIndex(50);
        game.step();
        Bench.tap(game, list.getRow(52));
        float y = yOf(52);
        items.addAll(0, List.of(-1, -2, -3));
        game.step();
        assertThat(yOf(55)).isEqualTo(y);
        assertThat(((Text) list.getRow(55)).getText()).isEqualTo("52");
        assertThat(list.getSelectedIndex()).isEqualTo(55);

        Collections.reverse(items);
        list.refresh();
        game.press(Key.ENTER);
        game.step();
        assertThat(chosen).containsExactly(52, 52);
        assertThat(list.getSelectedIndex()).isEqualTo(47);
    }

    @Test
    void itemsMayGoInTheMiddleOfAFling() {
        show(1000);
        Bench.tap(game, list.getRow(4));
        Swipes.fling(game, list, 0, 140);
        game.step(10);
        items.subList(2, 1000).clear();
        game.advance(1);
        assertThat(list.getSelected()).isNull();
        assertThat(list.getScrollY()).isZero();
        assertThat(shownTexts()).containsExactly("00", "01");

        items.clear();
        game.step();
        assertThat(shownTexts()).isEmpty();
        assertThatThrownBy(() -> list.scrollToIndex(0)).hasMessageContaining("There is no item 0");
    }

    @Test
    void scrollToIndexDoesNotBindTheRowsBetween() {
        show(100_000);
        list.scrollToIndex(70_000);
        game.advance(1);
        assertThat(Swipes.shows(list, list.getRow(70_000))).isTrue();
        assertThat(binds).isLessThan(40);
    }

    @Test
    void rowsAreAsTallAsTheTallestUnlessFixed() {
        list = new ListView<>(List.of(40, 90, 60), Column::new, (row, height) -> row.setFixedHeight(height));
        Bench.show(game, list);
        assertThat(yOf(0) - yOf(1)).isEqualTo(100);
        assertThat(list.getMaxScrollY()).isZero();
        list.setRowHeight(30);
        game.step();
        assertThat(yOf(0) - yOf(1)).isEqualTo(32);
    }

    /** Returns the rows made, and over a fling the binds, quads, draw calls and reads of items. */
    private List<Long> costOfScrolling(int count, int from) {
        game.director().getRunningScene().removeAllChildren();
        made = 0;
        show(0);
        long[] reads = {0};
        list.setItems(new AbstractList<Integer>() {
            @Override
            public Integer get(int index) {
                reads[0]++;
                return index;
            }

            @Override
            public int size() {
                return count;
            }
        });
        list.jumpToIndex(from);
        game.step(2);
        binds = 0;
        Swipes.fling(game, list, 0, 140);
        long quads = 0;
        long drawCalls = 0;
        for (int frame = 0; frame < 60; frame++) {
            game.step();
            quads += game.stats().quads();
            drawCalls += game.stats().drawCalls();
        }
        return List.of((long) made, (long) binds, quads, drawCalls, reads[0]);
    }

    private void show(int count) {
        IntStream.range(0, count).forEach(items::add);
        list = new ListView<>(
                items,
                () -> {
                    made++;
                    return new Text("");
                },
                (row, item) -> {
                    binds++;
                    row.setText(String.format(Locale.ROOT, "%02d", item % 100));
                });
        Bench.show(game, list.onSelect(chosen::add).setFixedSize(300, 300));
        game.step();
    }

    private float yOf(int index) {
        return Bench.along(list.getRow(index), 0).y();
    }

    private List<String> shownTexts() {
        return list.getDescendants(Text.class).stream()
                .filter(Node::isShown)
                .map(Text::getText)
                .toList();
    }

    private static final class TickRow extends Row {
        private final CheckBox box = addChild(new CheckBox("Done", false));
        private final BitSet ticked;
        private int item;

        TickRow(BitSet ticked) {
            this.ticked = ticked;
            box.onChange(on -> ticked.set(item, on));
        }

        void show(int newItem) {
            item = newItem;
            box.setOn(ticked.get(item));
        }
    }
}
