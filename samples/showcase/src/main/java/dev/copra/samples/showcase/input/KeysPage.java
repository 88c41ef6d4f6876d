package dev.copra.samples.showcase.input;

import static dev.copra.actions.Actions.*;

import dev.copra.input.Key;
import dev.copra.input.KeyPressed;
import dev.copra.input.TextTyped;
import dev.copra.nodes.Label;
import dev.copra.nodes.ShapeNode;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.EventDispatcher;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** Ask whether a key is held, hear when one is pressed, or take the text that it types. */
final class KeysPage extends Scene {
    private final Sprite hero = addChild(new Sprite("coconut.png"));

    KeysPage() {
        hero.setPosition(480, 172);
        addChild(new ShapeNode().line(60, 100, 900, 100, 4, Look.LINE));
        scheduleUpdate();
        onKey(Key.SPACE, () -> hero.runAction(jumpBy(0.6f, 0, 0, 130, 1)));

        Label pressed = addChild(Look.caption("Pressed: nothing yet", 300, 50));
        on(KeyPressed.class, press -> pressed.setText("Pressed: " + press.key()));
        Label typed = addChild(Look.caption("Typed: nothing yet", 660, 50));
        on(TextTyped.class, typing -> typed.setText("Typed: " + typing.text()));
    }

    @Override
    protected void update(float dt) {
        EventDispatcher events = getDirector().events();
        int direction = (events.isKeyDown(Key.RIGHT) ? 1 : 0) - (events.isKeyDown(Key.LEFT) ? 1 : 0);
        hero.setX(Math.max(100, Math.min(860, hero.getX() + direction * 400 * dt)));
        hero.setRotation(direction * 10);
    }
}
