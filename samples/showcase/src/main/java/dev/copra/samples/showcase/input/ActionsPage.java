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
    private final Sprite hero = addChild(new Sprite("coconut.png"));

    ActionsPage() {
        hero.setPosition(480, 270);
        InputAction spin = defineSpin(getDirector().inputs());
        onInputAction(spin, () -> hero.runAction(rotateBy(0.4f, 360)));

        // A game would use TouchControls, which is a Screen that shows only while the player uses touch.
        Screen controls = addChild(new Screen());
        controls.add(new Joystick(move), Anchor.BOTTOM_LEFT);
        controls.add(new ActionButton(spin, "Spin"), Anchor.BOTTOM_RIGHT);
        scheduleUpdate();
    }

    static InputAction defineSpin(InputMap inputs) {
        return inputs.define("spin", Key.SPACE, GamepadButton.SOUTH);
    }

    @Override
    protected void update(float dt) {
        hero.setX(Math.max(60, Math.min(900, hero.getX() + move.x() * SPEED * dt)));
        hero.setY(Math.max(60, Math.min(440, hero.getY() + move.y() * SPEED * dt)));
    }
}
