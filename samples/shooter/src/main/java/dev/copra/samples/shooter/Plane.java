package dev.copra.samples.shooter;

import dev.copra.graphics.BlendMode;
import dev.copra.math.Color;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

/** An aircraft: a picture that turns, a shadow that always falls the same way, and a flash for when it is hit. */
class Plane extends Node {
    private final Sprite shadow;
    private final Sprite body;
    private final Sprite glare;

    Plane(String frame) {
        shadow = addChild(new Sprite(Art.frame(frame)));
        shadow.setColor(Color.BLACK);
        shadow.setOpacity(45);
        shadow.setScale(0.75f);
        shadow.setPosition(26, -40);
        body = addChild(new Sprite(Art.frame(frame)));
        // A tint can only darken, so the flash is a second copy that adds its light.
        glare = addChild(new Sprite(Art.frame(frame)));
        glare.setBlendMode(BlendMode.ADD);
        glare.setOpacity(0);
        schedule(0, dt -> glare.setOpacity(Math.max(0, glare.getOpacity() - (int) (2000 * dt))));
    }

    /** Turns the nose to so many degrees clockwise from straight up. */
    final void head(float degrees) {
        shadow.setRotation(degrees);
        body.setRotation(degrees);
        glare.setRotation(degrees);
    }

    final void flash() {
        glare.setOpacity(130);
    }

    /** Tells whether another node's position is within an ellipse around this one's. */
    final boolean isNear(Node other, float across, float along) {
        float dx = (other.getX() - getX()) / across;
        float dy = (other.getY() - getY()) / along;
        return dx * dx + dy * dy < 1;
    }
}
