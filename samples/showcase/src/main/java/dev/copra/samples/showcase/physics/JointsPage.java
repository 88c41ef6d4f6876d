package dev.copra.samples.showcase.physics;

import dev.copra.physics.DistanceJoint;
import dev.copra.physics.HingeJoint;
import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsWorld;
import dev.copra.physics.SliderJoint;
import dev.copra.physics.WheelJoint;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;

/** A car on a bridge of hinged planks, under things that hang. */
final class JointsPage extends Scene {
    private final PhysicsWorld world = addComponent(new PhysicsWorld().setStepsPerSecond(120));

    JointsPage() {
        PhysicsBody room = Props.room(this);
        onTouch(new Dragging(world));
        world.setDebugDraw(true);
        buildBridge();
        buildCar();

        PhysicsBody onRope = Props.ball(this, 300, 430, 40);
        world.addJoint(new DistanceJoint(room, 180, 465, onRope, 300, 430).setLimits(0, 130));

        PhysicsBody onSpring = Props.crate(this, 420, 410, 44);
        world.addJoint(new DistanceJoint(room, 420, 465, onSpring, 420, 432).setSpring(0.8f, 0.02f));

        PhysicsBody sails = Props.plank(this, 600, 370, 150, 12, Look.GOLD);
        world.addJoint(new HingeJoint(room, sails, 600, 370).setMotor(90, 1_000_000));

        PhysicsBody piston = Props.plank(this, 820, 380, 60, 30, Look.VIOLET).setVelocity(400, 0);
        world.addJoint(new SliderJoint(room, piston, 1, 0).setLimits(-90, 90).setSpring(0.7f, 0.02f));
    }

    private void buildBridge() {
        PhysicsBody previous = Props.plank(this, 120, 90, 240, 140, Look.LINE).setDynamic(false);
        for (int x = 240; x < 720; x += 40) {
            PhysicsBody plank =
                    Props.plank(this, x + 20, 155, 40, 10, Look.ORANGE).setMass(2);
            world.addJoint(new HingeJoint(previous, plank, x, 155));
            previous = plank;
        }
        PhysicsBody farBank = Props.plank(this, 840, 90, 240, 140, Look.LINE).setDynamic(false);
        world.addJoint(new HingeJoint(previous, farBank, 720, 155));
    }

    private void buildCar() {
        PhysicsBody car = Props.plank(this, 170, 205, 110, 24, Look.CORAL);
        for (float x : new float[] {132, 208}) {
            PhysicsBody wheel = Props.ball(this, x, 180, 38).setFriction(2);
            world.addJoint(new WheelJoint(car, wheel).setSpring(8, 0.7f).setMotor(480, 20_000));
        }
    }
}
