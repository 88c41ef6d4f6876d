package dev.copra.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.actions.Actions;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CharacterTest extends WorldFixture {
    private PhysicsBody hero(boolean round, float x, float y) {
        return put(round ? PhysicsBody.circle(10) : PhysicsBody.box(20, 20), x, y)
                .walk(0);
    }

    @Test
    void knowsTheGroundFromWallsAndLeavesItAsItJumps() {
        PhysicsBody room = put(PhysicsBody.edgeBox(new Rect(0, 0, 200, 500)), 0, 0);
        PhysicsBody hero = hero(false, 190, 200).walk(100);
        game.step(20);
        assertThat(hero.isOnGround()).isFalse();
        assertThat(hero.getVelocityY()).as("it does not cling").isCloseTo(-980 / 3f, within(0.1f));
        game.step(40);
        assertThat(hero.getGround().getBody()).isSameAs(room);
        hero.setVelocityY(400);
        assertThat(hero.isOnGround()).isFalse();
        game.step(24);
        assertThat(hero.isOnGround()).isFalse();
        assertThat(y(hero)).isCloseTo(10 + 400 * 400 / (2 * 980f), within(5f));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void keepsItsFeetOverAHillAndStandsOnItsSlope(boolean round) {
        put(PhysicsBody.chain(points(-500, 0, 100, 0, 200, 100, 260, 100, 360, 0, 900, 0)), 0, 0);
        PhysicsBody hero = hero(round, 0, 10);
        game.step(10);
        hero.walk(240);
        for (int i = 0; i < 150; i++) {
            game.step();
            assertThat(hero.isOnGround()).as("on the ground at x = %s", x(hero)).isTrue();
        }
        assertThat(x(hero)).as("600 along the surface").isCloseTo(600 - 83, within(15f));
        hero.walk(-240);
        game.stepUntil(() -> x(hero) < 320, 100);
        hero.walk(0);
        game.step(10);
        Vec2 stood = hero.getOwner().getPosition();
        game.step(120);
        assertAt(hero, stood.x(), stood.y(), 0.3f);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void cannotWalkUpASteepSlope(boolean round) {
        put(PhysicsBody.chain(points(-100, 0, 100, 0, 200, 200)), 0, 0);
        PhysicsBody hero = hero(round, 0, 10).walk(200);
        game.step(180);
        assertThat(y(hero)).isLessThan(20);
        hero.setMaxSlope(70);
        game.step(40);
        assertThat(y(hero)).isGreaterThan(100);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void jumpsUpThroughOneWayPlatformsAndDropsThroughOneAtATime(boolean round) {
        floor();
        put(
                        PhysicsBody.terrain(
                                List.of(Polygons.rectangle(-50, 40, 50, 50), Polygons.rectangle(-50, 90, 50, 100))),
                        0,
                        0)
                .setOneWay(true);
        put(PhysicsBody.box(100, 16).setDynamic(false).setOneWay(true), 0, 142);
        PhysicsBody hero = hero(round, 0, 10);
        game.step(10);
        hero.setVelocityY(620);
        for (float height : new float[] {150, 100, 50, 0, 0}) {
            game.step(120);
            assertAt(hero, 0, height + 10, 0.5f);
            assertThat(hero.isOnGround()).isTrue();
            hero.dropThrough();
        }
    }

    @Test
    void aOneWayPlatformIgnoresItsSidesAndAHalfJumpButCatchesAFastFall() {
        floor();
        PhysicsBody low = put(PhysicsBody.box(100, 10).setDynamic(false).setOneWay(true), 100, 12);
        List<Contact> heard = new ArrayList<>();
        low.onContactBegin(heard::add);
        PhysicsBody hero = hero(false, 0, 10).walk(100);
        game.step(60);
        hero.setVelocityY(130);
        game.step(60);
        assertAt(hero, 200, 10, 0.5f);
        assertThat(heard).isEmpty();
        PhysicsBody meteor = crate(100, 900).setVelocity(0, -9000);
        game.step(60);
        assertAt(meteor, 100, 27, 0.5f);
    }

    @Test
    void staysOnALiftThatTurnsBack() {
        PhysicsBody lift =
                put(PhysicsBody.box(100, 10).setType(BodyType.KINEMATIC).setOneWay(true), 0, -5);
        PhysicsBody hero = hero(false, 0, 10);
        game.step(10);
        var trip = Actions.moveBy(0.5f, 100, 100);
        lift.getOwner().runAction(Actions.repeatForever(Actions.sequence(trip, trip.reversed())));
        for (int i = 0; i < 200; i++) {
            game.step();
            assertThat(hero.isOnGround()).isTrue();
            assertAt(hero, x(lift), y(lift) + 15, 1);
        }
    }

    @Test
    void aSpringyFloorAndAJetLiftAWalker() {
        floor();
        put(PhysicsBody.box(100, 10).setDynamic(false).setRestitution(1), 0, 5);
        PhysicsBody bouncer = hero(false, 0, 120);
        PhysicsBody flyer = hero(false, 300, 10).setMass(1);
        world.onBeforeStep(step -> flyer.applyForce(0, 1200));
        game.step(55);
        assertThat(y(bouncer)).isGreaterThan(100);
        assertThat(y(flyer)).isGreaterThan(80);
    }
}
