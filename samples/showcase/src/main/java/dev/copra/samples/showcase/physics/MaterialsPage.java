package dev.copra.samples.showcase.physics;

import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsWorld;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;

/** The same drop and the same slope, with different materials. */
final class MaterialsPage extends Scene {
    MaterialsPage() {
        onTouch(new Dragging(addComponent(new PhysicsWorld())));
        Props.room(this);

        float[] restitutions = {0, 0.5f, 0.7f, 0.9f};
        for (int i = 0; i < restitutions.length; i++) {
            Props.ball(this, 70 + 90 * i, 380, 48).setRestitution(restitutions[i]);
            addChild(Look.caption(String.valueOf(restitutions[i]), 70 + 90 * i, 440));
        }

        float[] frictions = {0, 0.15f, 0.6f};
        for (int i = 0; i < frictions.length; i++) {
            float y = 340 - 115 * i;
            PhysicsBody slope = Props.plank(this, 690, y, 380, 10, Look.ACCENTS.get(i + 2));
            slope.setDynamic(false).setFriction(frictions[i]).getOwner().setRotation(14);
            Props.crate(this, 540, y + 64, 40)
                    .setFriction(frictions[i])
                    .getOwner()
                    .setRotation(14);
            addChild(Look.caption(String.valueOf(frictions[i]), 465, y + 50));
        }
    }
}
