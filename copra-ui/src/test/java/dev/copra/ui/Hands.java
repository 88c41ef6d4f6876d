package dev.copra.ui;

import dev.copra.input.GamepadButton;
import dev.copra.input.Key;
import dev.copra.math.Direction;
import dev.copra.testkit.TestGame;
import dev.copra.testkit.TestGamepad;

/** A player's ways of working widgets without a pointer, so that one test serves both. */
enum Hands {
    KEYBOARD,
    GAMEPAD;

    /** Takes up the device. */
    Player on(TestGame game) {
        return new Player(game, this == GAMEPAD ? game.connectGamepad() : null);
    }

    record Player(TestGame game, TestGamepad pad) {
        void go(Direction... directions) {
            for (Direction direction : directions) {
                press(Key.valueOf(direction.name()), GamepadButton.valueOf("DPAD_" + direction.name()));
            }
        }

        void accept() {
            press(Key.ENTER, GamepadButton.SOUTH);
        }

        void cancel() {
            press(Key.ESCAPE, GamepadButton.EAST);
        }

        private void press(Key key, GamepadButton button) {
            if (pad == null) {
                game.press(key);
            } else {
                pad.press(button);
            }
            game.step();
        }
    }
}
