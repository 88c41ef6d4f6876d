package dev.copra.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.GamepadButton;
import dev.copra.input.Key;
import dev.copra.input.Touch;
import dev.copra.math.Direction;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.testkit.TestGamepad;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@CopraTest
class ButtonTest {
    private TestGame game;
    private Button button;
    private int clicks;

    @BeforeEach
    void start(TestGame newGame) {
        game = newGame;
        game.start();
        button = Bench.show(game, new Button("Play", () -> clicks++));
    }

    @Test
    void aFingerMaySlideOffAndBackBeforeItClicks() {
        Bench.down(game, button);
        assertThat(button.isPressed()).isTrue();
        game.touchMove(0, 5, 5);
        game.step();
        assertThat(button.isPressed()).isFalse();
        Bench.move(game, button);
        Bench.up(game, button);

        assertThat(clicks).isOne();
        assertThat(button.isPressed()).isFalse();
    }

    @Test
    void liftingElsewhereOrLosingTheWindowDoesNotClick() {
        Bench.down(game, button);
        game.touchUp(0, 5, 5);
        Bench.down(game, button);
        game.loseFocus();
        game.step();

        assertThat(clicks).isZero();
        assertThat(button.isPressed()).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void acceptClicksTheFocusedButton(Hands hands) {
        Hands.Player player = hands.on(game);
        player.accept();
        assertThat(clicks).isZero();

        player.go(Direction.DOWN);
        player.accept();
        assertThat(clicks).isOne();
    }

    @Test
    void aHeldKeyPressesAndClicksOnceWhenItLifts() {
        button.requestFocus();
        game.keyDown(Key.SPACE);
        game.keyDown(Key.SPACE);
        game.step();
        assertThat(button.isPressed()).isTrue();
        assertThat(clicks).isZero();

        game.keyUp(Key.SPACE);
        game.step();
        assertThat(clicks).isOne();
    }

    @Test
    void losingTheWindowWithAKeyOrAButtonHeldDoesNotClick() {
        button.requestFocus();
        game.keyDown(Key.SPACE);
        game.loseFocus();
        game.gainFocus();
        game.connectGamepad().down(GamepadButton.SOUTH);
        game.step();
        assertThat(button.isPressed()).isTrue();
        game.suspend();
        game.resume();
        game.step();

        assertThat(clicks).isZero();
        assertThat(button.isPressed()).isFalse();
    }

    @Test
    void unpluggingTheGamepadMidPressDoesNotClick() {
        button.requestFocus();
        TestGamepad pad = game.connectGamepad();
        pad.down(GamepadButton.SOUTH);
        game.step();
        pad.disconnect();
        game.step();

        assertThat(clicks).isZero();
        assertThat(button.isPressed()).isFalse();
    }

    @Test
    void aDisabledButtonTakesNoClickAndStillHidesTheGameFromTouches() {
        List<Touch> behind = new ArrayList<>();
        button.getScene().onTap(behind::add);
        Bench.down(game, button);
        ((Widget) button.getParent()).setEnabled(false);
        Bench.up(game, button);
        Bench.tap(game, button);
        button.click();

        assertThat(clicks).isZero();
        assertThat(behind).isEmpty();
    }
}
