package dev.copra.physics;

import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Component;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.time.FixedSteps;
import dev.copra.time.FloatConsumer;
import dev.copra.time.Handle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Simulates the {@link PhysicsBody bodies} on and below its node, which is a scene or any other.
 *
 * <p>The world's space is that node's own, so the node can scroll, zoom and turn without disturbing anything. The world
 * runs after each frame's actions, updates and timers, in steps of a fixed length, and puts nodes between the last two
 * steps so that they move smoothly at any frame rate. It pauses with its node, or by {@code setEnabled(false)}.
 */
public final class PhysicsWorld extends Component {
    private static final float DEFAULT_GRAVITY = -980;
    private static final int MOST_STEPS_PER_SECOND = 10_000;

    final Simulation simulation;

    private final Stepper stepper;
    private final Queries queries;
    private final List<PhysicsJoint> joints = new ArrayList<>();
    private @Nullable DebugView debugView;
    private boolean debugDraw;
    private @Nullable Node node;
    private List<Handle> connections = List.of();

    /** The game time of this frame, from the update until the steps. It stays negative while the world is paused. */
    private float due = -1;

    /** Makes a world for moving bodies of about 3 to 300 units across, with a gravity of 980 units a second squared. */
    public PhysicsWorld() {
        this(Tolerances.DEFAULT_SIZE);
    }

    /**
     * Makes a world for a game at another scale. Its gravity is in proportion.
     *
     * @param typicalSize the size of a typical moving body, which is 32 by default. It sets what counts as touching and
     *     as still, and suits bodies from a tenth of that size to ten times it.
     */
    public PhysicsWorld(float typicalSize) {
        simulation = new Simulation(new Tolerances(Check.positive(typicalSize, "typical size")));
        simulation.changeGravity(0, DEFAULT_GRAVITY * typicalSize / Tolerances.DEFAULT_SIZE);
        stepper = new Stepper(simulation, joints);
        queries = new Queries(simulation);
    }

    /** Returns the nearest world on or above a node, or null. */
    public static @Nullable PhysicsWorld find(Node node) {
        for (Node above = node; above != null; above = above.getParent()) {
            PhysicsWorld world = above.getComponent(PhysicsWorld.class);
            if (world != null) {
                return world;
            }
        }
        return null;
    }

    /** Sets the acceleration of every dynamic body, in units a second squared. */
    public PhysicsWorld setGravity(float x, float y) {
        checkThread();
        Check.finite(x, y, "gravity");
        simulation.changeGravity(x, y);
        return this;
    }

    public Vec2 getGravity() {
        return new Vec2((float) simulation.getGravity().x, (float) simulation.getGravity().y);
    }

    /**
     * Sets how finely time is cut, which is 60 at first. More steps make tall stacks and long chains stiffer.
     *
     * @throws IllegalArgumentException if it is not from 1 to 10,000
     */
    public PhysicsWorld setStepsPerSecond(int steps) {
        if (steps < 1 || steps > MOST_STEPS_PER_SECOND) {
            throw new IllegalArgumentException(
                    "The steps per second must be from 1 to " + MOST_STEPS_PER_SECOND + ", but are " + steps + ".");
        }
        stepper.stepSeconds = 1.0 / steps;
        return this;
    }

    /** Sets how often each step goes over the contacts and joints to settle velocities (8) and positions (3). */
    public PhysicsWorld setIterations(int velocity, int position) {
        Check.positive(Math.min(velocity, position), "number of iterations");
        simulation.setIterations(velocity, position);
        return this;
    }

    /** Sets whether bodies that lie still may {@linkplain PhysicsBody#isResting rest}, as they may at first. */
    public PhysicsWorld setRestingAllowed(boolean allowed) {
        simulation.getSettings().setAtRestDetectionEnabled(allowed);
        if (!allowed) {
            simulation.getBodies().forEach(Rigid::wake);
        }
        return this;
    }

    /** Draws shapes, joints and contacts over the world's node, by a child that it adds to that. */
    public PhysicsWorld setDebugDraw(boolean on) {
        debugDraw = on;
        matchDebugView();
        return this;
    }

    public boolean isDebugDraw() {
        return debugDraw;
    }

    /** Returns a copy of the bodies that are in the world now. */
    public List<PhysicsBody> getBodies() {
        List<PhysicsBody> bodies = new ArrayList<>();
        for (Binding binding : stepper.bindings) {
            bodies.add(binding.body);
        }
        return bodies;
    }

    /**
     * Adds a joint, and returns it. It takes hold at once if its bodies are in this world, and otherwise in the first
     * frame in which they are. Its points are in the world's space, as the bodies stand then.
     *
     * @throws IllegalArgumentException if it has been added before
     */
    public <T extends PhysicsJoint> T addJoint(T joint) {
        checkThread();
        joint.addTo(this);
        joints.add(joint);
        joint.takeHold();
        return joint;
    }

    // ---- Listeners. Each may add, change and remove nodes, bodies, shapes and joints.

    /** Calls back, before any push, when two shapes whose {@linkplain PhysicsBody#setContactMask masks} ask for it meet. */
    public Handle onContactBegin(Consumer<Contact> listener) {
        return simulation.contacts.beginListeners.add(listener);
    }

    /** Like {@link #onContactBegin(Consumer)}, for a shape in the first categories and another in the second. */
    public Handle onContactBegin(int category, int otherCategory, Consumer<Contact> listener) {
        return onContactBegin(Contact.between(category, otherCategory, listener));
    }

    /** Calls back when a contact that began ends, as it also does when either body is removed. */
    public Handle onContactEnd(Consumer<Contact> listener) {
        return simulation.contacts.endListeners.add(listener);
    }

    public Handle onContactEnd(int category, int otherCategory, Consumer<Contact> listener) {
        return onContactEnd(Contact.between(category, otherCategory, listener));
    }

    /** Calls back before each step, with its length in seconds. What is done here is the same at any frame rate. */
    public Handle onBeforeStep(FloatConsumer listener) {
        Objects.requireNonNull(listener, "listener");
        return stepper.stepListeners.add(source -> listener.accept((float) source.stepSeconds));
    }

    /** Calls back once a frame, when the bodies' nodes are where they will be drawn: the time to scroll after one. */
    public Handle onAfterFrame(Runnable listener) {
        Objects.requireNonNull(listener, "listener");
        return stepper.frameListeners.add(source -> listener.run());
    }

    // ---- Queries. They are in the world's space, and find shapes in any of the given categories.

    /** Returns the first hit on the way between two points, or null. Rays miss sensors, and shapes that they start in. */
    public @Nullable RayHit rayCast(float fromX, float fromY, float toX, float toY, int categories) {
        List<RayHit> hits = rayCastAll(fromX, fromY, toX, toY, categories);
        return hits.isEmpty() ? null : hits.get(0);
    }

    public @Nullable RayHit rayCast(float fromX, float fromY, float toX, float toY) {
        return rayCast(fromX, fromY, toX, toY, PhysicsBody.ALL_CATEGORIES);
    }

    /** Returns where a ray first enters each shape, the nearest first. */
    public List<RayHit> rayCastAll(float fromX, float fromY, float toX, float toY, int categories) {
        return queries()
                .along(Check.point(fromX, fromY, "ray's start"), Check.point(toX, toY, "ray's end"), categories);
    }

    /** Returns the shapes that hold a point, sensors and terrain included. */
    public List<PhysicsShape> shapesAt(float x, float y, int categories) {
        return queries().at(Check.point(x, y, "point"), categories);
    }

    /** Returns a body that holds a point, a dynamic one if there is one, or null. */
    public @Nullable PhysicsBody bodyAt(float x, float y) {
        PhysicsBody found = null;
        for (PhysicsShape shape : shapesAt(x, y, PhysicsBody.ALL_CATEGORIES)) {
            if (found == null || (!found.isDynamic() && shape.body().isDynamic())) {
                found = shape.body();
            }
        }
        return found;
    }

    /** Returns the shapes that overlap a rectangle. */
    public List<PhysicsShape> shapesIn(Rect area, int categories) {
        return queries().in(area, categories);
    }

    /** Returns the shapes that come within a distance of a point. */
    public List<PhysicsShape> shapesNear(float x, float y, float radius, int categories) {
        return queries().near(Check.point(x, y, "point"), Check.notNegative(radius, "radius"), categories);
    }

    // ---- Lifecycle

    @Override
    protected void onAdd() {
        Node owner = getOwner();
        if (owner.getComponent(PhysicsWorld.class) != this) {
            removeFromOwner();
            throw new IllegalStateException(owner + " already has a PhysicsWorld. Put the second on another node.");
        }
        node = owner;
        matchDebugView();
        if (owner.isRunning()) {
            adopt(owner);
            owner.getDescendants(Node.class).forEach(this::adopt);
        }
    }

    @Override
    protected void onEnter() {
        Director director = getOwner().getDirector();
        FixedSteps marks = director.scheduler().newFixedSteps();
        // Updates on real time come after the first signal, which a pause holds back too.
        connections = List.of(
                director.afterUpdate().connect(() -> runFrameIfOn(false, marks)),
                director.beforeDraw().connect(() -> runFrameIfOn(true, marks)));
    }

    @Override
    protected void update(float dt) {
        due = dt;
    }

    @Override
    protected void onExit() {
        connections.forEach(Handle::cancel);
        due = -1;
    }

    @Override
    protected void onRemove() {
        for (PhysicsBody body : getBodies()) {
            body.leave();
        }
        node = null;
        matchDebugView();
    }

    void admit(Binding binding) {
        stepper.add(binding);
        simulation.addBody(binding.body.rigid);
    }

    void dismiss(Binding binding) {
        stepper.bindings.remove(binding);
        for (PhysicsShape shape : binding.body.shapes) {
            simulation.contacts.forget(shape);
        }
        simulation.removeBody(binding.body.rigid);
    }

    void forget(PhysicsJoint joint) {
        joints.remove(joint);
    }

    private void runFrameIfOn(boolean realTime, FixedSteps marks) {
        if (getOwner().isRealTime() != realTime) {
            return;
        }
        float seconds = due;
        due = -1;
        if (seconds >= 0) {
            stepper.runFrame(seconds, marks);
        } else {
            stepper.skipFrame();
        }
    }

    private Queries queries() {
        checkThread();
        stepper.pull();
        return queries;
    }

    /** Takes in a body that was already running when this world was added above it. */
    private void adopt(Node candidate) {
        PhysicsBody body = candidate.getComponent(PhysicsBody.class);
        if (body != null && candidate.isRunning() && find(candidate) == this) {
            body.join(this);
        }
    }

    private void matchDebugView() {
        if (debugView != null) {
            debugView.removeFromParent();
        }
        debugView = debugDraw && node != null
                ? node.addChild(new DebugView(stepper.bindings, joints), Integer.MAX_VALUE)
                : null;
    }

    private void checkThread() {
        if (node != null) {
            node.getDirector().checkGameThread();
        }
    }
}
