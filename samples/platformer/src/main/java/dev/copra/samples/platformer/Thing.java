package dev.copra.samples.platformer;

import dev.copra.physics.BodyType;
import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsShape;
import dev.copra.tiled.MapObject;

/** An actor from a map, which does something when the hero touches it. */
abstract class Thing extends Actor {
    final PhysicsBody body;

    Thing(MapObject object, float secondsPerFrame, PhysicsShape reach) {
        super(object.type(), secondsPerFrame);
        setName(object.type());
        setPosition(object.position());
        body = addComponent(new PhysicsBody(reach));
        body.setType(BodyType.STATIC).setSensor(true).setMasks(Category.THING, Category.HERO, 0);
    }

    abstract void meetHero(World world);
}
