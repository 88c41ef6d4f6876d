package dev.copra.physics;

import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Component;
import dev.copra.scene.Node;
import dev.copra.time.Handle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives a node mass and an outline, in the nearest {@link PhysicsWorld} on or above it. A dynamic body moves its node,
 * and whatever moves, turns or scales the node, or a node above it, does the same to the body.
 *
 * <p>Velocities, forces and points are in the world's space, in design units, seconds and clockwise degrees. Setters
 * return the body, and may be called before it is on a node. {@code setEnabled(false)} takes it out of the simulation
 * for a while, with its velocity kept.
 */
public final class PhysicsBody extends Component {
    /** The mask of every category. */
    public static final int ALL_CATEGORIES = -1;

    final Rigid rigid = new Rigid(this);
    final Motion motion = new Motion(rigid);
    final Footing footing = new Footing(rigid);
    final List<PhysicsShape> shapes = new ArrayList<>(1);
    final List<PhysicsJoint> joints = new ArrayList<>();
    final Listeners<Contact> beginListeners = new Listeners<>();
    final Listeners<Contact> endListeners = new Listeners<>();

    @Nullable
    Binding binding;

    private @Nullable Node node;
    private BodyType type = BodyType.DYNAMIC;
    private PhysicsMaterial material = PhysicsMaterial.DEFAULT;
    private int category = ALL_CATEGORIES;
    private int collisionMask = ALL_CATEGORIES;
    private int contactMask;
    private int group;
    private boolean sensor;
    private boolean oneWay;
    private boolean fixedRotation;
    private boolean gravityEnabled = true;
    private float gravityScale = 1;
    private float fixedMass;

    /** Makes a body of any number of shapes. It is static if they are all edges or there is none, and else dynamic. */
    public PhysicsBody(PhysicsShape... shapes) {
        boolean solid = false;
        for (PhysicsShape shape : shapes) {
            addShape(shape);
            solid |= !(shape.figure instanceof Figure.Lines);
        }
        setType(solid ? BodyType.DYNAMIC : BodyType.STATIC);
    }

    /** Makes a dynamic box that covers the node's content. */
    public static PhysicsBody box() {
        return new PhysicsBody(PhysicsShape.box());
    }

    /** Makes a dynamic box, centred on the node's content. */
    public static PhysicsBody box(float width, float height) {
        return new PhysicsBody(PhysicsShape.box(width, height));
    }

    /** Makes a dynamic circle that fits the node's content. */
    public static PhysicsBody circle() {
        return new PhysicsBody(PhysicsShape.circle());
    }

    /** Makes a dynamic circle, centred on the node's content. */
    public static PhysicsBody circle(float radius) {
        return new PhysicsBody(PhysicsShape.circle(radius));
    }

    /** Makes a dynamic {@linkplain PhysicsShape#polygon polygon}. */
    public static PhysicsBody polygon(List<Vec2> points) {
        return new PhysicsBody(PhysicsShape.polygon(points));
    }

    /** Makes a static {@linkplain PhysicsShape#chain chain}. */
    public static PhysicsBody chain(List<Vec2> points) {
        return new PhysicsBody(PhysicsShape.chain(points));
    }

    /** Makes a static, hollow frame. */
    public static PhysicsBody edgeBox(Rect rect) {
        return new PhysicsBody(PhysicsShape.edgeBox(rect));
    }

    /** Makes static {@linkplain PhysicsShape#terrain(List, float) terrain}, such as that of a map's layer. */
    public static PhysicsBody terrain(List<? extends List<Vec2>> polygons) {
        return new PhysicsBody(PhysicsShape.terrain(polygons));
    }

    /** Returns the world that this body is in, or null until its node runs. */
    public @Nullable PhysicsWorld getWorld() {
        return binding == null ? null : binding.world;
    }

    // ---- Shapes and mass

    /**
     * Adds a shape, and returns that.
     *
     * @throws IllegalArgumentException if it is already part of a body
     */
    public PhysicsShape addShape(PhysicsShape shape) {
        checkThread();
        if (shape.body != null) {
            throw new IllegalArgumentException("This shape is already part of a body. Make one for each body.");
        }
        shape.body = this;
        shapes.add(shape);
        if (binding != null) {
            build(shape, binding.pose);
        }
        settingsChanged();
        return shape;
    }

    /** Takes a shape off this body, if it is on it. */
    public void removeShape(PhysicsShape shape) {
        checkThread();
        if (shapes.remove(shape)) {
            if (binding != null) {
                binding.world.simulation.contacts.forget(shape);
            }
            rigid.dismantle(shape);
            shape.body = null;
            settingsChanged();
        }
    }

    public List<PhysicsShape> getShapes() {
        return List.copyOf(shapes);
    }

    /**
     * Changes what moves the body. One that becomes dynamic keeps its motion, and any other stops.
     *
     * @throws IllegalStateException if it is to move, and is on the node that holds its world
     */
    public PhysicsBody setType(BodyType type) {
        checkThread();
        if (Objects.requireNonNull(type, "type") == this.type) {
            return this;
        }
        if (binding != null) {
            requireRoomToMove(type, binding.world);
            binding.pull();
        }
        this.type = type;
        motion.handOver();
        if (binding != null) {
            binding.placeAtNode();
        }
        return settingsChanged();
    }

    public BodyType getType() {
        return type;
    }

    /** Makes the body {@link BodyType#DYNAMIC} or {@link BodyType#STATIC}. */
    public PhysicsBody setDynamic(boolean dynamic) {
        return setType(dynamic ? BodyType.DYNAMIC : BodyType.STATIC);
    }

    public boolean isDynamic() {
        return type == BodyType.DYNAMIC;
    }

    public PhysicsBody setMaterial(PhysicsMaterial material) {
        if (Objects.requireNonNull(material, "material").equals(this.material)) {
            return this;
        }
        this.material = material;
        return settingsChanged();
    }

    public PhysicsMaterial getMaterial() {
        return material;
    }

    /** Changes the {@linkplain PhysicsMaterial#friction friction} of the body's material. */
    public PhysicsBody setFriction(float friction) {
        return friction == material.friction() ? this : setMaterial(material.withFriction(friction));
    }

    /** Changes the {@linkplain PhysicsMaterial#restitution bounce} of the body's material. */
    public PhysicsBody setRestitution(float restitution) {
        return restitution == material.restitution() ? this : setMaterial(material.withRestitution(restitution));
    }

    /** Sets the mass, which otherwise comes from the shapes' areas and densities. */
    public PhysicsBody setMass(float mass) {
        fixedMass = Check.positive(mass, "mass");
        return settingsChanged();
    }

    /** Returns the mass, which is infinite unless the body is dynamic. */
    public float getMass() {
        catchUp();
        return isDynamic() ? (float) rigid.getMass().getMass() : Float.POSITIVE_INFINITY;
    }

    /** Keeps collisions and torques from turning the body. Its node can still be turned. */
    public PhysicsBody setFixedRotation(boolean fixed) {
        fixedRotation = fixed;
        if (fixed) {
            motion.setSpin(0);
        }
        return settingsChanged();
    }

    public boolean isFixedRotation() {
        return fixedRotation;
    }

    // ---- What it meets

    /** Sets the categories that this body is in, one to a bit. At first it is in all. */
    public PhysicsBody setCategory(int bits) {
        category = bits;
        return filterChanged();
    }

    public int getCategory() {
        return category;
    }

    /** Two shapes collide if each is in a category of the other's collision mask. At first it holds all. */
    public PhysicsBody setCollisionMask(int bits) {
        collisionMask = bits;
        return filterChanged();
    }

    public int getCollisionMask() {
        return collisionMask;
    }

    /**
     * The world's listeners hear of two shapes if each is in a category of the other's contact mask, whether or not they
     * collide. At first it is 0.
     */
    public PhysicsBody setContactMask(int bits) {
        contactMask = bits;
        return filterChanged();
    }

    public int getContactMask() {
        return contactMask;
    }

    /** Sets the {@linkplain #setCategory categories} and both masks at once. */
    public PhysicsBody setMasks(int category, int collisionMask, int contactMask) {
        return setCategory(category).setCollisionMask(collisionMask).setContactMask(contactMask);
    }

    /** Bodies in the same positive group always collide, and in the same negative group never. 0 is no group. */
    public PhysicsBody setGroup(int group) {
        this.group = group;
        return filterChanged();
    }

    public int getGroup() {
        return group;
    }

    /** A sensor makes contacts, but lets everything through. */
    public PhysicsBody setSensor(boolean sensor) {
        boolean changed = sensor != this.sensor;
        this.sensor = sensor;
        return changed ? settingsChanged() : this;
    }

    public boolean isSensor() {
        return sensor;
    }

    /** A one-way body holds up what lands on its top, which turns with it. From below and beside there is no contact. */
    public PhysicsBody setOneWay(boolean oneWay) {
        this.oneWay = oneWay;
        return filterChanged();
    }

    public boolean isOneWay() {
        return oneWay;
    }

    /** No body passes through static or kinematic ones, at any speed. A bullet also misses no dynamic body or sensor. */
    public PhysicsBody setBullet(boolean bullet) {
        rigid.setBullet(bullet);
        return this;
    }

    public boolean isBullet() {
        return rigid.isBullet();
    }

    /**
     * Calls back when a shape of this body begins to touch one that either the collision masks or the contact masks pair
     * it with. That is between two steps, before any push, and the listener may add, change and remove anything.
     */
    public Handle onContactBegin(Consumer<Contact> listener) {
        return beginListeners.add(listener);
    }

    /** Like {@link #onContactBegin(Consumer)}, for other shapes in any of these categories. */
    public Handle onContactBegin(int otherCategory, Consumer<Contact> listener) {
        return onContactBegin(Contact.with(otherCategory, listener));
    }

    /** Calls back when a contact that began ends, as it also does when either body is removed. */
    public Handle onContactEnd(Consumer<Contact> listener) {
        return endListeners.add(listener);
    }

    public Handle onContactEnd(int otherCategory, Consumer<Contact> listener) {
        return onContactEnd(Contact.with(otherCategory, listener));
    }

    /** Returns the bodies that this one is in contact with, as of the last step. */
    public List<PhysicsBody> getTouching() {
        List<PhysicsBody> touching = new ArrayList<>();
        for (PhysicsShape shape : shapes) {
            for (Meeting meeting : shape.meetings) {
                if (!touching.contains(meeting.otherThan(this))) {
                    touching.add(meeting.otherThan(this));
                }
            }
        }
        return touching;
    }

    /** Tells whether this body is in contact with a shape in any of these categories. It does not allocate. */
    public boolean isTouching(int otherCategory) {
        for (int i = 0; i < shapes.size(); i++) {
            PhysicsShape shape = shapes.get(i);
            for (int j = 0; j < shape.meetings.size(); j++) {
                Meeting meeting = shape.meetings.get(j);
                if (((meeting.shapeA == shape ? meeting.shapeB : meeting.shapeA).getCategory() & otherCategory) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    // ---- Motion

    /** Sets the velocity, in units a second. A kinematic body keeps it, and a static one does not move. */
    public PhysicsBody setVelocity(float x, float y) {
        Check.finite(x, y, "velocity");
        motion.setVelocityX(x);
        motion.setVelocityY(y);
        return pushed();
    }

    public PhysicsBody setVelocity(Vec2 velocity) {
        return setVelocity(velocity.x(), velocity.y());
    }

    public PhysicsBody setVelocityX(float x) {
        motion.setVelocityX(Check.finite(x, "velocity"));
        return pushed();
    }

    public PhysicsBody setVelocityY(float y) {
        motion.setVelocityY(Check.finite(y, "velocity"));
        return pushed();
    }

    public Vec2 getVelocity() {
        return new Vec2(getVelocityX(), getVelocityY());
    }

    public float getVelocityX() {
        return (float) motion.velocityX();
    }

    public float getVelocityY() {
        return (float) motion.velocityY();
    }

    /** Sets the spin, in clockwise degrees a second. */
    public PhysicsBody setAngularVelocity(float degrees) {
        motion.setSpin(Check.finite(degrees, "angular velocity"));
        return pushed();
    }

    public float getAngularVelocity() {
        return (float) motion.spin();
    }

    /** Caps a dynamic body's speed, in units a second. Infinity, the default, is no cap. */
    public PhysicsBody setMaxSpeed(float speed) {
        motion.maxSpeed = speed == Float.POSITIVE_INFINITY ? speed : Check.notNegative(speed, "maximum speed");
        return this;
    }

    /** Slows the body, as air would. At 1, about a third of the velocity or spin is left after a second. */
    public PhysicsBody setDamping(float linear, float angular) {
        rigid.setLinearDamping(Check.notNegative(linear, "linear damping"));
        rigid.setAngularDamping(Check.notNegative(angular, "angular damping"));
        return this;
    }

    public PhysicsBody setGravityEnabled(boolean enabled) {
        gravityEnabled = enabled;
        return setGravityScale(gravityScale);
    }

    public boolean isGravityEnabled() {
        return gravityEnabled;
    }

    /** Multiplies the world's gravity for this body. */
    public PhysicsBody setGravityScale(float scale) {
        gravityScale = Check.finite(scale, "gravity scale");
        rigid.setGravityScale(gravityEnabled ? scale : 0);
        return this;
    }

    public float getGravityScale() {
        return gravityScale;
    }

    /** Adds the impulse, divided by the mass, to a dynamic body's velocity. */
    public void applyImpulse(float x, float y) {
        Check.finite(x, y, "impulse");
        catchUp();
        rigid.push(x, y, 0);
        pushed();
    }

    /**
     * Applies an impulse at a point in the world, which also turns the body.
     *
     * @throws IllegalStateException if the body is not in a world yet
     */
    public void applyImpulse(float x, float y, float pointX, float pointY) {
        double turn = momentOf(x, y, pointX, pointY);
        rigid.push(x, y, turn);
        pushed();
    }

    /**
     * Pushes for the length of this frame or, inside {@link PhysicsWorld#onBeforeStep}, of this step. A force equal to the
     * mass, applied all the time, adds 1 to the velocity each second.
     */
    public void applyForce(float x, float y) {
        Check.finite(x, y, "force");
        motion.addForce(x, y, 0);
    }

    /**
     * Applies a force at a point in the world, which also turns the body.
     *
     * @throws IllegalStateException if the body is not in a world yet
     */
    public void applyForce(float x, float y, float pointX, float pointY) {
        motion.addForce(x, y, momentOf(x, y, pointX, pointY));
    }

    /** Like {@link #applyForce(float, float)}, for a clockwise torque: a force times its distance from the centre. */
    public void applyTorque(float torque) {
        motion.addForce(0, 0, -Check.finite(torque, "torque"));
    }

    /** Tells whether the body has lain still for so long that it is no longer moved. Any disturbance wakes it. */
    public boolean isResting() {
        return rigid.isAtRest();
    }

    // ---- Characters

    /**
     * Makes the body walk, to the right if {@code speed} is positive, until it is told otherwise. It stays upright, keeps
     * this speed along slopes and in the air, stands still at 0, rides what it stands on, and does not cling to walls.
     * To jump, call {@link #setVelocityY}.
     */
    public PhysicsBody walk(float speed) {
        checkThread();
        footing.speed = Check.finite(speed, "speed");
        if (!footing.walking) {
            footing.walking = true;
            setFixedRotation(true);
        }
        return this;
    }

    /** Ends a {@link #walk}, and leaves the body to friction and forces, as for a knock-back. It stays upright. */
    public PhysicsBody stopWalking() {
        boolean changed = footing.walking;
        footing.walking = false;
        return changed ? settingsChanged() : this;
    }

    /**
     * Sets the steepest slope that counts as ground, which is 50 degrees at first.
     *
     * @throws IllegalArgumentException if it is negative, or 90 or more
     */
    public PhysicsBody setMaxSlope(float degrees) {
        if (Check.notNegative(degrees, "slope") >= 90) {
            throw new IllegalArgumentException("The slope must be less than 90 degrees, but is " + degrees + ".");
        }
        // A little is added so that a slope of exactly this angle is within it, rounding and all.
        footing.leastUpright = Math.cos(Math.toRadians(degrees + 0.01));
        return filterChanged();
    }

    /** Tells whether something solid holds this body up against gravity. A jump makes it false at once. */
    public boolean isOnGround() {
        return footing.ground != null;
    }

    /** Returns the shape that this body stands on, or null. */
    public @Nullable PhysicsShape getGround() {
        return footing.ground;
    }

    /** Lets this body fall through the one-way platforms that it touches now. The next one holds it again. */
    public void dropThrough() {
        footing.dropping = true;
        if (footing.ground != null && footing.ground.isOneWay()) {
            footing.ground = null;
        }
        filterChanged();
    }

    // ---- Lifecycle

    @Override
    protected void onAdd() {
        node = getOwner();
    }

    @Override
    protected void onEnter() {
        PhysicsWorld world = PhysicsWorld.find(getOwner());
        if (world == null) {
            throw new IllegalStateException(getOwner() + " has a PhysicsBody, but is in no PhysicsWorld. Call"
                    + " addComponent(new PhysicsWorld()) on its scene, or on another node above it, first.");
        }
        join(world);
    }

    /** When the whole world stops running, as under a pushed scene, its bodies stay, with their joints and contacts. */
    @Override
    protected void onExit() {
        if (binding != null && binding.world.getOwner().isRunning()) {
            leave();
        }
    }

    @Override
    protected void onRemove() {
        leave();
        node = null;
    }

    void join(PhysicsWorld world) {
        if (binding != null && binding.world == world && binding.isInPlace()) {
            return;
        }
        requireRoomToMove(type, world);
        leave();
        binding = new Binding(world, this);
        world.admit(binding);
        buildShapes();
    }

    void leave() {
        if (binding == null) {
            return;
        }
        while (!joints.isEmpty()) {
            joints.get(joints.size() - 1).cancel();
        }
        binding.world.dismiss(binding);
        binding = null;
        footing.ground = null;
    }

    boolean listens() {
        return !beginListeners.isEmpty() || !endListeners.isEmpty();
    }

    /** Makes the shapes' parts afresh, at the size that the node has now. */
    void buildShapes() {
        NodePose pose = binding != null ? binding.pose : loosePose();
        for (int i = 0; i < shapes.size(); i++) {
            build(shapes.get(i), pose);
        }
        settingsChanged();
    }

    PhysicsBody settingsChanged() {
        rigid.weigh(fixedMass, footing.walking);
        return filterChanged();
    }

    private PhysicsBody filterChanged() {
        checkThread();
        if (binding != null) {
            binding.world.simulation.disturb(rigid);
        }
        return this;
    }

    private PhysicsBody pushed() {
        checkThread();
        rigid.wake();
        if (binding != null) {
            footing.leaveIfLaunched(binding.world.simulation.tolerances);
        }
        return this;
    }

    private void build(PhysicsShape shape, @Nullable NodePose pose) {
        Tolerances tolerances = binding != null ? binding.world.simulation.tolerances : Tolerances.DEFAULT;
        if (pose == null) {
            rigid.build(shape, new Frame(), 0, 0, tolerances);
        } else {
            rigid.build(shape, pose.shapeSpace, pose.width, pose.height, tolerances);
        }
    }

    private @Nullable NodePose loosePose() {
        if (node == null) {
            return null;
        }
        NodePose pose = new NodePose(node, null);
        pose.read();
        return pose;
    }

    /** Brings the mass and pose up to date with the node, which may have changed since the last step. */
    private void catchUp() {
        if (binding != null) {
            binding.pull();
        } else {
            buildShapes();
        }
    }

    /** Returns the anticlockwise moment of a push about the centre of mass. */
    private double momentOf(float x, float y, float pointX, float pointY) {
        Check.finite(x, y, "push");
        Check.finite(pointX, pointY, "point");
        if (binding == null) {
            throw new IllegalStateException("A body can be pushed at a point only while it is in a world, which is from"
                    + " when its node runs. Before that, use setVelocity and setAngularVelocity.");
        }
        binding.pull();
        return (pointX - rigid.centerX()) * y - (pointY - rigid.centerY()) * x;
    }

    private void requireRoomToMove(BodyType wanted, PhysicsWorld world) {
        if (wanted != BodyType.STATIC && world.getOwner() == node) {
            throw new IllegalStateException(node + " holds the PhysicsWorld, so a body on it cannot move in that world."
                    + " Make the body static, or put it on a child.");
        }
    }

    private void checkThread() {
        if (node != null) {
            node.getDirector().checkGameThread();
        }
    }
}
