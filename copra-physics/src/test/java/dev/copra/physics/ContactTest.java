package dev.copra.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.copra.actions.Actions;
import dev.copra.math.Rect;
import dev.copra.time.Handle;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContactTest extends WorldFixture {
    private final List<String> log = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({
        // The crate is in category 1 and the floor in 2: their collision masks, their contact masks, and the outcome.
        "-1, -1, 0, 0, true, false",
        "2, 1, 2, 1, true, true",
        "2, 1, 2, 0, true, false",
        "2, 4, 2, 1, false, true",
        "4, 1, 0, 1, false, false"
    })
    void bothSidesMustAgree(int crateHits, int floorHits, int crateHears, int floorHears, boolean held, boolean heard) {
        floor().setMasks(2, floorHits, floorHears);
        PhysicsBody crate = crate(0, 20).setMasks(1, crateHits, crateHears);
        world.onContactBegin(contact -> log.add("world"));
        crate.onContactBegin(contact -> log.add("crate"));
        game.step(40);
        assertThat(y(crate) > 0).isEqualTo(held);
        assertThat(log.contains("world")).isEqualTo(heard);
        assertThat(log.contains("crate")).isEqualTo(held || heard);
    }

    @Test
    void groupsOverruleMasksAndAShapeOverrulesItsBody() {
        floor().setGroup(1);
        put(PhysicsBody.box(100, 10).setDynamic(false).setGroup(-1), 200, 100);
        PhysicsBody friend = crate(0, 20).setCollisionMask(0).setGroup(1);
        PhysicsBody ghost = crate(200, 120).setGroup(-1);
        PhysicsBody legged = crate(400, 50).setCollisionMask(0);
        legged.addShape(PhysicsShape.box(20, 4, 0, 5).setCollisionMask(PhysicsBody.ALL_CATEGORIES));
        game.step(60);
        assertAt(friend, 0, 10, 0.5f);
        assertAt(ghost, 200, 10, 0.5f);
        assertAt(legged, 400, -3, 0.5f);
    }

    @Test
    void aContactIsSeenFromTheListenersSideBeforeAnyPush() {
        PhysicsBody floor = floor().setMasks(2, -1, -1);
        PhysicsBody ball = put(PhysicsBody.circle(10).setMasks(1, -1, -1), 30, 50);
        ball.setGravityEnabled(false).setVelocity(0, -300);
        world.onContactBegin(2, 1, contact -> {
            assertThat(contact.getBody()).isSameAs(floor);
            assertAt(contact.getNormal(), 0, -1, 1e-5f);
            log.add("world");
        });
        world.onContactBegin(2, 4, contact -> log.add("wrong pair"));
        ball.onContactBegin(4, contact -> log.add("wrong category"));
        ball.onContactBegin(2, contact -> {
            assertThat(contact.getOtherNode()).isSameAs(floor.getOwner());
            assertAt(contact.getNormal(), 0, 1, 1e-5f);
            assertAt(contact.getPoint(), 30, 0, 1);
            assertAt(ball, 30, 10, 1);
            assertThat(contact.getSpeed()).isEqualTo(300);
            log.add("ball");
        });
        game.step(60, 1.0 / 144);
        assertThat(log).containsExactly("ball", "world");
        assertThat(ball.getTouching()).containsExactly(floor);
        assertThat(ball.isTouching(2)).isTrue();
        assertThat(ball.isTouching(4)).isFalse();
    }

    @Test
    void aSensorOfManyPartsBeginsAndEndsOnceAndStopsNothing() {
        PhysicsBody zone = put(PhysicsBody.polygon(points(-50, 0, 50, 0, 5, 50, 50, 100, -50, 100, -5, 50)), 0, 0);
        zone.setDynamic(false).setSensor(true);
        zone.onContactBegin(contact -> log.add("in"));
        zone.onContactEnd(contact -> log.add("out"));
        PhysicsBody crate = crate(0, 150);
        game.step(60);
        assertThat(log).containsExactly("in", "out");
        assertThat(crate.getVelocityY()).isCloseTo(-980, within(0.1f));
    }

    @Test
    void bodiesThatOnlyActionsMoveStillMakeContact() {
        put(PhysicsBody.circle(10).setDynamic(false).setContactMask(-1), 100, 0);
        crate(0, 0).setDynamic(false).setContactMask(-1).getOwner().runAction(Actions.moveBy(1, 200, 0));
        world.onContactBegin(contact -> log.add("begin"));
        world.onContactEnd(contact -> log.add("end"));
        game.step(70);
        assertThat(log).containsExactly("begin", "end");
    }

    @Test
    void anIgnoredContactGivesNoPushAtAll() {
        floor();
        PhysicsBody crate = crate(0, 100);
        crate.onContactBegin(Contact::ignore);
        game.step(60);
        assertThat(crate.getVelocityY()).isCloseTo(-980, within(0.1f));
        assertThat(y(crate)).isLessThan(-300);
    }

    @Test
    void aShotThatRemovesItselfHitsOneTargetWhichStillHears() {
        world.setGravity(0, 0);
        PhysicsBody shot = put(PhysicsBody.circle(8).setVelocity(120, 0), 0, 0);
        shot.onContactBegin(contact -> contact.getNode().removeFromParent());
        for (float y : new float[] {-11, 11}) {
            PhysicsBody target = crate(50, y);
            target.onContactBegin(contact -> log.add("hit"));
            target.onContactEnd(
                    contact -> log.add("end " + contact.getOtherNode().isRunning()));
        }
        game.step(60);
        assertThat(log).containsExactly("hit", "end false");
    }

    @Test
    void listenersMayDoAnythingAndEveryBeginningGetsItsEnd() {
        put(PhysicsBody.edgeBox(new Rect(-150, 0, 300, 600)).setContactMask(-1), 0, 0);
        Random random = new Random(11);
        int[] begunAndEnded = new int[2];
        world.onContactBegin(contact -> {
            begunAndEnded[0]++;
            meddle(contact, random);
        });
        world.onContactEnd(contact -> {
            begunAndEnded[1]++;
            meddle(contact, random);
        });
        for (int frame = 0; frame < 400; frame++) {
            crate(random.nextInt(200) - 100, 20 + random.nextInt(100)).setContactMask(-1);
            game.step(1, 0.005 + random.nextDouble() * 0.03);
        }
        scene.removeAllChildren();
        game.step(3);
        assertThat(begunAndEnded[1]).isGreaterThan(300).isEqualTo(begunAndEnded[0]);
        assertThat(world.getBodies()).isEmpty();
    }

    private void meddle(Contact contact, Random random) {
        PhysicsBody body = contact.getBody();
        PhysicsBody other = contact.getOtherBody();
        if (body.getWorld() == null || other.getWorld() == null || !body.isDynamic()) {
            return;
        }
        switch (random.nextInt(9)) {
            case 0, 1 -> contact.getNode().removeFromParent();
            case 2 -> body.removeFromOwner();
            case 3 -> body.removeShape(contact.getShape());
            case 4 -> world.addJoint(new DistanceJoint(body, other));
            case 5 -> List.copyOf(body.joints).forEach(PhysicsJoint::cancel);
            case 6 -> contact.getNode().setScale(0.5f + random.nextFloat());
            case 7 -> {
                contact.getNode().removeFromParent();
                scene.addChild(contact.getNode()).setPosition(random.nextInt(200) - 100, 300);
            }
            default -> world.shapesNear(0, 0, 100, PhysicsBody.ALL_CATEGORIES);
        }
    }

    @Test
    void aListenerMayRemoveTheWholeWorld() {
        floor();
        PhysicsBody crate = crate(0, 12);
        crate.onContactBegin(contact -> world.removeFromOwner());
        game.step(5, 0.1);
        assertThat(crate.getWorld()).isNull();
    }

    @Test
    void aCancelledListenerIsSilentAndAKeptContactSaysWhatToDo() {
        floor();
        PhysicsBody crate = crate(0, 12);
        List<Contact> kept = new ArrayList<>();
        Handle[] second = new Handle[1];
        crate.onContactBegin(contact -> {
            kept.add(contact);
            second[0].cancel();
        });
        second[0] = crate.onContactBegin(contact -> log.add("second"));
        game.step(20);
        assertThat(log).isEmpty();
        assertThatIllegalStateException().isThrownBy(kept.get(0)::getBody).withMessageContaining("Keep its bodies");
    }
}
