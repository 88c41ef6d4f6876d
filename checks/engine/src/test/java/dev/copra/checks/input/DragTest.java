package dev.copra.checks.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.gestures.Draggable;
import dev.copra.gestures.DropTarget;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.scene.Camera;
import dev.copra.scene.Clip;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest
class DragTest {
    private final List<String> log = new ArrayList<>();
    private TestGame game;
    private Scene scene;

    @BeforeEach
    void start(TestGame started) {
        game = started;
        scene = game.start();
    }

    @Test
    void twoFingersCarryTwoNodesAndOnlyTheWantedOneIsTaken() {
        Node apple = box(scene, "apple", 100, 100);
        Node shoe = box(scene, "shoe", 100, 300);
        draggable(apple);
        draggable(shoe);
        target(box(scene, "bowl", 600, 200)).setFilter(node -> node == apple);

        game.touchDown(0, 110, 100);
        game.touchDown(1, 100, 300);
        game.touchMove(0, 610, 200);
        game.touchMove(1, 600, 210);
        game.touchUp(1, 600, 210);
        game.touchUp(0, 610, 200);
        game.advance(0.5);

        assertThat(log).containsExactly("over bowl", "miss shoe", "off bowl", "apple in bowl");
        assertThat(apple.getPosition()).isEqualTo(new Vec2(600, 200));
        assertThat(apple.getZOrder()).isZero();
        assertThat(shoe.getPosition()).isEqualTo(new Vec2(100, 300));
    }

    @Test
    void aTapIsNoDragAndADragIsNoTap() {
        Node apple = box(scene, "apple", 100, 100);
        draggable(apple).setReturnsHome(false).setBounds(new Rect(0, 100, 250, 0));
        apple.onTap(touch -> log.add("tap"));
        game.tap(apple);
        drag(100, 100, 400, 120);
        game.advance(0.5);
        assertThat(log).containsExactly("tap", "miss apple");
        assertThat(apple.getPosition()).isEqualTo(new Vec2(250, 100));
    }

    @Test
    void aNodeCaughtOnItsWayBackStillKnowsItsHome() {
        Node apple = box(scene, "apple", 100, 100);
        draggable(apple).setStart(Draggable.Start.AT_ONCE);
        drag(100, 100, 500, 500);
        game.step(2);
        drag(apple.getX(), apple.getY(), 800, 100);
        game.advance(0.5);
        assertThat(log).containsExactly("miss apple", "miss apple");
        assertThat(apple.getPosition()).isEqualTo(new Vec2(100, 100));
    }

    @Test
    void everyInterruptionIsOneMiss() {
        Node apple = box(scene, "apple", 100, 100);
        Draggable draggable = draggable(apple);
        target(box(scene, "bowl", 600, 200));
        for (Runnable cut :
                List.<Runnable>of(game::loseFocus, () -> draggable.setEnabled(false), apple::removeFromParent)) {
            log.clear();
            draggable.setEnabled(true);
            game.touchDown(0, 100, 100);
            game.touchMove(0, 600, 200);
            cut.run();
            game.touchUp(0, 600, 200);
            game.advance(0.5);
            assertThat(log).containsExactly("over bowl", "off bowl", "miss apple");
            assertThat(apple.getPosition()).isEqualTo(new Vec2(100, 100));
        }
    }

    @Test
    void aDragCrossesFromAMovingCameraToTheScreen() {
        Node world = scene.addChild(new Node());
        Camera camera = world.addComponent(new Camera());
        camera.setPosition(2000, 2000);
        camera.setZoom(2);
        Node apple = box(world, "apple", 2000, 2000);
        draggable(apple);
        target(box(scene, "bag", 900, 50));
        game.step();

        Vec2 start = apple.convertToScreenSpace(40, 40);
        game.touchDown(0, start.x(), start.y());
        game.touchMove(0, 900, 50);
        camera.setPosition(3000, 2000);
        game.step(2);
        assertThat(apple.convertToScreenSpace(40, 40).x()).isCloseTo(900, within(0.1f));
        game.touchUp(0, 900, 50);
        assertThat(log).endsWith("apple in bag");
    }

    @Test
    void aStandInLeavesAClipAndAClippedTargetTakesNothing() {
        Node tray = box(scene, "tray", 100, 100);
        tray.addComponent(new Clip());
        Node apple = box(tray, "apple", 40, 40);
        Node ghost = new Node();
        draggable(apple).setStart(Draggable.Start.ON_HOLD).setStandIn(() -> ghost);
        target(box(tray, "hidden", 340, 40));

        drag(100, 100, 400, 100);
        game.touchDown(0, 100, 100);
        game.advance(0.6);
        game.touchMove(0, 400, 100);
        assertThat(ghost.getPosition()).isEqualTo(new Vec2(400, 100));
        assertThat(apple.getPosition()).isEqualTo(new Vec2(40, 40));
        game.touchUp(0, 400, 100);
        assertThat(ghost.isRunning()).isFalse();
        assertThat(log).containsExactly("miss apple");
    }

    @Test
    void aNearMissGoesToTheNearestMargin() {
        draggable(box(scene, "apple", 100, 100));
        target(box(scene, "near", 500, 100)).setMargin(100);
        target(box(scene, "far", 700, 100)).setMargin(100);
        drag(100, 100, 580, 100);
        assertThat(log).endsWith("apple in near");
    }

    private void drag(float fromX, float fromY, float toX, float toY) {
        game.touchDown(0, fromX, fromY);
        game.touchMove(0, toX, toY);
        game.touchUp(0, toX, toY);
    }

    private Draggable draggable(Node node) {
        return node.addComponent(new Draggable()).onMiss(drag -> log.add("miss " + node.getName()));
    }

    private DropTarget target(Node node) {
        return node.addComponent(new DropTarget())
                .onHover(drag -> log.add("over " + node.getName()))
                .onLeave(drag -> log.add("off " + node.getName()))
                .onDrop(drag -> log.add(drag.node().getName() + " in " + node.getName()));
    }

    private static Node box(Node parent, String name, float x, float y) {
        Node box = parent.addChild(new Node());
        box.setName(name);
        box.setContentSize(80, 80);
        box.setAnchorPoint(0.5f, 0.5f);
        box.setPosition(x, y);
        return box;
    }
}
