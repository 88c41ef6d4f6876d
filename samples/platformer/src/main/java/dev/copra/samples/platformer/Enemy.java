package dev.copra.samples.platformer;

import static dev.copra.actions.Actions.fadeOut;
import static dev.copra.actions.Actions.jumpBy;
import static dev.copra.actions.Actions.removeSelf;
import static dev.copra.actions.Actions.rotateBy;
import static dev.copra.actions.Actions.sequence;
import static dev.copra.actions.Actions.spawn;

import dev.copra.math.Ease;
import dev.copra.physics.BodyType;
import dev.copra.physics.PhysicsShape;
import dev.copra.scene.Action;
import dev.copra.tiled.MapObject;
import dev.copra.tiled.TileMap;

/** A crab, a wasp or a puffer fish, going to and fro along its route. */
final class Enemy extends Thing {
    /** The hero's feet must be this far above an enemy's to land on it. */
    private static final float STOMP_HEIGHT = 10;

    private final boolean spiny;
    private float lastX;

    private Enemy(MapObject object, float secondsPerFrame, boolean spiny, Action patrol) {
        // A little smaller than the picture, so that near misses go the player's way.
        super(object, secondsPerFrame, PhysicsShape.box(34, 24, 0, 18));
        this.spiny = spiny;
        lastX = getX();
        body.setType(BodyType.KINEMATIC);
        runAction(patrol);
        scheduleUpdate();
    }

    static Enemy crab(MapObject object, TileMap map) {
        return new Enemy(object, 0.07f, false, Route.patrol(object, map, 70, Ease.LINEAR, 0.3f));
    }

    static Enemy wasp(MapObject object, TileMap map) {
        return new Enemy(object, 0.035f, false, Route.patrol(object, map, 85, Ease.SINE_IN_OUT, 0));
    }

    /** Leaps from the water, slowing towards the top as a thrown thing does. It cannot be landed on. */
    static Enemy puffer(MapObject object, TileMap map) {
        return new Enemy(object, 0.08f, true, Route.patrol(object, map, 340, Ease.QUAD_OUT, 1.4f));
    }

    @Override
    protected void update(float dt) {
        if (getX() != lastX) {
            sprite.setFlippedX(getX() < lastX);
            lastX = getX();
        }
    }

    @Override
    void meetHero(World world) {
        Hero hero = world.hero;
        if (spiny || hero.body.getVelocityY() >= 0 || hero.getY() < getY() + STOMP_HEIGHT) {
            world.hurtHero();
            return;
        }
        hero.bounce();
        world.camera.shake(4, 0.18f);
        world.bursts.dust(this);
        Sound.STOMP.play();
        body.setEnabled(false);
        stopAllActions();
        squash(0.4f);
        runAction(sequence(spawn(jumpBy(0.7f, 40, -200, 130, 1), rotateBy(0.7f, 160), fadeOut(0.7f)), removeSelf()));
    }
}
