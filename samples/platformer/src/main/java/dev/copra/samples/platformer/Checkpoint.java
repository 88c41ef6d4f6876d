package dev.copra.samples.platformer;

import dev.copra.physics.PhysicsShape;
import dev.copra.tiled.MapObject;

/** A flag, at which the hero comes back once it is raised. */
final class Checkpoint extends Thing {
    Checkpoint(MapObject object) {
        // Tall, so that jumping over the flag counts too.
        super(object, 1, PhysicsShape.box(32, 400, 0, 200));
    }

    @Override
    void meetHero(World world) {
        world.setComeBackPoint(getPosition());
        world.bursts.sparkle(this, 16);
        Sound.CHECKPOINT.play();
        body.setEnabled(false);
        play("checkpoint-raised", 0.1f);
        squash(1.4f);
    }
}
