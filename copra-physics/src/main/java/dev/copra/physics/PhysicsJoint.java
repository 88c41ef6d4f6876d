package dev.copra.physics;

import dev.copra.math.Vec2;
import dev.copra.time.Handle;
import java.util.Objects;
import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/**
 * Holds two bodies together, from when it is given to {@link PhysicsWorld#addJoint} until it is cancelled, it breaks,
 * or either body leaves the world. To hold a body to the world itself, join it to a static body.
 */
public abstract sealed class PhysicsJoint implements Handle
        permits DistanceJoint, DragJoint, FixedJoint, HingeJoint, SliderJoint, WheelJoint {
    final Anchor anchorA;
    final Anchor anchorB;

    private final Listeners<PhysicsJoint> breakListeners = new Listeners<>();
    private @Nullable PhysicsWorld world;
    private @Nullable Joint<Rigid> held;
    private boolean ended;
    private boolean collide;
    private float breakingForce = Float.POSITIVE_INFINITY;

    PhysicsJoint(PhysicsBody a, @Nullable Vec2 pointA, PhysicsBody b, @Nullable Vec2 pointB) {
        anchorA = new Anchor(a, pointA);
        anchorB = new Anchor(b, pointB);
    }

    public final PhysicsBody getBodyA() {
        return anchorA.body;
    }

    public final PhysicsBody getBodyB() {
        return anchorB.body;
    }

    /** Returns where the joint holds its first body now, in the world, as for drawing a rope. */
    public final Vec2 getAnchorA() {
        return new Vec2(anchorA.x(), anchorA.y());
    }

    public final Vec2 getAnchorB() {
        return new Vec2(anchorB.x(), anchorB.y());
    }

    /** Sets whether the two bodies make contact with each other, which they do not at first. */
    public final PhysicsJoint setCollisionEnabled(boolean enabled) {
        collide = enabled;
        changed();
        disturbBodies();
        return this;
    }

    /** Makes the joint break when it has to pull or push harder than this. */
    public final PhysicsJoint setBreakingForce(float force) {
        breakingForce = force == Float.POSITIVE_INFINITY ? force : Check.notNegative(force, "breaking force");
        return this;
    }

    /** Calls back, between two steps, when the joint has broken. */
    public final Handle onBreak(Runnable listener) {
        Objects.requireNonNull(listener, "listener");
        return breakListeners.add(joint -> listener.run());
    }

    /** Removes the joint for good. */
    @Override
    public final void cancel() {
        if (world != null && !ended) {
            if (held != null) {
                world.simulation.removeJoint(held);
                disturbBodies();
            }
            world.forget(this);
            getBodyA().joints.remove(this);
            getBodyB().joints.remove(this);
        }
        held = null;
        ended = true;
    }

    @Override
    public final boolean isActive() {
        return world != null && !ended;
    }

    /** Makes dyn4j's joint, for the bodies as they stand. */
    abstract Joint<Rigid> create(Rigid a, Rigid b);

    /** Passes the settings on to the joint that {@link #create} made. */
    abstract void configure(Joint<Rigid> joint);

    final void changed() {
        if (held != null) {
            held.setCollisionAllowed(collide);
            configure(held);
        }
    }

    final @Nullable Joint<Rigid> held() {
        return held;
    }

    final boolean hasHold() {
        return held != null;
    }

    final void addTo(PhysicsWorld newWorld) {
        if (world != null || ended) {
            throw new IllegalArgumentException("This joint has been added or cancelled before. Make another.");
        }
        if (getBodyA() == getBodyB() && !(this instanceof DragJoint)) {
            throw new IllegalArgumentException("A joint needs two different bodies, but was given one twice.");
        }
        requireNotElsewhere(getBodyA(), newWorld);
        requireNotElsewhere(getBodyB(), newWorld);
        world = newWorld;
        getBodyA().joints.add(this);
        getBodyB().joints.add(this);
    }

    /** Starts to hold the bodies, if they have both arrived. */
    final void takeHold() {
        Binding a = getBodyA().binding;
        Binding b = getBodyB().binding;
        if (held == null && a != null && b != null && a.world == world && b.world == world) {
            a.pull();
            b.pull();
            held = create(a.body.rigid, b.body.rigid);
            changed();
            a.world.simulation.addJoint(held);
            disturbBodies();
        }
    }

    final boolean isOverloaded(double stepSeconds) {
        return held != null
                && breakingForce != Float.POSITIVE_INFINITY
                && held.getReactionForce(1 / stepSeconds).getMagnitude() > breakingForce;
    }

    final void snap() {
        if (!ended) {
            cancel();
            breakListeners.call(this);
        }
    }

    /** Fixes both anchors at the second one's place, and returns that. */
    final Vector2 fixAnchors() {
        return anchorA.fixAt(anchorB.fix());
    }

    private void disturbBodies() {
        if (world != null && held != null) {
            world.simulation.disturb(getBodyA().rigid);
            world.simulation.disturb(getBodyB().rigid);
        }
    }

    private static void requireNotElsewhere(PhysicsBody body, PhysicsWorld world) {
        if (body.binding != null && body.binding.world != world) {
            throw new IllegalArgumentException(
                    "The body on " + body.getOwner() + " is in another PhysicsWorld. Add the joint to that one.");
        }
    }
}
