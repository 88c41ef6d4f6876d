package dev.copra.physics;

import java.util.ArrayList;
import java.util.List;
import org.dyn4j.dynamics.Body;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;

/** A {@link PhysicsBody} as dyn4j holds it: its parts, its mass, and its last two poses. */
final class Rigid extends Body {
    /** The area that has a mass of 1 at a density of 1. */
    private static final double UNIT_AREA = 32 * 32;

    final PhysicsBody body;

    /** The rotation: clockwise, and not wrapped. */
    double degrees;

    /** The {@link Part#thickness} of its thinnest solid part. */
    double thickness;

    private double previousDegrees;

    Rigid(PhysicsBody body) {
        this.body = body;
        setLinearDamping(0);
        setAngularDamping(0);
    }

    /** Converts clockwise degrees to dyn4j's anticlockwise radians. */
    static double radians(double clockwiseDegrees) {
        return -Math.toRadians(clockwiseDegrees);
    }

    static float clockwise(double radians) {
        return (float) (0 - Math.toDegrees(radians));
    }

    Part part(int index) {
        return (Part) getFixture(index);
    }

    double x() {
        return transform.getTranslationX();
    }

    double y() {
        return transform.getTranslationY();
    }

    /** Returns where the centre of mass is in the world. */
    double centerX() {
        return transform.getTransformedX(mass.getCenter());
    }

    double centerY() {
        return transform.getTransformedY(mass.getCenter());
    }

    /** Returns how far the centre of mass went in the last step. */
    double movedX() {
        return centerX() - transform0.getTransformedX(mass.getCenter());
    }

    double movedY() {
        return centerY() - transform0.getTransformedY(mass.getCenter());
    }

    /** Returns the x velocity of the body's points at a height in the world. */
    double velocityXAt(double y) {
        return linearVelocity.x - angularVelocity * (y - centerY());
    }

    double velocityYAt(double x) {
        return linearVelocity.y + angularVelocity * (x - centerX());
    }

    void wake() {
        setAtRest(false);
        atRestTime = 0;
    }

    // Placing sets the previous pose too, so that the picture does not glide there.

    void placeX(double x) {
        transform.setTranslationX(x);
        transform0.setTranslationX(x);
    }

    void placeY(double y) {
        transform.setTranslationY(y);
        transform0.setTranslationY(y);
    }

    void placeDegrees(double newDegrees) {
        degrees = newDegrees;
        previousDegrees = newDegrees;
        transform.setRotation(radians(newDegrees));
        transform0.setRotation(radians(newDegrees));
    }

    /** Adds the last step's turn to {@link #degrees}. */
    void countTurn() {
        previousDegrees = degrees;
        double sin = transform0.getCost() * transform.getSint() - transform0.getSint() * transform.getCost();
        if (sin != 0) {
            double cos = transform0.getCost() * transform.getCost() + transform0.getSint() * transform.getSint();
            degrees -= Math.toDegrees(Math.atan2(sin, cos));
        }
    }

    /** Puts a node a fraction of the way from the previous pose to the latest. */
    void show(NodePose pose, double fraction) {
        double behind = 1 - fraction;
        pose.write(
                x() + (transform0.getTranslationX() - x()) * behind,
                y() + (transform0.getTranslationY() - y()) * behind,
                degrees + (previousDegrees - degrees) * behind);
    }

    /** Changes the velocities as an impulse through the centre and an anticlockwise angular impulse would. */
    void push(double x, double y, double angular) {
        linearVelocity.add(x * mass.getInverseMass(), y * mass.getInverseMass());
        angularVelocity += angular * mass.getInverseInertia();
    }

    void build(PhysicsShape shape, Frame space, float width, float height, Tolerances tolerances) {
        dismantle(shape);
        List<Convex> convexes = new ArrayList<>();
        if (!space.isCollapsed()) {
            shape.figure.addParts(convexes, space, width, height);
        }
        for (Convex convex : convexes) {
            Part part = new Part(shape, convex, tolerances);
            shape.parts.add(part);
            addFixture(part);
        }
    }

    void dismantle(PhysicsShape shape) {
        for (Part part : shape.parts) {
            removeFixture(part);
        }
        shape.parts.clear();
    }

    /** Gives the parts their shapes' materials, and works out the mass. A {@code fixedMass} of 0 leaves it to them. */
    void weigh(double fixedMass, boolean frictionless) {
        thickness = Double.POSITIVE_INFINITY;
        for (int i = 0; i < getFixtureCount(); i++) {
            Part part = part(i);
            PhysicsMaterial material = part.owner.getMaterial();
            part.setFriction(frictionless ? 0 : material.friction());
            part.setRestitution(material.restitution());
            if (part.thickness > 0) {
                thickness = Math.min(thickness, part.thickness);
            }
        }
        if (!body.isDynamic()) {
            setMass(new Mass());
            return;
        }
        Mass natural = naturalMass();
        double scale = fixedMass > 0 ? fixedMass / natural.getMass() : 1;
        setMass(new Mass(natural.getCenter(), natural.getMass() * scale, natural.getInertia() * scale));
        if (body.isFixedRotation()) {
            setMassType(MassType.FIXED_ANGULAR_VELOCITY);
        }
    }

    /** Sensors weigh nothing, unless there is nothing else. A body with no weight at all gets a mass of 1. */
    private Mass naturalMass() {
        List<Mass> masses = massesOf(false);
        if (masses.isEmpty()) {
            masses = massesOf(true);
        }
        return masses.isEmpty() ? new Mass(new Vector2(), 1, UNIT_AREA / 6) : Mass.create(masses);
    }

    private List<Mass> massesOf(boolean sensors) {
        List<Mass> masses = new ArrayList<>();
        for (int i = 0; i < getFixtureCount(); i++) {
            Part part = part(i);
            if (part.thickness > 0 && part.owner.isSensor() == sensors) {
                Mass partMass =
                        part.getShape().createMass(part.owner.getMaterial().density() / UNIT_AREA);
                if (partMass.getType() == MassType.NORMAL) {
                    masses.add(partMass);
                }
            }
        }
        return masses;
    }
}
