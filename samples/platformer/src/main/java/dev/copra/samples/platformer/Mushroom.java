package dev.copra.samples.platformer;

import dev.copra.physics.PhysicsShape;
import dev.copra.tiled.MapObject;

/** Throws a hero who lands on it about twice as high as a jump. */
final class Mushroom extends Thing {
    private static final float THROW_SPEED = 1180;

    Mushroom(MapObject object) {
        super(object, 1, PhysicsShape.box(44, 28, 0, 14));
    }

    @Override
    void meetHero(World world) {
        if (!world.hero.body.isOnGround() && world.hero.body.getVelocityY() < 0) {
            world.hero.launch(THROW_SPEED);
            Sound.SPRING.play();
            squash(0.55f);
        }
    }
}
