package dev.copra.bench.copra;

import dev.copra.bench.data.Pyramids;
import dev.copra.math.Vec2;
import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsWorld;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.time.FloatConsumer;
import java.util.List;

/** {@link Pyramids} on copra-physics. */
final class CopraStack {
    private CopraStack() {}

    /** Returns the game's work for a frame, which is none: the world moves the sprites. */
    static FloatConsumer build(Scene scene, CopraArt art, int size) {
        scene.addComponent(new PhysicsWorld(Pyramids.METRE))
                .setGravity(0, Pyramids.GRAVITY)
                .setIterations(Pyramids.VELOCITY_ITERATIONS, Pyramids.POSITION_ITERATIONS)
                .setRestingAllowed(false);
        scene.addComponent(PhysicsBody.chain(
                        List.of(new Vec2(0, Pyramids.FLOOR), new Vec2(Pyramids.floorEnd(size), Pyramids.FLOOR))))
                .setFriction(Pyramids.FRICTION);
        for (int i = 0; i < size; i++) {
            Sprite sprite = scene.addChild(new Sprite(art.of(i)));
            sprite.setPosition(Pyramids.x(i), Pyramids.y(i));
            sprite.addComponent(PhysicsBody.box()).setFriction(Pyramids.FRICTION);
        }
        return dt -> {};
    }
}
