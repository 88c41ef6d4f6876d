package dev.copra.physics;

import dev.copra.math.Vec2;
import java.util.Objects;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** A point of a joint, which is fixed to a body once the joint takes hold. */
final class Anchor {
    final PhysicsBody body;

    private final Frame frame = new Frame();
    private @Nullable Vec2 place;
    private @Nullable Vector2 local;

    /** With no {@code place} in the world, the anchor is at the body's centre of mass. */
    Anchor(PhysicsBody body, @Nullable Vec2 place) {
        this.body = Objects.requireNonNull(body, "body");
        this.place = place;
    }

    /** Fixes the anchor to the body as that stands now, and returns its place in the world. */
    Vector2 fix() {
        return fixAt(place == null ? body.rigid.getWorldCenter() : new Vector2(place.x(), place.y()));
    }

    Vector2 fixAt(Vector2 point) {
        local = body.rigid.getLocalPoint(point);
        return point;
    }

    /** Moves an anchor that is not fixed to its body. */
    void moveTo(Vec2 newPlace) {
        place = newPlace;
    }

    /** Returns where the anchor is shown, in the world. */
    float x() {
        return local != null && findFrame() ? (float) frame.x(local.x, local.y) : place != null ? place.x() : 0;
    }

    float y() {
        return local != null && findFrame() ? (float) frame.y(local.x, local.y) : place != null ? place.y() : 0;
    }

    private boolean findFrame() {
        Binding binding = body.binding;
        if (binding != null) {
            frame.setPose(binding.pose.x, binding.pose.y, binding.pose.degrees);
        }
        return binding != null;
    }
}
