package dev.copra.physics;

import dev.copra.time.FixedSteps;
import java.util.ArrayList;
import java.util.List;

/**
 * A world's frame: takes the game's changes, runs the steps that are due, tells the listeners, and moves the nodes.
 *
 * <p>The simulation runs up to one step ahead of game time, and nodes are shown that much short of its latest state.
 * So the picture is of the present, and when frames and steps keep time it is the latest state exactly.
 */
final class Stepper {
    /** The part of a step by which a frame's length may be off, through rounding, and still count as on time. */
    private static final double ON_TIME = 1e-3;

    /** Parents come before their children, whose places depend on theirs. */
    final List<Binding> bindings = new ArrayList<>();

    final Listeners<Stepper> stepListeners = new Listeners<>();
    final Listeners<Stepper> frameListeners = new Listeners<>();
    double stepSeconds = 1.0 / 60;

    private final Simulation simulation;
    private final List<PhysicsJoint> joints;
    private final List<PhysicsJoint> overloaded = new ArrayList<>();

    /** The seconds by which the simulation is ahead. */
    private double lead;

    private double lastStep = stepSeconds;

    Stepper(Simulation simulation, List<PhysicsJoint> joints) {
        this.simulation = simulation;
        this.joints = joints;
    }

    void add(Binding binding) {
        int index = bindings.size();
        while (index > 0 && bindings.get(index - 1).depth > binding.depth) {
            index--;
        }
        bindings.add(index, binding);
    }

    void runFrame(double seconds, FixedSteps marks) {
        marks.beginFrame();
        dropStrays();
        for (int i = 0; i < bindings.size(); i++) {
            bindings.get(i).beginFrame(seconds);
        }
        for (int i = 0; i < joints.size(); i++) {
            joints.get(i).takeHold();
        }
        lead -= seconds;
        while (lead < -ON_TIME * stepSeconds) {
            marks.beginStep();
            step();
            marks.endStep();
        }
        if (lead < ON_TIME * stepSeconds) {
            lead = 0;
        }
        for (int i = 0; i < bindings.size(); i++) {
            bindings.get(i).endFrame(1 - lead / lastStep);
        }
        frameListeners.call(this);
    }

    /** Forces that the game goes on applying while the world is paused must not add up. */
    void skipFrame() {
        for (int i = 0; i < bindings.size(); i++) {
            bindings.get(i).body.motion.dropForces();
        }
    }

    void pull() {
        for (int i = 0; i < bindings.size(); i++) {
            bindings.get(i).pull();
        }
    }

    private void step() {
        if (!stepListeners.isEmpty()) {
            showLatest();
            stepListeners.call(this);
            pull();
        }
        if (simulation.stale) {
            simulation.refresh();
            tellOfContacts();
            simulation.refresh();
        }
        lastStep = stepSeconds;
        lead += lastStep;
        for (int i = 0; i < bindings.size(); i++) {
            Binding binding = bindings.get(i);
            binding.body.motion.applyForces(lastStep);
            binding.aim(lastStep, lead);
        }
        for (int i = 0; i < bindings.size(); i++) {
            bindings.get(i).body.footing.stride(simulation, lastStep);
        }
        simulation.advance(lastStep);
        breakJoints();
        tellOfContacts();
    }

    private void tellOfContacts() {
        boolean heard = simulation.contacts.hasNews();
        if (heard) {
            showLatest();
        }
        simulation.contacts.deliver();
        if (heard) {
            pull();
        }
    }

    private void breakJoints() {
        overloaded.clear();
        for (int i = 0; i < joints.size(); i++) {
            if (joints.get(i).isOverloaded(lastStep)) {
                overloaded.add(joints.get(i));
            }
        }
        if (!overloaded.isEmpty()) {
            showLatest();
            for (int i = 0; i < overloaded.size(); i++) {
                overloaded.get(i).snap();
            }
            pull();
        }
    }

    /** Listeners see the nodes where the bodies really are. */
    private void showLatest() {
        for (int i = 0; i < bindings.size(); i++) {
            bindings.get(i).show(1);
        }
    }

    /** A node that is removed while its world is not running gets no call to say so. */
    private void dropStrays() {
        for (int i = bindings.size() - 1; i >= 0; i--) {
            if (!bindings.get(i).pose.node.isRunning()) {
                bindings.get(i).body.leave();
            }
        }
    }
}
