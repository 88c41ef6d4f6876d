package dev.copra.samples.showcase.physics;

import dev.copra.actions.Actions;
import dev.copra.math.Vec2;
import dev.copra.nodes.Label;
import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsWorld;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;

/** Categories say who hears of whom. A listener may remove whatever it likes. */
final class ContactsPage extends Scene {
    private static final int SHOT = 1;
    private static final int STAR = 2;
    private static final int CRATE = 4;

    private int stars;

    ContactsPage() {
        PhysicsWorld world = addComponent(new PhysicsWorld());
        Props.room(this);
        Label score = addChild(Look.caption("Stars: 0", 90, 440));

        for (int i = 0; i < 8; i++) {
            Props.crate(this, 820, 44 + 48 * i, 48).setMasks(CRATE, PhysicsBody.ALL_CATEGORIES, SHOT);
            Props.sprite(this, "star.png", 300 + 110 * (i % 4), 170 + 130 * (i / 4), 44)
                    .addComponent(PhysicsBody.circle().setDynamic(false).setSensor(true))
                    .setMasks(STAR, PhysicsBody.ALL_CATEGORIES, SHOT);
        }

        world.onContactBegin(STAR, SHOT, contact -> {
            contact.getNode().removeFromParent();
            score.setText("Stars: " + ++stars);
        });
        world.onContactBegin(CRATE, SHOT, contact -> {
            contact.getNode().removeFromParent();
            contact.getOtherNode().removeFromParent();
        });

        shootAt(520, 170);
        onTouch(touch -> {
            shootAt(touch.x(), touch.y());
            return false;
        });
    }

    private void shootAt(float x, float y) {
        PhysicsBody shot = Props.ball(this, 40, 60, 16).setBullet(true).setRestitution(0.5f);
        shot.setMasks(SHOT, PhysicsBody.ALL_CATEGORIES, STAR | CRATE);
        shot.setVelocity(new Vec2(x - 40, y - 60).normalized().times(3000));
        shot.getOwner().runAction(Actions.sequence(Actions.delay(3), Actions.removeSelf()));
    }
}
