package dev.copra.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.actions.Actions;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NodesTest extends WorldFixture {
    @Test
    void shapesCoverWhatTheirNodesDoThroughAnyTransforms() {
        Random random = new Random(3);
        Node outer = scene.addChild(new Node());
        Node inner = outer.addChild(new Node());
        Node node = inner.addChild(new Node());
        PhysicsBody body = node.addComponent(PhysicsBody.box().setDynamic(false));
        for (int round = 0; round < 200; round++) {
            disturb(List.of(outer, inner, node).get(round % 3), random);
            if (node.getWidth() > 0) {
                for (float part : new float[] {-0.05f, 0.05f, 0.95f, 1.05f}) {
                    Vec2 across = node.convertToWorldSpace(part * node.getWidth(), node.getHeight() * 0.9f);
                    Vec2 upward = node.convertToWorldSpace(node.getWidth() * 0.1f, part * node.getHeight());
                    PhysicsBody expected = part > 0 && part < 1 ? body : null;
                    assertThat(world.bodyAt(across.x(), across.y())).isSameAs(expected);
                    assertThat(world.bodyAt(upward.x(), upward.y())).isSameAs(expected);
                }
            }
        }
    }

    private static void disturb(Node node, Random random) {
        node.setPosition(random.nextInt(200), random.nextInt(200));
        node.setContentSize(20 + random.nextInt(50), 20 + random.nextInt(50));
        float turn = random.nextInt(720);
        switch (random.nextInt(6)) {
            case 0 -> node.setRotation(turn);
            case 1 ->
                node.setScale((random.nextBoolean() ? 1 : -1) * (0.5f + random.nextFloat()), 0.5f + random.nextFloat());
            case 2 -> node.setSkew(random.nextInt(30), random.nextInt(30));
            case 3 -> node.setAnchorPoint(random.nextFloat(), random.nextFloat());
            case 4 -> node.setIgnoreAnchorPointForPosition(random.nextBoolean());
            default -> node.setRotationSkew(turn, turn + 15);
        }
    }

    @Test
    void aBodyUnderATurnedScaledMirroredParentFallsStraightDownTheWorld() {
        floor();
        Node group = scene.addChild(new Node());
        group.setPosition(100, 300);
        group.setRotation(90);
        group.setScale(-2, 2);
        Node node = put(group, PhysicsBody.box(20, 20), 10, 10).getOwner();
        Vec2 start = node.convertToWorldSpace(0, 0);
        game.step(120);
        assertAt(node.convertToWorldSpace(0, 0), start.x(), 20, 0.5f);
        assertThat(node.getRotation()).isCloseTo(0, within(0.5f));
    }

    @Test
    void aNodeTurnsAboutItsCentreOfMassWhateverItsAnchor() {
        Node node = scene.addChild(new ColorRect(40, 20, Color.RED));
        node.setAnchorPoint(0, 0);
        node.addComponent(PhysicsBody.box()).setGravityEnabled(false).setAngularVelocity(90);
        game.step(60);
        assertAt(node.convertToWorldSpace(20, 10), 20, 10, 0.01f);
        assertThat(node.getRotation()).isCloseTo(90, within(0.01f));
    }

    @Test
    void scrollingTheWorldsNodeDisturbsNothing() {
        Node level = scene.addChild(new Node());
        level.addComponent(new PhysicsWorld());
        level.addComponent(PhysicsBody.edgeBox(new Rect(0, 0, 500, 500)));
        PhysicsBody crate = put(level, PhysicsBody.box(20, 20), 100, 10);
        level.runAction(Actions.spawn(Actions.moveBy(2, 900, 300), Actions.rotateBy(2, 170), Actions.scaleTo(2, 3)));
        game.step(90);
        assertAt(crate, 100, 10, 0.3f);
        assertThat(crate.isResting()).isTrue();
        assertThat(world.getBodies()).isEmpty();
    }

    @Test
    void settingAPositionMovesARestingBodyAndWakesWhatItHeld() {
        PhysicsBody floor = floor();
        PhysicsBody lower = crate(0, 10);
        PhysicsBody upper = crate(0, 30);
        game.step(90);
        lower.getOwner().setPosition(200, 100);
        game.step(90);
        assertAt(lower, 200, 10, 0.5f);
        assertAt(upper, 0, 10, 0.5f);
        floor.getOwner().setY(-120);
        game.step(90);
        assertAt(upper, 0, -90, 0.5f);
    }

    @Test
    void anActionMovesABodyOneWayWhileItFallsTheOther() {
        PhysicsBody moved = crate(0, 0);
        PhysicsBody free = crate(500, 0);
        moved.getOwner().runAction(Actions.moveBy(0.5f, 100, 0));
        game.step(144, 1.0 / 144);
        assertAt(moved, 100, y(free), 0.01f);
        assertThat(y(free)).isLessThan(-480);
    }

    @Test
    void aDynamicChildOfADynamicNodeGoesItsOwnWayAndAStaticOneFollows() {
        world.setGravity(0, 0);
        Node parent = scene.addChild(new Node());
        PhysicsBody child = put(parent, PhysicsBody.circle(5).setVelocity(0, 50), 100, 0);
        PhysicsBody aura = put(parent, PhysicsBody.circle(5).setDynamic(false).setSensor(true), 0, 30);
        parent.addComponent(PhysicsBody.circle(5).setVelocity(-60, 0).setAngularVelocity(90));
        game.step(144, 1.0 / 144);
        assertAt(child.getOwner().convertToWorldSpace(0, 0), 100, 50, 0.05f);
        assertThat(world.bodyAt(-30, 0)).isSameAs(aura);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void aPlatformMovedByAnActionCarriesItsRidersWithoutShaking(int rate) {
        PhysicsBody lift = put(PhysicsBody.box(300, 10).setType(BodyType.KINEMATIC), 0, -5);
        PhysicsBody crate = crate(-50, 10);
        PhysicsBody hero = crate(50, 10).walk(0);
        game.step(90);
        lift.getOwner().runAction(Actions.moveBy(3, 240, 120));
        game.step(rate, 1.0 / rate);
        float crateOffset = x(crate) - x(lift);
        assertThat(crateOffset).isCloseTo(-50, within(8f));
        for (int i = 0; i < rate; i++) {
            game.step(1, 1.0 / rate);
            assertAt(crate, x(lift) + crateOffset, y(lift) + 15, 0.3f);
            assertAt(hero, x(lift) + 50, y(lift) + 15, 0.3f);
        }
        assertThat(lift.getVelocityX()).isCloseTo(80, within(0.1f));
    }

    @Test
    void aKinematicBodyKeepsItsVelocityAndAJumpFlingsNothing() {
        PhysicsBody lift =
                put(PhysicsBody.box(100, 10).setType(BodyType.KINEMATIC).setVelocity(0, 60), 0, -5);
        PhysicsBody crate = crate(0, 10);
        game.step(60);
        assertAt(lift, 0, 55, 0.01f);
        assertAt(crate, 0, 70, 0.5f);
        lift.getOwner().setY(1000);
        game.step(30);
        assertThat(y(crate)).isLessThan(70);
    }

    @Test
    void aBodyCanGrowFromNothingAndFlip() {
        floor();
        PhysicsBody body = put(PhysicsBody.circle(10), 0, 60);
        body.getOwner().setScale(0);
        body.getOwner().runAction(Actions.scaleTo(0.2f, 2));
        game.step(90);
        List<Contact> ends = new ArrayList<>();
        body.onContactEnd(ends::add);
        body.getOwner().setScale(-2, 2);
        game.step(5);
        assertAt(body, 0, 20, 0.5f);
        assertThat(ends).isEmpty();
    }

    @Test
    void aCoveredSceneKeepsItsJointsAndContactsAndLosesWhatWasRemovedMeanwhile() {
        floor();
        PhysicsBody kept = crate(0, 10);
        PhysicsBody gone = crate(300, 10);
        PhysicsJoint joint = world.addJoint(new DistanceJoint(kept, crate(50, 10)));
        game.step(5);
        List<Contact> heard = new ArrayList<>();
        kept.onContactBegin(heard::add);
        kept.onContactEnd(heard::add);
        game.director().pushScene(new Scene());
        game.step(5);
        gone.getOwner().removeFromParent();
        game.director().popScene();
        game.step(5);
        assertThat(joint.isActive()).isTrue();
        assertThat(heard).isEmpty();
        assertThat(world.getBodies()).contains(kept).doesNotContain(gone);
    }

    @Test
    void aNodeTakesItsBodyToAnotherWorld() {
        PhysicsBody body = crate(0, 0);
        world.removeFromOwner();
        game.step(10);
        assertThat(body.getWorld()).isNull();
        scene.addComponent(new PhysicsWorld().setGravity(0, 100));
        game.step(60);
        assertThat(body.getVelocityY()).isCloseTo(100, within(0.1f));
    }
}
