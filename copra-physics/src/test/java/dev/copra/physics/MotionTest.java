package dev.copra.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MotionTest extends WorldFixture {
    @Test
    void aBodyFallsLandsAndRests() {
        floor();
        PhysicsBody crate = crate(0, 500);
        game.step(30);
        assertThat(crate.getVelocityY()).isCloseTo(-490, within(0.1f));
        float lowest = 500;
        for (int i = 0; i < 120; i++) {
            game.step();
            lowest = Math.min(lowest, y(crate));
        }
        assertThat(lowest).as("it never sinks visibly").isGreaterThan(9);
        assertAt(crate, 0, 10, 0.3f);
        assertThat(crate.isResting()).isTrue();
    }

    @Test
    void massComesFromAreaDensityAndScale() {
        assertThat(PhysicsBody.box(32, 32).getMass()).isEqualTo(1);
        PhysicsBody body = put(PhysicsBody.box(32, 32).setMaterial(new PhysicsMaterial(3, 0, 0)), 0, 0);
        body.getOwner().setScale(2);
        body.addShape(PhysicsShape.circle(100).setSensor(true));
        assertThat(body.getMass()).isCloseTo(12, within(1e-4f));
        assertThat(body.setMass(5).getMass()).isEqualTo(5);
        assertThat(body.setDynamic(false).getMass()).isInfinite();
    }

    @Test
    void impulsesAndSpinsAreClockwiseAndWorkBeforeTheBodyIsAdded() {
        world.setGravity(0, 0);
        PhysicsBody early = PhysicsBody.box(32, 64).setAngularVelocity(400);
        early.applyImpulse(100, 0);
        put(early, 0, 0);
        PhysicsBody struck = crate(0, 500);
        struck.applyImpulse(10, 0, 0, 510);
        PhysicsBody twisted = crate(0, 1000);
        twisted.applyTorque(1000);
        game.step(60);
        assertAt(early, 50, 0, 0.01f);
        assertThat(early.getOwner().getRotation()).isCloseTo(400, within(0.01f));
        assertThat(struck.getAngularVelocity()).isPositive();
        assertThat(twisted.getAngularVelocity()).isPositive();
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 144})
    void aForceDoesTheSameAtAnyFrameRate(int rate) {
        world.setGravity(0, 0);
        PhysicsBody byFrame = crate(0, 0).setMass(2);
        PhysicsBody byStep = crate(0, 100).setMass(2);
        world.onBeforeStep(step -> byStep.applyForce(200, 0));
        for (int i = 0; i < rate; i++) {
            byFrame.applyForce(200, 0);
            game.step(1, 1.0 / rate);
        }
        assertThat(byFrame.getVelocityX()).isCloseTo(100, within(0.01f));
        assertThat(byStep.getVelocityX()).isCloseTo(100, within(0.01f));
    }

    @Test
    void nodesMoveEvenlyBetweenSteps() {
        PhysicsBody body =
                crate(0, 0).setGravityEnabled(false).setVelocity(144, 0).setAngularVelocity(288);
        for (int frame = 1; frame <= 100; frame++) {
            game.step(1, 1.0 / 144);
            assertThat(x(body)).isCloseTo(frame, within(0.01f));
            assertThat(body.getOwner().getRotation()).isCloseTo(2 * frame, within(0.02f));
        }
    }

    @Test
    void materialsBounceAndGrip() {
        floor();
        PhysicsBody ball = put(PhysicsBody.circle(10).setRestitution(0.8f), -500, 210);
        PhysicsBody rubber = crate(0, 10).setVelocity(200, 0);
        PhysicsBody ice = crate(500, 10).setFriction(0).setVelocity(200, 0);
        game.stepUntil(ball::isOnGround, 100);
        float impact = -ball.getVelocityY() + 980 / 60f;
        game.step();
        assertThat(ball.getVelocityY()).isCloseTo(0.8f * impact, within(0.1f));
        assertThat(rubber.getVelocityX()).isCloseTo(0, within(0.1f));
        assertThat(ice.getVelocityX()).isCloseTo(200, within(0.1f));
    }

    @Test
    void dampingGravityScaleAndSpeedLimit() {
        PhysicsBody damped =
                crate(0, 0).setGravityEnabled(false).setDamping(1, 0).setVelocity(100, 0);
        PhysicsBody rising = crate(500, 0).setGravityScale(-0.5f);
        PhysicsBody capped = crate(1000, 0).setMaxSpeed(120);
        game.step(60);
        assertThat(damped.getVelocityX()).isCloseTo(36.5f, within(0.5f));
        assertThat(rising.getVelocityY()).isCloseTo(490, within(0.1f));
        assertThat(capped.getVelocityY()).isCloseTo(-120, within(0.1f));
    }

    @Test
    void nothingPassesAThinWallEvenFromTheSameBodysFloor() {
        put(PhysicsBody.chain(points(-100, 0, 1000, 0, 1000, 300)), 0, 0);
        PhysicsBody ball = put(PhysicsBody.circle(3).setFriction(0), 0, 3);
        game.step(10);
        ball.setVelocity(40_000, 0);
        game.step(10);
        assertAt(ball, 997, 3, 1);
    }

    @Test
    void onlyABulletHitsAThinDynamicBodyAndReportsAThinSensor() {
        world.setGravity(0, 0);
        List<String> heard = new ArrayList<>();
        for (boolean bullet : new boolean[] {false, true}) {
            float y = bullet ? 0 : 500;
            put(PhysicsBody.box(2, 100).setDynamic(false).setSensor(true), 130, y)
                    .getOwner()
                    .setName("sensor");
            put(PhysicsBody.box(2, 100), 250, y).getOwner().setName("plate");
            put(PhysicsBody.box(2, 100).setDynamic(false).setSensor(true), 270, y + 51.5f);
            put(PhysicsBody.circle(0.4f).setBullet(bullet).setVelocity(18_000, 0), 0, y)
                    .onContactBegin(contact ->
                            heard.add(bullet + " " + contact.getOtherNode().getName()));
        }
        game.step(1);
        assertThat(heard).containsExactly("true sensor", "true plate");
    }

    @Test
    void aWorldOnRealTimeRunsThroughAPause() {
        PhysicsBody body = crate(0, 0).setGravityEnabled(false).setVelocity(60, 0);
        scene.setRealTime(true);
        game.director().pause();

        game.step(10);

        assertThat(x(body)).isCloseTo(10, within(0.01f));
    }

    @Test
    void theWorldPausesWithItsNodeAndADisabledBodyKeepsItsVelocity() {
        PhysicsBody body = crate(0, 0).setGravityEnabled(false).setVelocity(60, 0);
        scene.pause();
        body.applyForce(1000, 0);
        game.step(10);
        scene.resume();
        body.setEnabled(false);
        game.step(10);
        assertThat(x(body)).isZero();
        assertThat(world.bodyAt(0, 0)).isNull();
        body.setEnabled(true);
        scene.unscheduleAll();
        game.step(10);
        assertThat(x(body)).isCloseTo(10, within(0.01f));
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 1000})
    void aStackStandsInAWorldOfAnotherScale(float size) {
        Node level = scene.addChild(new Node());
        level.addComponent(new PhysicsWorld(size));
        put(level, PhysicsBody.chain(points(-10 * size, 0, 10 * size, 0)), 0, 0);
        PhysicsBody top = null;
        for (int i = 0; i < 5; i++) {
            top = put(level, PhysicsBody.box(size, size), 0, (i + 0.5f) * size);
        }
        game.step(200);
        // The solver accepts an overlap of 1.5% of the size at each of the five contacts.
        assertAt(top, 0, 4.5f * size, 5 * 0.015f * size);
        assertThat(top.isResting()).isTrue();
    }

    @Test
    void aPileComesOutTheSameEveryTimeAndAtAnyFrameRate() {
        List<Vec2> first = pile(60);
        assertThat(pile(60)).isEqualTo(first);
        assertThat(pile(20)).isEqualTo(first);
        assertThat(first).allMatch(place -> Math.abs(place.x()) < 150 && place.y() > 0 && place.y() < 900);
    }

    private List<Vec2> pile(int rate) {
        Node level = scene.addChild(new Node());
        level.addComponent(new PhysicsWorld());
        put(level, PhysicsBody.edgeBox(new Rect(-150, 0, 300, 900)), 0, 0);
        Random random = new Random(7);
        List<PhysicsBody> bodies = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            PhysicsBody body =
                    i % 2 == 0 ? PhysicsBody.box(24, 16) : PhysicsBody.circle(9).setBullet(true);
            body.setVelocity(random.nextInt(4000) - 2000, -random.nextInt(2000));
            bodies.add(put(level, body, i % 8 * 30 - 105, 100 + i / 8 * 40));
        }
        game.step(2 * rate, 1.0 / rate);
        level.removeFromParent();
        return bodies.stream().map(body -> body.getOwner().getPosition()).toList();
    }

    /** dyn4j allocates in every step, so this measures the frames between two: reading, blending, drawing. */
    @Test
    void framesBetweenStepsAllocateNothing() {
        floor();
        Node group = scene.addChild(new Node());
        group.setRotation(10);
        PhysicsBody crate = put(group, PhysicsBody.box(20, 20), 0, 100);
        PhysicsBody hero = put(PhysicsBody.circle(10), 300, 100).walk(10);
        put(PhysicsBody.box(50, 10).setType(BodyType.KINEMATIC).setVelocity(5, 0), 600, 100);
        world.addJoint(new DistanceJoint(crate, hero));
        world.setDebugDraw(true).setStepsPerSecond(1).onAfterFrame(() -> {
            hero.walk(hero.isOnGround() || hero.isTouching(1) ? 10 : 5);
            crate.applyForce(1, 0);
        });
        game.step(2);
        game.director().scheduler().setTimeScale(0.01f);
        game.step(100);
        assertThat(game.steadyAllocation(100)).isZero();
    }

    @Test
    void misuseIsExplained() {
        PhysicsBody body = crate(0, 0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> body.setVelocity(Float.NaN, 0))
                .withMessageContaining("velocity");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new PhysicsBody(body.getShapes().get(0)))
                .withMessageContaining("already part of a body");
        assertThatIllegalStateException()
                .isThrownBy(() -> game.director().overlay().addComponent(PhysicsBody.circle(5)))
                .withMessageContaining("addComponent(new PhysicsWorld())");
        assertThatIllegalStateException()
                .isThrownBy(() -> scene.addComponent(PhysicsBody.circle(5)))
                .withMessageContaining("Make the body static");
        assertThatIllegalStateException()
                .isThrownBy(() -> scene.addComponent(new PhysicsWorld()))
                .withMessageContaining("already has a PhysicsWorld");
    }
}
