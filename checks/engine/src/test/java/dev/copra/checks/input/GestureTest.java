package dev.copra.checks.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.gestures.DoubleTap;
import dev.copra.gestures.LongPress;
import dev.copra.gestures.Pinch;
import dev.copra.gestures.Swipe;
import dev.copra.math.Direction;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest
class GestureTest {
    private final List<Object> log = new ArrayList<>();
    private TestGame game;
    private Scene scene;
    private Node card;

    @BeforeEach
    void start(TestGame started) {
        game = started;
        scene = game.start();
        card = scene.addChild(new Node());
        card.setContentSize(400, 400);
    }

    @Test
    void tapsAreDoubleOnlyWhenCloseInTimeAndPlace() {
        card.addComponent(new DoubleTap(touch -> log.add("double")).onSingleTap(touch -> log.add("single")));
        game.tap(100, 100);
        game.advance(0.2);
        game.tap(110, 100);
        game.advance(1);
        assertThat(log).containsExactly("double");

        game.tap(100, 100);
        game.advance(0.4);
        game.tap(100, 100);
        game.tap(300, 300);
        game.advance(0.4);
        assertThat(log).containsExactly("double", "single", "single", "single");
    }

    @Test
    void aLongPressTakesTheTapsPlaceEvenInAPauseWhicheverWasAddedFirst() {
        card.onTap(touch -> log.add("earlier tap"));
        card.addComponent(new LongPress(touch -> log.add("long")));
        card.onTap(touch -> log.add("hidden by the earlier tap"));
        game.director().pause();
        game.tap(50, 50);
        game.touchDown(0, 50, 50);
        game.advance(0.6);
        game.touchUp(0, 50, 50);
        assertThat(log).containsExactly("earlier tap", "long");
    }

    @Test
    void aNodeInFrontHidesAGestureButAChildDoesNot() {
        card.addComponent(new LongPress(touch -> log.add("long at " + touch.x())));
        card.onTap(touch -> log.add("tap"));
        Node child = card.addChild(new Node());
        child.setContentSize(200, 200);
        child.onTap(touch -> log.add("child"));
        Node cover = scene.addChild(new Node());
        cover.setContentSize(100, 100);
        cover.onTap(touch -> log.add("cover"));

        for (int x : new int[] {50, 150}) {
            game.touchDown(0, x, 50);
            game.advance(0.6);
            game.touchUp(0, x, 50);
        }
        game.tap(300, 300);
        assertThat(log).containsExactly("cover", "long at 150.0", "tap");
    }

    @Test
    void howFarAFingerMayWanderFollowsTheDensity() {
        card.addComponent(new LongPress(touch -> log.add(game.director().view().getDensity())));
        for (float density : new float[] {1, 3}) {
            game.resize(960, 640, density);
            game.touchDown(0, 50, 50);
            game.touchMove(0, 70, 50);
            game.advance(0.6);
            game.touchUp(0, 70, 50);
        }
        assertThat(log).containsExactly(3f);
    }

    @Test
    void aSwipeIsQuickAndInAWantedDirection() {
        card.addComponent(new Swipe(log::add).setDirections(Direction.LEFT, Direction.UP));
        card.onTap(touch -> log.add("tap"));
        stroke(-10, 0);
        stroke(2, 10);
        stroke(10, 0);
        stroke(-1.5f, 0);
        assertThat(log).containsExactly(Direction.LEFT, Direction.UP, "tap", "tap");
    }

    @Test
    void aPinchKeepsWhatIsUnderTheFingersThere() {
        card.addComponent(new Pinch(change -> change.applyTo(card)).onEnd(() -> log.add("end")));
        card.onTap(touch -> log.add("tap"));
        game.touchDown(0, 100, 200);
        game.touchDown(1, 200, 200);
        game.touchMove(0, 300, 400);
        game.touchMove(1, 300, 200);
        game.touchUp(0, 300, 400);
        game.touchUp(1, 300, 200);

        assertThat(card.getScaleX()).isCloseTo(2, within(1e-3f));
        assertThat(card.getRotation()).isCloseTo(90, within(1e-2f));
        assertThat(card.convertToWorldSpace(100, 200).distanceTo(new Vec2(300, 400)))
                .isLessThan(0.1f);
        assertThat(log).containsExactly("end");
    }

    @Test
    void theWheelCanStandInForAPinch() {
        card.addComponent(new Pinch(change -> change.applyTo(card)).setWheelZooms(true));
        game.mouseScroll(900, 600, 0, 1);
        game.mouseScroll(100, 100, 0, 1);
        assertThat(card.getScaleX()).isCloseTo(1.15f, within(1e-3f));
        assertThat(card.convertToWorldSpace(100, 100).x()).isCloseTo(100, within(0.01f));
    }

    private void stroke(float stepX, float stepY) {
        int frames = Math.abs(stepX) < 2 ? 60 : 10;
        game.touchDown(0, 200, 200);
        for (int frame = 1; frame <= frames; frame++) {
            game.touchMove(0, 200 + frame * stepX, 200 + frame * stepY);
            game.step();
        }
        game.touchUp(0, 200 + frames * stepX, 200 + frames * stepY);
    }
}
