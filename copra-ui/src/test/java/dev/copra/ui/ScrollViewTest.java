package dev.copra.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.gestures.Draggable;
import dev.copra.input.GamepadButton;
import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import dev.copra.math.Direction;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import dev.copra.testkit.TestGamepad;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class ScrollViewTest {
    private final List<Integer> clicks = new ArrayList<>();
    private final List<Button> buttons = new ArrayList<>();
    private TestGame game;
    private ScrollView view;

    @BeforeEach
    void start(TestGame newGame) {
        game = newGame;
        game.start();
        view = new ScrollView();
        for (int i = 0; i < 40; i++) {
            int number = i;
            buttons.add(view.getContent().addChild(new Button("Button " + i, () -> clicks.add(number))));
        }
        Bench.show(game, view.setFixedSize(300, 300));
        game.step();
    }

    @Test
    void aTapClicksEvenIfTheFingerShakes() {
        Swipes.drag(game, buttons.get(2), 0, 6);
        assertThat(clicks).containsExactly(2);
        assertThat(view.getScrollY()).isZero();
    }

    @Test
    void aDragThatStartsOnAButtonScrollsAndDoesNotClick() {
        Vec2 finger = Swipes.pull(game, buttons.get(3), 0, 110);
        assertThat(buttons.get(3).isPressed()).isFalse();
        Swipes.lift(game, finger);
        game.advance(1);
        assertThat(view.getScrollY()).isCloseTo(100, within(0.01));
        assertThat(clicks).isEmpty();
    }

    @Test
    void aDragThatStartsOnATappableNodeDoesNotTapIt() {
        Node node = new Node();
        node.setContentSize(200, 200);
        node.onTap(touch -> clicks.add(-1));
        putOnTop(node);
        Swipes.drag(game, node, 0, 40);
        assertThat(view.getScrollY()).isCloseTo(30, within(0.01));
        assertThat(clicks).isEmpty();
        Bench.tap(game, node);
        assertThat(clicks).containsExactly(-1);
    }

    @Test
    void whatIsScrolledOutOfSightCannotBeTapped() {
        Bench.tap(game, buttons.get(6));
        assertThat(clicks).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 30, 60, 240})
    void aFlingGoesAsFarAtAnyFrameRate(int rate) {
        Vec2 finger = Swipes.move(game, view, 0, 200, rate / 5, rate);
        game.touchUp(0, finger.x(), finger.y());
        game.step(rate / 2, 1.0 / rate);
        assertThat(view.getScrollY()).isCloseTo(190 + 1000 / 2.4 * (1 - Math.exp(-1.2)), within(0.1));
        game.advance(2);
        assertThat(view.isScrolling()).isFalse();
        assertThat(view.getScrollY()).isCloseTo(190 + 988 / 2.4, within(0.1));
    }

    @Test
    void aBounceTakesOnePathAtAnyFrameRate() {
        double[] offsets = new double[2];
        int[] frames = {2, 50};
        for (int i = 0; i < 2; i++) {
            ScrollAxis axis = new ScrollAxis();
            axis.setLengths(300, 500);
            axis.hold();
            axis.release(2000);
            for (int frame = 0; frame < frames[i]; frame++) {
                axis.advance(0.2 / frames[i]);
            }
            offsets[i] = axis.offset();
        }
        assertThat(offsets[0]).isGreaterThan(210).isCloseTo(offsets[1], within(1e-6));
    }

    @Test
    void aTouchThatStopsAFlingDoesNotClick() {
        Swipes.fling(game, view, 0, 120);
        game.step(5);
        Vec2 at = Bench.along(view, 0.5f);
        double caught = view.getScrollY();
        game.tap(at.x(), at.y());
        game.advance(0.5);
        assertThat(view.getScrollY()).isEqualTo(caught);
        assertThat(clicks).isEmpty();

        game.tap(at.x(), at.y());
        game.step();
        assertThat(clicks).as("the same tap, at rest").hasSize(1);
    }

    @Test
    void aPullBeyondTheEndResistsAndSpringsBack() {
        Vec2 finger = Swipes.pull(game, view, 0, -200);
        assertThat(view.getScrollY()).isBetween(-100.0, -50.0);
        Swipes.lift(game, finger);
        game.advance(1);
        assertThat(view.getScrollY()).isZero();

        view.setBounce(false);
        Swipes.pull(game, view, 0, -200);
        assertThat(view.getScrollY()).isZero();
    }

    @Test
    void aLostTouchLetsGo() {
        Swipes.pull(game, view, 0, -200);
        game.loseFocus();
        game.gainFocus();
        game.advance(1);
        assertThat(view.getScrollY()).isZero();
        assertThat(view.isScrolling()).isFalse();
    }

    @Test
    void theWheelScrollsEvenWhilePausedButNotWhenDisabled() {
        List<Double> heard = new ArrayList<>();
        view.onScroll(() -> heard.add(view.getScrollY()));
        game.director().pause();
        Swipes.wheel(game, view, 0, -2);
        assertThat(heard).hasSizeGreaterThan(5).isSorted().endsWith(160.0);

        view.setEnabled(false);
        Swipes.wheel(game, view, 0, -2);
        Swipes.drag(game, view, 0, 100);
        assertThat(view.getScrollY()).isEqualTo(160);
    }

    @Test
    void theBarFadesAndTheMouseBringsItBackToBeDragged() {
        Scrollbar bar = view.getDescendants(Scrollbar.class).get(1);
        assertThat(bar.getOpacity()).isEqualTo(255);
        game.advance(2);
        assertThat(bar.getOpacity()).isZero();

        Vec2 thumb = bar.convertToWorldSpace(bar.getWidth() / 2, bar.getHeight() - 10);
        game.mouseMove(thumb.x(), thumb.y());
        game.mouseDown(MouseButton.LEFT, thumb.x(), thumb.y());
        game.mouseMove(thumb.x() - 80, thumb.y() - 400);
        game.mouseUp(MouseButton.LEFT, thumb.x() - 80, thumb.y() - 400);
        game.step();
        assertThat(view.getScrollY()).isEqualTo(view.getMaxScrollY());

        game.mouseMove(thumb.x(), thumb.y());
        game.mouseDown(MouseButton.LEFT, thumb.x(), thumb.y());
        game.mouseUp(MouseButton.LEFT, thumb.x(), thumb.y());
        game.advance(1);
        assertThat(view.getScrollY()).isEqualTo(view.getMaxScrollY() - 262.5);
        assertThat(clicks).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void theFocusIsKeptInView(Hands hands) {
        Hands.Player player = hands.on(game);
        for (int i = 0; i < 12; i++) {
            player.go(Direction.DOWN);
        }
        game.advance(1);
        assertThat(Swipes.shows(view, buttons.get(11))).isTrue();
        player.accept();
        assertThat(clicks).containsExactly(11);
    }

    @ParameterizedTest
    @EnumSource
    void directionsScrollThroughWhatHasNoControl(Hands hands) {
        view.getContent().removeAllChildren();
        view.getContent().addChild(Bench.block(100, 1000));
        game.step(2);
        Hands.Player player = hands.on(game);
        player.go(Direction.DOWN, Direction.DOWN, Direction.DOWN);
        game.advance(1);
        assertThat(view.getScrollY()).isEqualTo(160);
    }

    @Test
    void pageKeysShouldersAndTheRightStickScroll() {
        buttons.get(0).requestFocus();
        game.step();
        game.press(Key.END);
        game.advance(1);
        assertThat(view.getScrollY()).isEqualTo(view.getMaxScrollY());
        game.press(Key.HOME);
        game.press(Key.PAGE_DOWN);
        TestGamepad pad = game.connectGamepad();
        pad.press(GamepadButton.RIGHT_SHOULDER);
        game.advance(1);
        assertThat(view.getScrollY()).isEqualTo(525);
        pad.rightStick(0, 1);
        game.advance(0.25);
        assertThat(view.getScrollY()).isCloseTo(275, within(1.0));
    }

    @Test
    void scrollToGlidesToContentThatHasOnlyJustBeenAdded() {
        Node last = view.getContent().addChild(Bench.block(100, 100));
        view.scrollTo(0, Double.POSITIVE_INFINITY);
        game.step(3);
        assertThat(view.getScrollY()).isStrictlyBetween(0.0, view.getMaxScrollY());
        game.advance(1);
        assertThat(Swipes.shows(view, last)).isTrue();

        view.scrollIntoView(buttons.get(5));
        game.advance(1);
        assertThat(Swipes.shows(view, buttons.get(5))).isTrue();
        assertThatThrownBy(() -> view.scrollIntoView(new Node())).hasMessageContaining("not in this scroll view");
    }

    @Test
    void contentThatShrinksTakesTheOffsetWithIt() {
        view.jumpTo(0, 1500);
        game.step();
        buttons.subList(2, 40).forEach(Node::removeFromParent);
        game.step();
        assertThat(view.getScrollY()).isZero();
    }

    @Test
    void nestedViewsEachTakeTheirOwnAxis() {
        ScrollView strip = ScrollView.horizontal(Bench.block(900, 200));
        putOnTop(strip);
        Swipes.drag(game, strip, -110, 20);
        assertThat(strip.getScrollX()).isCloseTo(100, within(0.01));
        assertThat(view.getScrollY()).isZero();

        Swipes.fling(game, strip, -60, 0);
        Swipes.drag(game, strip, -10, 60);
        assertThat(view.getScrollY()).as("a drag that also stops the strip").isCloseTo(50, within(0.01));
        assertThat(strip.isScrolling()).isFalse();

        double across = strip.getScrollX();
        Swipes.wheel(game, strip, 0, 1);
        assertThat(view.getScrollY()).isZero();
        assertThat(strip.getScrollX()).isEqualTo(across);
    }

    @Test
    void anInnerViewAtItsEndLeavesTheDragToTheOuterOne() {
        ScrollView inner = new ScrollView(Bench.block(100, 250));
        inner.setFixedHeight(200);
        inner.jumpTo(0, Double.POSITIVE_INFINITY);
        putOnTop(inner);
        Swipes.drag(game, inner, 0, 60);
        assertThat(view.getScrollY()).isCloseTo(50, within(0.01));
    }

    @Test
    void aSliderKeepsASidewaysDragOfAViewThatScrollsBothWays() {
        view.removeFromParent();
        Slider slider = new Slider(0.5f);
        ScrollView map = ScrollView.bothWays(slider.setAlign(Align.START), Bench.block(900, 900));
        Bench.show(game, map.setFixedSize(300, 300));
        Swipes.drag(game, slider, -60, 0);
        assertThat(slider.getValue()).isLessThan(0.3f);
        assertThat(map.getScrollX()).isZero();

        Swipes.drag(game, map, -100, 50);
        assertThat(map.getScrollX()).isCloseTo(90, within(0.01));
        assertThat(map.getScrollY()).isCloseTo(45, within(0.01));
    }

    @Test
    void aDraggableKeepsItsDragButATextFieldDoesNot() {
        Node token = new Node();
        token.setContentSize(80, 80);
        token.addComponent(new Draggable());
        putOnTop(token);
        Swipes.drag(game, token, 0, 60);
        assertThat(view.getScrollY()).isZero();

        TextField field = new TextField("Some words");
        putOnTop(field);
        Swipes.drag(game, field, 0, 40);
        assertThat(view.getScrollY()).isCloseTo(30, within(0.01));
    }

    @Test
    void theFocusIsRevealedThroughNestedScrollers() {
        ListView<Integer> list = view.getContent().addChild(ListView.of(Collections.nCopies(1000, 1)));
        game.step();
        list.focusIndex(700);
        game.advance(1);
        assertThat(Swipes.shows(list, Bench.focused())).isTrue();
        assertThat(Swipes.shows(view, Bench.focused())).isTrue();

        game.press(Key.HOME);
        game.advance(1);
        assertThat(Swipes.shows(view, list.getRow(0))).isTrue();
    }

    private void putOnTop(Node node) {
        view.getContent().addChild(node, -1);
        game.step();
        assertThat(Swipes.shows(view, node)).isTrue();
    }
}
