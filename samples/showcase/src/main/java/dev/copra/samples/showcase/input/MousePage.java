package dev.copra.samples.showcase.input;

import dev.copra.input.MouseMoved;
import dev.copra.input.MousePressed;
import dev.copra.input.MouseReleased;
import dev.copra.input.MouseScrolled;
import dev.copra.nodes.Label;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** The mouse has events of its own, for hovering, its other buttons and the wheel. */
final class MousePage extends Scene {
    MousePage() {
        Sprite star = addChild(new Sprite("star.png"));
        star.setPosition(480, 260);
        star.setScale(2);
        Label button = addChild(Look.caption("No button is down", 480, 50));

        on(MouseMoved.class, mouse -> star.setPosition(mouse.x(), mouse.y()));
        on(MouseScrolled.class, wheel -> star.setRotation(star.getRotation() + 15 * wheel.amountY()));
        on(MousePressed.class, press -> button.setText(press.button() + " is down"));
        on(MouseReleased.class, release -> button.setText("No button is down"));
    }
}
