package dev.copra.samples.platformer;

import dev.copra.input.GamepadButton;
import dev.copra.input.InputAction;
import dev.copra.input.InputAxis;
import dev.copra.input.InputMap;
import dev.copra.input.InputVector;
import dev.copra.input.Key;
import dev.copra.scene.Director;
import dev.copra.ui.ActionButton;
import dev.copra.ui.Anchor;
import dev.copra.ui.Joystick;
import dev.copra.ui.TouchControls;

/** What the player can do. Keys, gamepads and the controls on the screen all work these actions. */
record Controls(InputVector move, InputAxis sideways, InputAction jump, InputAction pause, InputAction back) {
    static Controls define() {
        InputMap inputs = Director.current().inputs();
        InputVector move = inputs.defineDirections("move");
        return new Controls(
                move,
                move.horizontal(),
                inputs.define("jump", Key.SPACE, Key.Z, GamepadButton.SOUTH),
                inputs.define("pause", Key.ESCAPE, Key.P, Key.BACK, GamepadButton.START),
                inputs.define("back", Key.ESCAPE, Key.BACK, GamepadButton.EAST));
    }

    /** Makes a stick and a button, which show while the player uses a touch screen. */
    TouchControls onScreen() {
        TouchControls screen = new TouchControls();
        screen.setPadding(28);
        screen.add(new Joystick(move), Anchor.BOTTOM_LEFT);
        screen.add(new ActionButton(jump, "Jump"), Anchor.BOTTOM_RIGHT).setFixedSize(112, 112);
        return screen;
    }

    /** Returns from -1 for left to 1 for right. */
    float run() {
        return sideways.value();
    }
}
