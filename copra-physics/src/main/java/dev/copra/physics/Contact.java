package dev.copra.physics;

import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Two shapes that have begun or ceased to touch, seen from one of them. It is good only during the call that it is
 * passed to: keep its bodies or nodes instead. Places and directions are in the world's space.
 */
public final class Contact {
    private @Nullable Meeting meeting;
    private boolean fromB;

    Contact() {}

    /** Returns the body whose listener this is. For a world's listener, it is the one in the first of its categories. */
    public PhysicsBody getBody() {
        return fromB ? meeting().bodyB : meeting().bodyA;
    }

    public PhysicsBody getOtherBody() {
        return fromB ? meeting().bodyA : meeting().bodyB;
    }

    public PhysicsShape getShape() {
        return fromB ? meeting().shapeB : meeting().shapeA;
    }

    public PhysicsShape getOtherShape() {
        return fromB ? meeting().shapeA : meeting().shapeB;
    }

    /** Returns the body's node, even if the body has just been taken off it. */
    public Node getNode() {
        return fromB ? meeting().nodeB : meeting().nodeA;
    }

    public Node getOtherNode() {
        return fromB ? meeting().nodeA : meeting().nodeB;
    }

    /** Returns where the shapes touch, or last touched. */
    public Vec2 getPoint() {
        return new Vec2((float) meeting().pointX, (float) meeting().pointY);
    }

    /** Returns the direction, of length 1, in which the other shape pushes this one: up, for a body that has landed. */
    public Vec2 getNormal() {
        double sign = fromB ? -1 : 1;
        return new Vec2((float) (sign * meeting().normalX) + 0f, (float) (sign * meeting().normalY) + 0f);
    }

    /** Returns how fast the shapes approach along the normal, in units a second. At the beginning, it is the impact. */
    public float getSpeed() {
        return (float) meeting().closingSpeed;
    }

    /** Lets the shapes pass through each other until they part. Called as the contact begins, it prevents any push. */
    public void ignore() {
        meeting().ignored = true;
    }

    Contact show(@Nullable Meeting shown, boolean seenFromB) {
        meeting = shown;
        fromB = seenFromB;
        return this;
    }

    /** Wraps a listener so that it hears of these categories alone, and from the side of the first. */
    static Consumer<Contact> between(int category, int otherCategory, Consumer<Contact> listener) {
        Objects.requireNonNull(listener, "listener");
        return contact -> {
            if (!contact.isBetween(category, otherCategory)) {
                contact.fromB = !contact.fromB;
            }
            if (contact.isBetween(category, otherCategory)) {
                listener.accept(contact);
            }
        };
    }

    /** Wraps a listener so that it hears only of other shapes in these categories. */
    static Consumer<Contact> with(int otherCategory, Consumer<Contact> listener) {
        Objects.requireNonNull(listener, "listener");
        return contact -> {
            if ((contact.getOtherShape().getCategory() & otherCategory) != 0) {
                listener.accept(contact);
            }
        };
    }

    private boolean isBetween(int category, int otherCategory) {
        return (getShape().getCategory() & category) != 0 && (getOtherShape().getCategory() & otherCategory) != 0;
    }

    private Meeting meeting() {
        if (meeting == null) {
            throw new IllegalStateException(
                    "A Contact is good only inside its listener. Keep its bodies or nodes for later, not the Contact.");
        }
        return meeting;
    }
}
