package dev.copra.samples.showcase.input;

import static dev.copra.actions.Actions.*;

import dev.copra.input.GamepadButton;
import dev.copra.input.InputAction;
import dev.copra.input.InputMap;
import dev.copra.input.InputVector;
import dev.copra.input.Key;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.ui.ActionButton;
import dev.copra.ui.Anchor;
import dev.copra.ui.Joystick;
import dev.copra.ui.Screen;

/** The game asks about actions. Keys, a gamepad and the controls on the screen all work the same ones. */
final class ActionsPage extends Scene {
    private static final float SPEED = 320;

    private final InputVector move = getDirector().inputs().defineDirections("move");
    private final Sprite toucan = addChild(new Sprite("toucan.png"));

    ActionsPage() {
        toucan.setPosition(480, 270);
        InputAction spin = defineSpin(getDirector().inputs());
        onAction(spin, () -> toucan.runAction(rotateBy(0.4f, 360)));

        // A game would use TouchControls, which is a Screen that shows only while the player uses touch.
        Screen controls = addChild(new Screen());
        controls.add(new Joystick(move), Anchor.LEFT);
        controls.add(new ActionButton(spin, "Spin"), Anchor.RIGHT);
        scheduleUpdate();
    }

    static InputAction defineSpin(InputMap inputs) {
        return inputs.define("spin", Key.SPACE, GamepadButton.SOUTH);
    }

    @Override
    protected void update(float dt) {
        toucan.setX(Math.max(60, Math.min(900, toucan.getX() + move.x() * SPEED * dt)));
        toucan.setY(Math.max(60, Math.min(440, toucan.getY() + move.y() * SPEED * dt)));
    }
}
