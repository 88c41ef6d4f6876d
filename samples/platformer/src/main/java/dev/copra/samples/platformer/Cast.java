package dev.copra.samples.platformer;

import dev.copra.math.Ease;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.physics.BodyType;
import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsShape;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.tiled.MapObject;
import dev.copra.tiled.ObjectLayer;
import dev.copra.tiled.TileLayer;
import dev.copra.tiled.TileMap;

/** Brings a map to life. What a tile or an object does is decided by its class in Tiled. */
final class Cast {
    private Cast() {}

    /** Makes the tiles solid or dangerous, and walls in the sides of the map. */
    static void addTerrain(TileMap map) {
        TileLayer ground = map.getTileLayer("ground");
        ground.addComponent(new PhysicsBody(
                shapeOf(ground, "solid", Category.GROUND),
                shapeOf(ground, "plank", Category.GROUND).setOneWay(true),
                shapeOf(ground, "spikes", Category.SPIKES).setSensor(true)));
        TileLayer water = map.getTileLayer("water");
        water.addComponent(
                new PhysicsBody(shapeOf(water, "water", Category.WATER).setSensor(true)));
        Rect walls = new Rect(0, -map.getHeight(), map.getWidth(), 3 * map.getHeight());
        map.addComponent(PhysicsBody.edgeBox(walls)).setCategory(Category.GROUND);
    }

    /** Puts actors in place of the pictures that stand for them in the editor, and returns where the hero starts. */
    static Vec2 addActors(TileMap map, Runnable onGoal) {
        ObjectLayer layer = map.getObjectLayer("actors");
        Vec2 start = null;
        for (MapObject object : layer.getObjects()) {
            Node picture = layer.getNode(object);
            if (picture == null) {
                continue;
            }
            switch (object.type()) {
                case "coin", "star" -> replace(layer, picture, new Pickup(object));
                case "checkpoint" -> replace(layer, picture, new Checkpoint(object));
                case "spring" -> replace(layer, picture, new Mushroom(object));
                case "crab" -> replace(layer, picture, Enemy.crab(object, map));
                case "wasp" -> replace(layer, picture, Enemy.wasp(object, map));
                case "puffer" -> replace(layer, picture, Enemy.puffer(object, map));
                case "raft" -> makeRaft(picture, Route.patrol(object, map, 95, Ease.SINE_IN_OUT, 0.4f));
                case "goal" -> makeGoal(picture, onGoal);
                case "hero" -> {
                    start = object.position();
                    picture.removeFromParent();
                }
                default -> {} // Anything else is scenery.
            }
        }
        if (start == null) {
            throw new IllegalStateException(
                    "The map has no hero. In Tiled, put the hero's tile on the layer \"actors\".");
        }
        return start;
    }

    private static PhysicsShape shapeOf(TileLayer layer, String type, int category) {
        return PhysicsShape.terrain(layer.collisionPolygons(tile -> tile.type().equals(type)))
                .setCategory(category);
    }

    private static void replace(ObjectLayer layer, Node picture, Thing thing) {
        picture.removeFromParent();
        layer.addChild(thing);
    }

    private static void makeRaft(Node picture, Action patrol) {
        picture.addComponent(PhysicsBody.box())
                .setType(BodyType.KINEMATIC)
                .setOneWay(true)
                .setCategory(Category.GROUND);
        picture.runAction(patrol);
    }

    private static void makeGoal(Node picture, Runnable onGoal) {
        PhysicsBody door = picture.addComponent(PhysicsBody.box(20, 600));
        door.setType(BodyType.STATIC).setSensor(true).setMasks(Category.THING, Category.HERO, 0);
        door.onContactBegin(contact -> onGoal.run());
    }
}
