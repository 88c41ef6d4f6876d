package dev.copra.checks.render;

import static dev.copra.checks.render.Rig.assertEveryPixel;
import static dev.copra.checks.render.Rig.in;
import static dev.copra.checks.render.Rig.rect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.input.MouseScrolled;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.Camera;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.YSort;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class CameraTest {
    private Scene scene;
    private Node level;

    @BeforeEach
    void start(TestGame game) {
        scene = Rig.start(game);
        level = scene.addChild(new Node());
    }

    @Test
    void aNewCameraChangesNothing(TestGame game) {
        Rig.medley(level);
        Screenshot before = game.screenshot();

        level.addComponent(new Camera());

        game.screenshot().assertSameAs(before);
    }

    @Test
    void itMovesZoomsAndTurnsTheLevelButNotTheHudOrTheWorld(TestGame game) {
        ColorRect box = rect(level, 1000, 500, 20, 10, Color.RED);
        rect(scene, 0, 0, 10, 10, Color.BLUE);
        Camera camera = level.addComponent(new Camera());
        camera.setPosition(1000, 500);
        camera.setZoom(2);
        camera.setRotation(90);

        assertEveryPixel(
                game.screenshot(),
                (x, y) -> in(x, y, 80, 50, 20, 40) ? Color.RED : in(x, y, 0, 0, 10, 10) ? Color.BLUE : Color.BLACK);
        assertThat(box.convertToWorldSpace(20, 10)).isEqualTo(new Vec2(1020, 510));
        assertThat(box.convertToScreenSpace(20, 10)).isEqualTo(new Vec2(80, 90));
        assertThat(camera.screenToWorld(80, 90)).isEqualTo(new Vec2(1020, 510));
        assertThat(camera.getVisibleRect()).isEqualTo(new Rect(975, 450, 50, 100));
    }

    @Test
    void eachViewportShowsItsOwnPlaceAndMapsItsOwnPointer(TestGame game) {
        List<Object> heard = new ArrayList<>();
        rect(level, -1000, -1000, 2000, 2000, Color.RED);
        rect(level, 5000, 0, 10, 10, Color.GREEN).onTap(touch -> heard.add(new Vec2(touch.x(), touch.y())));
        level.on(MouseScrolled.class, wheel -> heard.add(new Vec2(wheel.x(), wheel.y())));
        level.addComponent(new Camera()).setViewport(new Rect(0, 0, 90, 100));
        Camera second = level.addComponent(new Camera());
        second.setViewport(new Rect(100, 0, 100, 100));
        second.setPosition(5000, 0);
        second.setZoom(4);
        second.setBackgroundColor(Color.BLUE);

        assertEveryPixel(
                game.screenshot(),
                (x, y) -> x < 90
                        ? Color.RED
                        : x < 100 ? Color.BLACK : in(x, y, 150, 50, 40, 40) ? Color.GREEN : Color.BLUE);
        game.tap(170, 58);
        game.mouseScroll(30, 40, 0, 1);
        game.mouseScroll(95, 40, 0, 1);
        game.mouseScroll(110, 50, 0, 1);
        assertThat(heard).containsExactly(new Vec2(5005, 2), new Vec2(30, 40), new Vec2(4990, 0));
    }

    @Test
    void aDragStaysWithItsCameraAndOneOutsideEveryViewportIsNotHeard(TestGame game) {
        Camera left = level.addComponent(new Camera());
        left.setViewport(new Rect(0, 0, 80, 100));
        left.setPosition(1000, 50);
        level.addComponent(new Camera()).setViewport(new Rect(120, 0, 80, 100));
        List<Touch> single = new ArrayList<>();
        List<Touch> several = new ArrayList<>();
        level.onTouches((phase, touches) -> several.addAll(touches));
        level.onTouch(new TouchListener() {
            @Override
            public boolean onTouchBegan(Touch touch) {
                return single.add(touch);
            }

            @Override
            public void onTouchMoved(Touch touch) {
                single.add(touch);
            }
        });

        game.tap(100, 50);
        game.touchDown(0, 40, 50);
        game.touchMove(0, 140, 50);

        assertThat(single)
                .containsExactly(new Touch(0, 1000, 50, 1000, 50, 1000, 50), new Touch(0, 1100, 50, 1000, 50, 1000, 50))
                .isEqualTo(several);
    }

    @Test
    void aCameraWithinAMovedNodeAndAnotherCameraStillAgreesWithTaps(TestGame game) {
        level.addComponent(new Camera()).setRotation(20);
        Node inner = level.addChild(new Node());
        inner.setPosition(30, 10);
        inner.setScale(0.5f);
        Camera camera = inner.addComponent(new Camera());
        camera.setViewport(new Rect(0, 0, 200, 100));
        camera.setPosition(700, 700);
        camera.setZoom(3);
        List<Touch> taps = new ArrayList<>();
        ColorRect box = rect(inner, 705, 695, 10, 10, Color.RED);
        box.onTap(taps::add);

        Vec2 shown = box.convertToScreenSpace(5, 5);
        game.tap(box);

        assertThat(Rig.at(game.screenshot(), (int) shown.x(), (int) shown.y())).isEqualTo(Color.RED);
        assertThat(box.convertToNodeSpace(taps.get(0).x(), taps.get(0).y()).x()).isCloseTo(5, within(0.01f));
    }

    @Test
    void followingHasNoLagAndRespectsTheDeadZoneAndTheBounds(TestGame game) {
        Camera camera = level.addComponent(new Camera());
        Node hero = level.addChild(new Node());
        hero.setPosition(500, 500);
        camera.follow(hero);
        game.step();
        hero.scheduleOnce(0, () -> hero.setX(600));
        game.stepUntil(() -> hero.getX() == 600, 5);
        assertThat(camera.getX()).isEqualTo(600);

        camera.setDeadZone(40, 40);
        hero.setPosition(615, 450);
        game.step();
        assertThat(List.of(camera.getX(), camera.getY())).containsExactly(600f, 470f);

        camera.setBounds(new Rect(0, 0, 650, 80));
        assertThat(List.of(camera.getX(), camera.getY())).containsExactly(550f, 40f);
        camera.setZoom(2);
        assertThat(List.of(camera.getX(), camera.getY())).containsExactly(600f, 55f);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void smoothingTakesTheSameTimeAtAnyFrameRate(int rate, TestGame game) {
        Camera camera = level.addComponent(new Camera());
        Node hero = level.addChild(new Node());
        camera.setSmoothing(0.5f);
        camera.follow(hero);
        game.step();
        hero.setX(1000);

        game.step(rate / 2, 1.0 / rate);

        assertThat(camera.getX()).isCloseTo(632.1f, within(0.5f));
    }

    @Test
    void aShakeStaysWithinItsDistanceAndEndsWhereItBegan(TestGame game) {
        Camera camera = level.addComponent(new Camera());
        camera.shake(8, 0.5f);
        camera.shake(1, 10);
        float furthest = 0;
        for (int frame = 0; frame < 31; frame++) {
            game.step();
            furthest = Math.max(furthest, Math.abs(camera.worldToScreen(0, 0).x()));
        }

        assertThat(furthest).isBetween(4f, 8f);
        assertThat(camera.worldToScreen(0, 0)).isEqualTo(Vec2.ZERO);
    }

    @Test
    void cullingAndSightGoByWhatTheCamerasShow(TestGame game) {
        Node row = level.addChild(new Node());
        for (int i = 0; i < 3000; i++) {
            rect(row, i * 10, 0, 10, 100, new Color(i % 256, i / 256, 255));
        }
        List<Float> seen = new ArrayList<>();
        row.watchSight(sight -> {
            seen.clear();
            seen.addAll(List.of(sight.left(0), sight.right(sight.viewCount() - 1), sight.pixelsPerUnit()));
        });
        Camera camera = level.addComponent(new Camera());
        for (int x = 100; x < 30_000; x += 2990) {
            camera.setPosition(x, 50);
            game.step();
            assertThat(game.screenshot().pixel(105, 5)).isEqualTo(new Color(x / 10 % 256, x / 2560, 255));
            assertThat(game.stats().quads()).isLessThan(40);
            assertThat(seen).containsExactly(x - 100f, x + 100f, 1f);
        }

        camera.removeFromOwner();
        game.step();
        assertThat(game.screenshot().pixel(15, 5)).isEqualTo(new Color(1, 0, 255));
    }

    @Test
    void theLowestIsInFrontUnlessAZOrderSaysOtherwise(TestGame game) {
        level.addComponent(new YSort());
        List<String> taps = new ArrayList<>();
        ColorRect red = rect(level, 0, 10, 50, 50, Color.RED);
        red.onTap(touch -> taps.add("red"));
        ColorRect blue = rect(level, 0, 20, 50, 50, Color.BLUE);
        blue.onTap(touch -> taps.add("blue"));
        assertThat(Rig.at(game.screenshot(), 5, 40)).isEqualTo(Color.RED);
        game.tap(5, 40);

        blue.setY(-5);
        assertThat(Rig.at(game.screenshot(), 5, 40)).isEqualTo(Color.BLUE);
        game.tap(5, 40);
        red.setZOrder(1);

        assertThat(Rig.at(game.screenshot(), 5, 40)).isEqualTo(Color.RED);
        assertThat(taps).containsExactly("red", "blue");
    }

    @Test
    void aCameraOnASpriteIsRefusedWithAdvice() {
        Node sprite = rect(level, 0, 0, 1, 1, Color.RED);

        assertThatThrownBy(() -> sprite.addComponent(new Camera())).hasMessageContaining("Put that in a plain Node");
    }

    @Test
    void withNoViewportItSeesAllOfANodeThatIsMovedAndScaled(TestGame game) {
        level.setScale(0.25f);
        level.setPosition(100, 0);
        for (int i = -1500; i < 1500; i++) {
            rect(level, i * 8, 0, 8, 400, Color.GREEN);
        }
        List<Float> seen = new ArrayList<>();
        level.watchSight(sight -> seen.addAll(List.of(sight.left(0), sight.right(0), sight.top(0))));
        level.addComponent(new Camera()).setPosition(1100, 50);

        assertEveryPixel(game.screenshot(), (x, y) -> Color.GREEN);
        assertThat(seen).endsWith(600f, 1400f, 400f);
    }

    @Test
    void onANodeScaledToNothingItLeavesPositionsFinite(TestGame game) {
        List<Vec2> heard = new ArrayList<>();
        level.on(MouseScrolled.class, wheel -> heard.add(new Vec2(wheel.x(), wheel.y())));
        level.addComponent(new Camera()).setZoom(2);
        level.setPosition(7, 8);
        level.setScale(0);

        game.mouseScroll(30, 40, 0, 1);

        assertThat(heard).containsExactly(new Vec2(30, 40));
        assertThat(level.convertToScreenSpace(50, 50)).isEqualTo(new Vec2(7, 8));
    }
}
