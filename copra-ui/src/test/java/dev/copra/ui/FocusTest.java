package dev.copra.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.GamepadButton;
import dev.copra.input.Key;
import dev.copra.input.KeyPressed;
import dev.copra.math.Direction;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import dev.copra.testkit.TestGamepad;
import dev.copra.transitions.Transitions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class FocusTest {
    private final List<Key> reachedGame = new ArrayList<>();
    private TestGame game;
    private Scene scene;

    @BeforeEach
    void start(TestGame newGame) {
        game = newGame;
        scene = game.start();
        scene.on(KeyPressed.class, press -> reachedGame.add(press.key()));
    }

    @ParameterizedTest
    @EnumSource
    void directionsWalkAGridAndStopAtItsEdges(Hands hands) {
        Bench.show(game, new Grid(3, buttons("abcdefghi")));
        Hands.Player player = hands.on(game);
        var path = new StringBuilder();
        for (char step : "DRRRDDDLUL".toCharArray()) {
            player.go(Direction.values()["LRUD".indexOf(step)]);
            path.append(focusedText());
        }

        assertThat(path).hasToString("abccfiihed");
        assertThat(reachedGame).isEmpty();
    }

    @Test
    void theFocusRunsDownItsOwnColumnBeforeItCrosses() {
        var right = new Column(buttons("xyz"));
        Bench.show(game, new Row(new Column(buttons("ab")).setGap(100), right).setAlignItems(Align.START));
        Hands.KEYBOARD.on(game).go(Direction.DOWN, Direction.DOWN);

        assertThat(focusedText()).isEqualTo("b");
    }

    @Test
    void tabWrapsBothWaysAndSkipsWhatCannotBeUsed() {
        Button[] all = buttons("abcde");
        all[1].setEnabled(false);
        all[2].setVisible(false);
        all[3].setFocusable(false);
        Bench.show(game, new Row(all));
        var path = new StringBuilder();
        for (int i = 0; i < 4; i++) {
            if (i == 3) {
                game.keyDown(Key.LEFT_SHIFT);
            }
            game.press(Key.TAB);
            game.step();
            path.append(focusedText());
        }

        assertThat(path).hasToString("aeae");
    }

    @Test
    void aHeldStickRepeatsAfterAWhileEvenWhenPaused() {
        Button[] all = buttons("abcdefghij");
        Bench.show(game, new Column(all));
        all[0].requestFocus();
        game.director().pause();
        TestGamepad pad = game.connectGamepad();
        pad.leftStick(0, -1);
        game.advance(0.3);
        assertThat(focusedText()).isEqualTo("b");

        game.advance(0.28);
        assertThat(focusedText()).isEqualTo("d");
        pad.leftStick(0, 0);
        game.advance(1);
        assertThat(focusedText()).isEqualTo("d");
        assertThat(game.director().overlay().getChildren()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void theRingShowsOnlyWhileKeysOrAGamepadAreInUse(Hands hands) {
        Button button = Bench.show(game, buttons("a")[0]);
        Screenshot bare = game.screenshot();
        int ringY = Math.round(320 - button.getHeight() / 2 - 3);
        button.requestFocus();
        game.step();
        game.screenshot().assertSameAs(bare);

        hands.on(game).go(Direction.DOWN);
        assertThat(game.screenshot().pixel(480, ringY)).isNotEqualTo(bare.pixel(480, ringY));

        Bench.tap(game, button);
        game.screenshot().assertSameAs(bare);
    }

    @Test
    void aHudThatIsNotFocusableLeavesKeysToTheGame() {
        Button pause = buttons("p")[0];
        Bench.show(game, new Row(pause).setFocusable(false));
        Bench.tap(game, pause);
        List<Key> keys = List.of(Key.LEFT, Key.SPACE, Key.TAB, Key.ESCAPE);
        keys.forEach(game::press);
        game.step();

        assertThat(reachedGame).isEqualTo(keys);
    }

    @Test
    void aRemovedControlHandsTheFocusToItsNeighbour() {
        Button[] all = buttons("abcd");
        Bench.show(game, new Column(all));
        Hands.KEYBOARD.on(game).go(Direction.DOWN, Direction.DOWN, Direction.DOWN, Direction.DOWN);
        all[3].removeFromParent();
        game.step();

        assertThat(focusedText()).isEqualTo("c");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSceneGetsItsFocusBackWhenItIsUncovered(boolean withTransition) {
        Bench.show(game, new Column(buttons("ab")));
        Hands.KEYBOARD.on(game).go(Direction.DOWN, Direction.DOWN);
        var next = new Scene();
        Button[] others = buttons("xyz");
        others[2].requestFocus();
        next.addChild(new Screen(new Row(others)));

        if (withTransition) {
            game.director().pushScene(next, Transitions.fade(0.1f));
        } else {
            game.director().pushScene(next);
        }
        game.advance(0.2);
        assertThat(focusedText()).isEqualTo("z");

        game.director().popScene();
        game.step();
        assertThat(focusedText()).isEqualTo("b");
    }

    @Test
    void widgetsAroundTheFocusAreAskedToRevealItAndMayTakeInput() {
        List<Object> heard = new ArrayList<>();
        Button[] all = buttons("ab");
        Bench.show(game, new Column(all) {
            @Override
            protected void reveal(Control focused) {
                heard.add(focused);
            }

            @Override
            protected boolean onDirection(Direction direction) {
                return moveFocusWithin(direction) || heard.add(direction);
            }

            @Override
            protected boolean onPage(int step) {
                return heard.add(step);
            }
        });
        Hands.Player player = Hands.GAMEPAD.on(game);
        player.go(Direction.DOWN, Direction.DOWN, Direction.DOWN);
        player.pad().press(GamepadButton.LEFT_SHOULDER);
        game.press(Key.PAGE_DOWN);
        game.step();

        assertThat(heard).containsExactly(all[0], all[1], Direction.DOWN, -1, 1);
    }

    @Test
    void widgetsWorkAfterARestart() {
        game.start(() -> {
            var first = new Scene();
            first.addChild(new Screen(buttons("a")));
            return first;
        });
        game.director().restart();
        game.step(2);
        Hands.KEYBOARD.on(game).go(Direction.DOWN);

        assertThat(focusedText()).isEqualTo("a");
    }

    private static Button[] buttons(String letters) {
        return letters.chars()
                .mapToObj(letter -> new Button(Character.toString(letter), () -> {}))
                .toArray(Button[]::new);
    }

    private static String focusedText() {
        return Bench.focused() instanceof Button button ? button.getText() : "nothing";
    }
}
