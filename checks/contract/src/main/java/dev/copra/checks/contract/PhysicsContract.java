package dev.copra.checks.contract;

import dev.copra.app.Application;
import dev.copra.app.internal.Engine;
import dev.copra.gl.internal.GlRenderer;
import dev.copra.gl.internal.NullGl;
import dev.copra.math.Vec2;
import dev.copra.physics.DistanceJoint;
import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsShape;
import dev.copra.physics.PhysicsWorld;
import dev.copra.physics.RayHit;
import dev.copra.platform.internal.Platform;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import java.util.List;
import java.util.Objects;

/** Physics needs no adapter, but dyn4j runs on each platform's own arithmetic and class library. */
final class PhysicsContract {
    private static final int FRAMES = 120;

    private final Platform platform;

    PhysicsContract(Platform platform) {
        this.platform = platform;
    }

    List<Check> checks() {
        return List.of(new Check("bodies fall, walk, hang and collide", this::play));
    }

    private void play() {
        Application game = Application.of("Contract", Contract.SURFACE_SIZE, Contract.SURFACE_SIZE, Yard::new);
        try (Engine engine = new Engine(game, platform, new GlRenderer(new NullGl()), 0)) {
            for (int frame = 0; frame <= FRAMES; frame++) {
                engine.frame(frame * 1_000_000_000L / 60);
            }
            Yard yard = (Yard) Objects.requireNonNull(engine.director().getRunningScene());
            Expect.near("the height of a ball in a cup", yard.ball.getOwner().getY(), 16 + 10 + 5, 1);
            Expect.near("the way of a walker over tiles", yard.walker.getOwner().getX(), 100 + 120, 0.5);
            Expect.that(yard.walker.isOnGround(), "the walker is not on the ground");
            Expect.near(
                    "the height of a weight on a rope", yard.weight.getOwner().getY(), 300 - 80, 0.5);
            Expect.that(yard.shot.getWorld() == null, "the bullet missed the weight");
            RayHit hit = Objects.requireNonNull(yard.world.rayCast(400, 100, 400, 0));
            Expect.near("a ray's way to the ground", hit.distance(), 100 - 16, 0.01);
        }
    }

    private static final class Yard extends Scene {
        private final PhysicsWorld world = addComponent(new PhysicsWorld());
        private final PhysicsBody ball = add(PhysicsBody.circle(5), 40, 60);
        private final PhysicsBody walker = add(PhysicsBody.box(14, 20).walk(60), 100, 26);
        private final PhysicsBody weight = add(PhysicsBody.box(4, 40), 500, 250);
        private final PhysicsBody shot =
                add(PhysicsBody.circle(1).setBullet(true).setVelocity(9000, 0), 0, 250);

        Yard() {
            addComponent(new PhysicsBody(PhysicsShape.grid(30, 1, 16, 16, (column, row) -> true)));
            List<Vec2> cup = List.of(
                    new Vec2(0, 0),
                    new Vec2(60, 0),
                    new Vec2(60, 30),
                    new Vec2(50, 10),
                    new Vec2(10, 10),
                    new Vec2(0, 30));
            add(PhysicsBody.polygon(cup), 10, 16);
            world.addJoint(new DistanceJoint(add(new PhysicsBody(), 500, 300), weight).setLimits(0, 80));
            shot.onContactBegin(contact -> contact.getNode().removeFromParent());
        }

        private PhysicsBody add(PhysicsBody body, float x, float y) {
            Node node = addChild(new Node());
            node.setPosition(x, y);
            return node.addComponent(body);
        }
    }
}
