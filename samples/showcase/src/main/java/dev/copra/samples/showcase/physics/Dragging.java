package dev.copra.samples.showcase.physics;

import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.physics.DragJoint;
import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsWorld;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lets a finger drag the dynamic body under it. */
final class Dragging implements TouchListener {
    private final PhysicsWorld world;
    private @Nullable DragJoint grip;

    Dragging(PhysicsWorld world) {
        this.world = world;
    }

    @Override
    public boolean onTouchBegan(Touch touch) {
        PhysicsBody body = world.bodyAt(touch.x(), touch.y());
        if (grip != null || body == null || !body.isDynamic()) {
            return false;
        }
        grip = world.addJoint(new DragJoint(body, touch.x(), touch.y()));
        return true;
    }

    @Override
    public void onTouchMoved(Touch touch) {
        Objects.requireNonNull(grip).setTarget(touch.x(), touch.y());
    }

    @Override
    public void onTouchEnded(Touch touch) {
        Objects.requireNonNull(grip).cancel();
        grip = null;
    }

    @Override
    public void onTouchCancelled(Touch touch) {
        onTouchEnded(touch);
    }
}
