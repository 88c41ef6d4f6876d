package dev.copra.ui;

import static dev.copra.input.GamepadButton.*;
import static dev.copra.ui.Form.marked;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.GamepadButton;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.testkit.TestGamepad;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Text boxes under a gamepad, and its keyboard. */
@CopraTest
class TextGamepadTest {
    private TestGame game;
    private Form form;
    private TestGamepad pad;

    @BeforeEach
    void focusTheField(TestGame testGame) {
        game = testGame;
        form = new Form(game);
        pad = game.connectGamepad();
        press(DPAD_DOWN);
    }

    @Test
    void theFocusPassesThroughWithoutRaisingAKeyboard() {
        assertThat(form.field.isFocused()).isTrue();
        press(DPAD_DOWN);
        assertThat(form.area.isFocused()).isTrue();
        assertThat(game.typing().kind()).isNull();
        assertThat(keyboards()).isEmpty();
    }

    @Test
    void aNameIsSpeltAndSubmitted() {
        press(
                SOUTH,
                LEFT_TRIGGER,
                DPAD_RIGHT,
                SOUTH,
                LEFT_TRIGGER,
                DPAD_UP,
                DPAD_RIGHT,
                DPAD_RIGHT,
                SOUTH,
                SOUTH,
                WEST);
        press(LEFT_SHOULDER, NORTH);
        assertThat(marked(form.field)).isEqualTo("H |i");
        assertThat(game.typing().kind()).isNull();

        press(START);
        assertThat(form.submitted).containsExactly("H i");
        assertThat(keyboards()).isEmpty();
        assertThat(form.field.isFocused()).isTrue();
        assertThat(form.field.isEditing()).isFalse();
    }

    @Test
    void everyKeyCanBeReachedAndCancelKeepsTheText() {
        press(DPAD_DOWN, SOUTH, RIGHT_TRIGGER, DPAD_UP, DPAD_UP, SOUTH);
        press(DPAD_DOWN, DPAD_DOWN, DPAD_DOWN, DPAD_DOWN, DPAD_RIGHT, DPAD_RIGHT, DPAD_RIGHT, SOUTH, EAST);

        assertThat(form.area.getText()).isEqualTo("%\n");
        assertThat(form.submitted).isEmpty();
        assertThat(form.area.isFocused()).isTrue();
    }

    @Test
    void aNumberGetsAKeypadAndKeepsItsLimit() {
        form.field.setFilter(TextFilter.DIGITS).setMaxLength(2);
        press(SOUTH, SOUTH, DPAD_UP, SOUTH, SOUTH);
        assertThat(form.field.getText()).isEqualTo("52");
    }

    @Test
    void theKeyboardDoesNotCoverItsBoxAndGoesWithIt() {
        press(DPAD_DOWN, SOUTH);
        Panel board = keyboards().get(0).getDescendants(Panel.class).get(0);
        assertThat(form.area.convertToWorldSpace(0, 0).y())
                .isGreaterThan(board.convertToWorldSpace(0, board.getHeight()).y());

        form.area.removeFromParent();
        game.step();
        assertThat(keyboards()).isEmpty();
    }

    private void press(GamepadButton... buttons) {
        for (GamepadButton button : buttons) {
            pad.press(button);
            game.step();
        }
    }

    private List<PadKeyboard> keyboards() {
        return form.scene.getDescendants(PadKeyboard.class);
    }
}
