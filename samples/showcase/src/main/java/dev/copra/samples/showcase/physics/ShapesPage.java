package dev.copra.samples.showcase.physics;

import dev.copra.math.Vec2;
import dev.copra.physics.BodyType;
import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsShape;
import dev.copra.physics.PhysicsWorld;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import java.util.ArrayList;
import java.util.List;

/** Every kind of shape, on plain nodes, seen through the debug view. */
final class ShapesPage extends Scene {
    ShapesPage() {
        PhysicsWorld world = addComponent(new PhysicsWorld().setDebugDraw(true));
        onTouch(new Dragging(world));

        List<Vec2> hills = new ArrayList<>(List.of(new Vec2(20, 470)));
        for (int x = 20; x <= 940; x += 20) {
            hills.add(new Vec2(x, 60 + 30 * (float) Math.cos(x / 76.4)));
        }
        hills.add(new Vec2(940, 470));
        addComponent(new PhysicsBody(PhysicsShape.loop(hills)));

        List<Vec2> star = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            float radius = i % 2 == 0 ? 56 : 24;
            star.add(new Vec2((float) Math.sin(i * Math.PI / 5), (float) Math.cos(i * Math.PI / 5)).times(radius));
        }
        add(100, PhysicsBody.box(70, 44));
        add(240, PhysicsBody.circle(32));
        add(400, PhysicsBody.polygon(star));
        add(580, PhysicsBody.circle(24)).setScale(2, 1);
        add(
                740,
                new PhysicsBody(
                        PhysicsShape.box(70, 10), PhysicsShape.circle(18, -48, 0), PhysicsShape.circle(18, 48, 0)));
        add(860, PhysicsBody.box(130, 12).setType(BodyType.KINEMATIC).setAngularVelocity(70));
        add(240, PhysicsBody.circle(70).setDynamic(false).setSensor(true));
    }

    private Node add(float x, PhysicsBody body) {
        Node node = addChild(new Node());
        node.setPosition(x, 320);
        node.addComponent(body);
        return node;
    }
}
