package dev.copra.samples.showcase.maps;

import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsWorld;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.tiled.MapObject;
import dev.copra.tiled.TileLayer;
import dev.copra.tiled.TileMap;

/** A layer becomes solid in one line, and objects say where bodies begin. */
final class CollidersPage extends Scene {
    private final TileMap map = addChild(new TileMap("maps/valley.tmx"));

    CollidersPage() {
        addComponent(new PhysicsWorld());
        TileLayer ground = map.getTileLayer("ground");
        ground.addComponent(PhysicsBody.terrain(ground.collisionPolygons()));
        map.addComponent(PhysicsBody.edgeBox(new Rect(0, 0, 960, 480)));

        for (MapObject ball : map.getObjects("ball")) {
            drop(ball.position(), ball.properties().getFloat("bounce", 0));
        }
        map.onTap(touch -> drop(map.convertToNodeSpace(touch.x(), touch.y()), 0.5f));
    }

    private void drop(Vec2 position, float bounce) {
        Sprite ball = addChild(new Sprite("ball.png"));
        ball.setScale(0.6f);
        ball.setPosition(position);
        ball.addComponent(PhysicsBody.circle()).setRestitution(bounce);
    }
}
