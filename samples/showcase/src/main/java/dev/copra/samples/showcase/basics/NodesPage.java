package dev.copra.samples.showcase.basics;

import static dev.copra.actions.Actions.*;

import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** Children move, turn and scale with their parents. */
final class NodesPage extends Scene {
    NodesPage() {
        Sprite sun = addChild(new Sprite("coconut.png"));
        sun.setPosition(480, 240);

        Node orbit = addChild(new Node());
        orbit.setPosition(480, 240);
        orbit.runAction(repeatForever(rotateBy(12, 360)));

        for (int side = -1; side <= 1; side += 2) {
            Sprite planet = orbit.addChild(new Sprite("crate.png"));
            planet.setPosition(side * 150, 0);
            planet.runAction(repeatForever(rotateBy(3, 360)));

            // A child is placed from its parent's bottom-left corner.
            Sprite moon = planet.addChild(new Sprite("star.png"));
            moon.setPosition(32, 96);
            moon.setScale(0.6f);
        }
    }
}
