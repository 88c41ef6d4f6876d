package dev.copra.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class JointTest extends WorldFixture {
    private PhysicsBody wall() {
        return put(new PhysicsBody(), 0, 0);
    }

    @Test
    void aHingeSwingsToItsLimitAndItsMotorTurnsClockwise() {
        PhysicsBody arm = put(PhysicsBody.box(100, 10), 50, 0);
        HingeJoint hinge = world.addJoint(new HingeJoint(wall(), arm, 0, 0).setLimits(-60, 30));
        game.step(90);
        assertThat(hinge.getAngle()).isCloseTo(30, within(2.5f));
        assertAt(hinge.getAnchorB(), 0, 0, 0.3f);
        hinge.setMotor(-45, 1e6f);
        game.step(60);
        assertThat(arm.getOwner().getRotation()).isCloseTo(-15, within(3f));
        game.step(120);
        assertThat(hinge.getAngle()).isCloseTo(-60, within(2.5f));
    }

    @Test
    void aDistanceJointIsARodARopeOrASpring() {
        PhysicsBody wall = wall();
        PhysicsBody onRod = crate(100, 0).setGroup(-1);
        PhysicsBody onRope = crate(0, -20).setGroup(-1);
        PhysicsBody onSpring = crate(0, -100).setGroup(-1);
        world.addJoint(new DistanceJoint(wall, onRod));
        world.addJoint(new DistanceJoint(wall, onRope).setLimits(0, 300));
        world.addJoint(new DistanceJoint(wall, onSpring).setLength(50).setSpring(1, 1));
        for (int i = 0; i < 180; i++) {
            game.step();
            assertThat(onRod.getOwner().getPosition().length()).isCloseTo(100, within(0.5f));
        }
        assertAt(onRope, 0, -300, 0.5f);
        assertAt(onSpring, 0, (float) (-50 - 980 / Math.pow(2 * Math.PI, 2)), 1);
    }

    @Test
    void aSliderKeepsToItsLine() {
        PhysicsBody piston = crate(0, 0);
        SliderJoint slider = world.addJoint(new SliderJoint(wall(), piston, 3, 4).setLimits(-50, 100));
        game.step(60);
        assertAt(piston, -30, -40, 0.5f);
        slider.setMotor(100, 1e5f);
        game.step(60);
        assertThat(slider.getTravel()).isCloseTo(50, within(1f));
    }

    @Test
    void aCarDrivesOnItsWheels() {
        floor();
        PhysicsBody car = put(PhysicsBody.box(100, 20), 0, 30);
        for (float x : new float[] {-40, 40}) {
            world.addJoint(new WheelJoint(car, put(PhysicsBody.circle(15), x, 15)).setMotor(360, 20_000));
        }
        game.step(120);
        assertThat(car.getVelocityX()).isCloseTo((float) (2 * Math.PI * 15), within(3f));
        assertThat(y(car)).isBetween(24f, 30f);
    }

    @Test
    void aDraggedBodyFollowsAndFallsWhenLetGo() {
        PhysicsBody crate = crate(0, 0);
        DragJoint drag = world.addJoint(new DragJoint(crate, 0, 0)).setTarget(200, 100);
        game.step(90);
        assertAt(crate, 200, 100, 1.5f);
        drag.setTarget(0, 100);
        game.step(90);
        assertAt(crate, 0, 100, 1.5f);
        drag.cancel();
        game.step(30);
        assertThat(y(crate)).isNegative();
    }

    @Test
    void glueHoldsUntilItIsOverloaded() {
        PhysicsBody shelf = crate(100, 0).setMass(1);
        FixedJoint glue = world.addJoint(new FixedJoint(wall(), shelf));
        glue.setBreakingForce(1500);
        List<String> log = new ArrayList<>();
        glue.onBreak(() -> log.add("snap"));
        game.step(60);
        assertAt(shelf, 100, 0, 0.3f);
        shelf.setMass(2);
        game.step(30);
        assertThat(log).containsExactly("snap");
        assertThat(glue.isActive()).isFalse();
        assertThat(y(shelf)).isLessThan(-50);
    }

    @Test
    void aJointWaitsForItsBodiesAndEndsWithEither() {
        Node level = new Node();
        PhysicsBody ledge = put(level, PhysicsBody.box(100, 10).setDynamic(false), 0, -50);
        PhysicsBody weight = put(level, PhysicsBody.box(20, 20), 0, 0);
        DistanceJoint rope = world.addJoint(new DistanceJoint(ledge, weight).setLimits(0, 80));
        game.step(5);
        scene.addChild(level);
        game.step(90);
        assertAt(weight, 0, -130, 0.5f);
        rope.setCollisionEnabled(true);
        weight.getOwner().setPosition(0, 0);
        game.step(60);
        assertAt(weight, 0, -35, 0.5f);
        ledge.getOwner().removeFromParent();
        assertThat(rope.isActive()).isFalse();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.addJoint(rope))
                .withMessageContaining("Make another");
    }
}
