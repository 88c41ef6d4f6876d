package dev.copra.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.GamepadButton;
import dev.copra.input.GamepadPressed;
import dev.copra.input.InputAction;
import dev.copra.input.InputMap;
import dev.copra.input.Key;
import dev.copra.input.KeyPressed;
import dev.copra.input.MouseScrolled;
import dev.copra.input.TextTyped;
import dev.copra.math.Direction;
import dev.copra.scene.ResolutionPolicy;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@CopraTest
class DialogTest {
    private final List<Object> heard = new ArrayList<>();
    private TestGame game;
    private Scene scene;
    private Dialog dialog;
    private Button opener;

    @BeforeEach
    void start(TestGame newGame) {
        game = newGame;
        scene = game.start();
        dialog = new Dialog("Quit?", "Progress will be lost.")
                .addButton("Stay", () -> heard.add("stay"))
                .addButton("Quit", Button.PRIMARY, () -> heard.add("quit"))
                .onDismiss(() -> heard.add("dismissed"));
        opener = scene.addChild(new Screen()).add(new Button("Open", () -> dialog.open(opener)), Anchor.BOTTOM_LEFT);
        game.step();
    }

    @Test
    void aTappedButtonClosesItAndThenRuns() {
        dialog.onClose(() -> heard.add("closed"));
        Bench.tap(game, opener);
        Bench.tap(game, dialog.getDescendants(Button.class).get(0));

        assertThat(heard).containsExactly("closed", "stay");
        assertThat(dialog.isOpen()).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void theFocusStartsOnThePrimaryButtonStaysInsideAndReturns(Hands hands) {
        Hands.Player player = hands.on(game);
        player.go(Direction.DOWN);
        player.accept();
        assertThat(((Button) Bench.focused()).getText()).isEqualTo("Quit");

        player.go(Direction.LEFT, Direction.LEFT, Direction.DOWN);
        opener.requestFocus();
        player.accept();
        assertThat(heard).containsExactly("stay");
        assertThat(opener.isFocused()).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void cancelDismissesOnlyTheTopDialog(Hands hands) {
        dialog.open(scene);
        var second = new Dialog("Really?", "It has no buttons.");
        second.open(dialog);
        Hands.Player player = hands.on(game);
        player.cancel();
        assertThat(second.isOpen()).isFalse();
        assertThat(dialog.holds(Bench.focused())).isTrue();

        player.cancel();
        assertThat(heard).containsExactly("dismissed");
    }

    @Test
    void backAndATapOutsideDismissItButNotATapOnThePanel() {
        dialog.open(scene);
        game.press(Key.BACK);
        game.step();
        assertThat(dialog.isOpen()).isFalse();

        dialog.open(scene);
        game.step();
        Bench.tap(game, dialog.getDescendants(Text.class).get(0));
        assertThat(dialog.isOpen()).isTrue();
        Bench.tap(game, opener);
        assertThat(heard).containsExactly("dismissed", "dismissed");
        assertThat(dialog.isOpen()).isFalse();
    }

    @Test
    void noInputReachesTheGameBehind() {
        scene.onTap(heard::add);
        for (Class<?> type : List.of(KeyPressed.class, GamepadPressed.class, MouseScrolled.class, TextTyped.class)) {
            scene.on(type, heard::add);
        }
        dialog.setDismissible(false).open(scene);
        game.step();

        game.tap(900, 600);
        game.press(Key.W);
        game.press(Key.ESCAPE);
        game.type("w");
        game.mouseScroll(900, 600, 0, 1);
        game.connectGamepad().press(GamepadButton.NORTH);
        Bench.hover(game, opener);

        assertThat(heard).isEmpty();
        assertThat(opener.isHovered()).isFalse();
        assertThat(dialog.isOpen()).isTrue();
    }

    @Test
    void thePauseActionCanCloseItWhileOthersStayShutOut() {
        InputMap inputs = game.director().inputs();
        InputAction pause = inputs.define("pause", Key.P, Key.ESCAPE, GamepadButton.START);
        scene.onInputAction(inputs.define("fire", Key.X), () -> heard.add("fire"));
        scene.onInputAction(pause, () -> {
            if (dialog.isOpen()) {
                dialog.close();
            } else {
                dialog.open(scene);
            }
        });
        game.press(Key.P);
        game.press(Key.P);
        assertThat(dialog.isOpen()).isTrue();

        dialog.letThrough(pause);
        game.press(Key.X);
        game.connectGamepad().press(GamepadButton.START);
        assertThat(dialog.isOpen()).isFalse();

        pause.setBindings(List.of(Key.Q, Key.ESCAPE));
        for (Key key : List.of(Key.Q, Key.ESCAPE)) {
            game.press(key);
            assertThat(dialog.isOpen()).isTrue();
            game.press(key);
            assertThat(dialog.isOpen()).isFalse();
        }
        assertThat(heard).containsExactly("dismissed");
    }

    @Test
    void aPressThatBeganBeforeItOpenedDoesNotClick() {
        Button other = Bench.show(game, new Button("Other", () -> heard.add("other")));
        Bench.down(game, other);
        dialog.open(scene);
        Bench.up(game, other);

        assertThat(heard).isEmpty();
    }

    @Test
    void itTakesItsOwnersThemeAndAppearsWhilePaused() {
        Theme light = Theme.light();
        opener.setTheme(light);
        game.director().pause();
        Bench.tap(game, opener);
        assertThat(dialog.getOpacity()).isLessThan(255);
        game.advance(0.3);

        assertThat(dialog.getOpacity()).isEqualTo(255);
        assertThat(dialog.getDescendants(Button.class).get(0).getTheme()).isSameAs(light);
    }

    @Test
    void itsContentWorksAsWellWhenItIsOpenedAgain() {
        var field = new TextField();
        var view = new ScrollView(Bench.block(100, 2000));
        var form = new Dialog("Again", field, view.setFixedHeight(200));
        for (int time = 1; time <= 2; time++) {
            form.open(scene);
            game.type("a");
            game.step();
            Swipes.wheel(game, view, 0, -1);

            assertThat(form.getOpacity()).isEqualTo(255);
            assertThat(field.getText()).hasSize(time);
            assertThat(view.getScrollY()).isEqualTo(time * 80);
            form.close();
        }
    }

    @Test
    void aFormMayAskBeforeItIsDismissed() {
        var question = new Dialog("Discard?", "The edits will be lost.").addButton("Discard", dialog::close);
        dialog.setDismissible(() -> {
                    question.open(dialog);
                    return false;
                })
                .open(scene);
        game.press(Key.ESCAPE);
        game.press(Key.ESCAPE);
        assertThat(dialog.holds(Bench.focused())).isTrue();

        game.press(Key.ESCAPE);
        game.press(Key.ENTER);
        assertThat(dialog.isOpen()).isFalse();
        assertThat(heard).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aLongMessageScrollsAboveItsButtons(Hands hands) {
        var terms = new Dialog("Terms", "A line.\n".repeat(60)).addButton("Agree");
        terms.open(scene);
        game.advance(0.3);
        Control agree = Bench.focused();
        assertThat(Swipes.shows(terms, agree)).isTrue();

        hands.on(game).go(Direction.UP, Direction.DOWN);
        game.advance(0.5);
        assertThat(terms.getDescendants(ScrollView.class).get(0).getScrollY()).isPositive();
    }

    @Test
    void itFitsANarrowScreen() {
        game.director().view().setDesignResolution(300, 640, ResolutionPolicy.SHOW_ALL);
        dialog.open(scene);
        game.step();

        assertThat(dialog.getDescendants(Widget.class))
                .allMatch(widget -> FocusSearch.boundsOf(widget).x() >= 0
                        && FocusSearch.boundsOf(widget).right() <= 300);
    }
}
