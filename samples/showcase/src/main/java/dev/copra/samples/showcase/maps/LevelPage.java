package dev.copra.samples.showcase.maps;

import static dev.copra.actions.Actions.*;

import dev.copra.math.Ease;
import dev.copra.math.Rect;
import dev.copra.scene.Camera;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.tiled.TileMap;

/** A map is a node, and so is each of its layers and tile objects. */
final class LevelPage extends Scene {
    LevelPage() {
        Node level = addChild(new Node());
        TileMap map = level.addChild(new TileMap("maps/coast.tmx"));

        // A child of a layer is drawn over it, and under the layers after it.
        Sprite scout = map.getLayer("ground").addChild(new Sprite("coconut.png"));
        scout.setScale(0.4f);
        scout.setPosition(map.getObject("start").position());
        var flight = moveBy(9, 1200, 0).ease(Ease.SINE_IN_OUT);
        scout.runAction(repeatForever(sequence(flight, flight.reversed())));

        var bob = moveBy(0.6f, 0, 8).ease(Ease.SINE_IN_OUT);
        for (Sprite star : map.getLayer("things").getDescendants(Sprite.class)) {
            star.runAction(repeatForever(sequence(bob, bob.reversed())));
        }

        Camera camera = level.addComponent(new Camera());
        camera.setViewport(new Rect(0, 0, 960, 480));
        camera.setBounds(map.getBoundingBox());
        camera.follow(scout);
    }
}
