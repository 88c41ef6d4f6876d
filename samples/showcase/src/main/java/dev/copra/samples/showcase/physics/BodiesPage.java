package dev.copra.samples.showcase.physics;

import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsWorld;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** A world on the scene, and a body on each sprite. */
final class BodiesPage extends Scene {
    BodiesPage() {
        PhysicsWorld world = addComponent(new PhysicsWorld());
        Props.room(this);

        for (int row = 0; row < 6; row++) {
            for (int column = 0; column < 6 - row; column++) {
                Sprite crate = addChild(new Sprite("crate.png"));
                crate.setScale(0.75f);
                crate.setPosition(500 + 52 * column + 26 * row, 44 + 48 * row);
                crate.addComponent(PhysicsBody.box());
            }
        }
        Props.ball(this, 60, 220, 64).setMass(12).setVelocity(620, 300);

        onTouch(new Dragging(world));
        onTouch(touch -> {
            if (world.bodyAt(touch.x(), touch.y()) == null) {
                Props.ball(this, touch.x(), touch.y(), 40).setRestitution(0.6f);
            }
            return false;
        });
    }
}
