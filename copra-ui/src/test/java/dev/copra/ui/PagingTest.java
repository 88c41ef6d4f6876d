package dev.copra.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.input.GamepadButton;
import dev.copra.math.Direction;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.testkit.TestGamepad;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The page view and tabs. */
@CopraTest
class PagingTest {
    private final List<Integer> changes = new ArrayList<>();
    private final List<Integer> clicks = new ArrayList<>();
    private final List<Button> buttons = new ArrayList<>();
    private TestGame game;

    @BeforeEach
    void start(TestGame newGame) {
        game = newGame;
        game.start();
        for (int i = 0; i < 3; i++) {
            int number = i;
            buttons.add(new Button("Page " + i, () -> clicks.add(number)));
        }
    }

    @Test
    void aSlowDragSnapsToTheNearestPage() {
        PageView pages = showPages();
        Swipes.drag(game, pages, -120, 0);
        game.advance(1);
        assertOnlyShown(pages, 0);
        Swipes.drag(game, pages, -260, 0);
        game.advance(1);
        assertOnlyShown(pages, 1);
        assertThat(changes).containsExactly(1);
        assertThat(clicks).isEmpty();
    }

    @Test
    void aFlickTurnsOnePageHoweverHardAndNotPastTheEnd() {
        PageView pages = showPages();
        for (float length : new float[] {-50, -380, -380, 50}) {
            Swipes.fling(game, pages, length, 0);
            game.advance(1);
        }
        assertThat(changes).containsExactly(1, 2, 1);
        assertOnlyShown(pages, 1);
    }

    @Test
    void aTouchInMidTurnDoesNotLeaveItBetweenPages() {
        PageView pages = showPages();
        Swipes.fling(game, pages, -150, 0);
        game.step(4);
        Bench.tap(game, pages);
        game.advance(1);
        assertOnlyShown(pages, 1);
        assertThat(clicks).isEmpty();
    }

    @Test
    void dotsAndTheWheelTurnPages() {
        PageView pages = showPages();
        Vec2 third = Bench.along(pages.getDescendants(PageDots.class).get(0), 0.75f);
        game.tap(third.x(), third.y());
        game.advance(1);
        assertOnlyShown(pages, 2);
        Swipes.wheel(game, pages, 0, 5);
        assertThat(changes).containsExactly(2, 1);
    }

    @Test
    void aPageSetBeforeLayoutHoldsThroughAResize() {
        PageView pages =
                new PageView(buttons.toArray(new Node[0])).setPageIndex(2).onChange(changes::add);
        Bench.show(game, pages);
        assertOnlyShown(pages, 2);
        pages.setFixedWidth(555);
        game.step();
        assertOnlyShown(pages, 2);
        assertThat(changes).isEmpty();
        assertThatThrownBy(() -> pages.setPageIndex(3)).hasMessageContaining("There is no page 3");
    }

    @ParameterizedTest
    @EnumSource
    void directionsTurnPagesFromAPageOrFromTheDots(Hands hands) {
        showPages();
        Hands.Player player = hands.on(game);
        player.go(Direction.DOWN, Direction.RIGHT);
        player.accept();
        game.advance(1);
        player.go(Direction.DOWN, Direction.RIGHT);
        game.advance(1);
        player.go(Direction.UP);
        player.accept();
        assertThat(changes).containsExactly(1, 2);
        assertThat(clicks).containsExactly(1, 2);
    }

    @Test
    void aTapOnATabShowsItsPageAlone() {
        Tabs tabs = showTabs();
        Vec2 last = Bench.along(tabs.getBar(), 0.9f);
        game.tap(last.x(), last.y());
        game.step();
        assertOnlyShown(tabs, 2);
        tabs.setSelectedIndex(1);
        game.step();
        assertOnlyShown(tabs, 1);
        assertThat(changes).containsExactly(2);
    }

    @ParameterizedTest
    @EnumSource
    void leftAndRightChooseOnTheBarAndDownEntersThePage(Hands hands) {
        showTabs();
        Hands.Player player = hands.on(game);
        player.go(Direction.DOWN, Direction.RIGHT, Direction.RIGHT, Direction.RIGHT, Direction.LEFT, Direction.DOWN);
        player.accept();
        assertThat(changes).containsExactly(1, 2, 1);
        assertThat(clicks).containsExactly(1);
    }

    @Test
    void shouldersTurnTabsFromWithinAListAndTakeTheFocusAlong() {
        ListView<Integer> list = ListView.of(Collections.nCopies(50, 1));
        Tabs tabs = showTabs().addTab("List", list).setSelectedIndex(3);
        game.step();
        TestGamepad pad = game.connectGamepad();
        pad.press(GamepadButton.DPAD_DOWN);
        pad.press(GamepadButton.DPAD_DOWN);
        game.step();
        assertThat(list.holds(Bench.focused())).isTrue();
        pad.press(GamepadButton.RIGHT_SHOULDER);
        game.step();
        assertOnlyShown(tabs, 0);
        assertThat(buttons.get(0).isFocused()).isTrue();
    }

    private PageView showPages() {
        PageView pages = new PageView(buttons.toArray(new Node[0])).onChange(changes::add);
        Bench.show(game, pages.setFixedSize(400, 300));
        game.step();
        return pages;
    }

    private Tabs showTabs() {
        Tabs tabs = new Tabs().onChange(changes::add);
        buttons.forEach(button -> tabs.addTab(button.getText(), button));
        return Bench.show(game, tabs);
    }

    private void assertOnlyShown(Widget holder, int index) {
        assertThat(buttons).filteredOn(Node::isShown).containsExactly(buttons.get(index));
        assertThat(Swipes.shows(holder, buttons.get(index))).isTrue();
    }
}
