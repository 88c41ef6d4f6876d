package dev.copra.samples.showcase.physics;

import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.nodes.ColorRect;
import dev.copra.physics.PhysicsBody;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** Adds the things that the pages knock about, each centred on a point. */
final class Props {
    private Props() {}

    static PhysicsBody crate(Node parent, float x, float y, float size) {
        return sprite(parent, "crate.png", x, y, size).addComponent(PhysicsBody.box());
    }

    static PhysicsBody ball(Node parent, float x, float y, float size) {
        return sprite(parent, "ball.png", x, y, size).addComponent(PhysicsBody.circle());
    }

    static PhysicsBody plank(Node parent, float x, float y, float width, float height, Color color) {
        ColorRect plank = parent.addChild(new ColorRect(width, height, color));
        plank.setAnchorPoint(0.5f, 0.5f);
        plank.setPosition(x, y);
        return plank.addComponent(PhysicsBody.box());
    }

    /** Adds a floor whose top is at 20, and walls around the page. Returns the floor. */
    static PhysicsBody room(Scene scene) {
        scene.addComponent(PhysicsBody.edgeBox(new Rect(0, 0, 960, 480)));
        return plank(scene, 480, 10, 960, 20, Look.LINE).setDynamic(false);
    }

    static Sprite sprite(Node parent, String picture, float x, float y, float width) {
        Sprite sprite = parent.addChild(new Sprite(picture));
        sprite.setPosition(x, y);
        sprite.setScale(width / sprite.getWidth());
        return sprite;
    }
}
