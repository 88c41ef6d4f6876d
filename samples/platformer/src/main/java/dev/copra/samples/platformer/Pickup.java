package dev.copra.samples.platformer;

import static dev.copra.actions.Actions.fadeOut;
import static dev.copra.actions.Actions.moveBy;
import static dev.copra.actions.Actions.removeSelf;
import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.sequence;
import static dev.copra.actions.Actions.spawn;

import dev.copra.math.Ease;
import dev.copra.physics.PhysicsShape;
import dev.copra.scene.Action;
import dev.copra.tiled.MapObject;

/** A coin or a star. */
final class Pickup extends Thing {
    private final boolean star;

    Pickup(MapObject object) {
        super(object, 0.08f, PhysicsShape.circle(18, 0, 24));
        star = object.type().equals("star");
        if (star) {
            Action bob = moveBy(0.8f, 0, 7).ease(Ease.SINE_IN_OUT);
            sprite.runAction(repeatForever(sequence(bob, bob.reversed())));
        }
    }

    @Override
    void meetHero(World world) {
        if (star) {
            world.addStar();
            Sound.STAR.play();
        } else {
            world.addCoin();
            Sound.COIN.play();
        }
        world.bursts.sparkle(this, star ? 30 : 6);
        body.setEnabled(false);
        runAction(sequence(spawn(moveBy(0.3f, 0, 44).ease(Ease.QUAD_OUT), fadeOut(0.3f)), removeSelf()));
    }
}
