package dev.copra.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.gestures.DoubleTap;
import dev.copra.gestures.Draggable;
import dev.copra.gestures.DropTarget;
import dev.copra.gestures.LongPress;
import dev.copra.gestures.Pinch;
import dev.copra.gestures.Swipe;
import dev.copra.math.Direction;
import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A card in a scroll view has a gesture. Each touch must go to the one or the other, and never to both. */
@CopraTest
class ScrollingGesturesTest {
    private final List<Object> heard = new ArrayList<>();
    private TestGame game;
    private ScrollView view;
    private Widget card;
    private Widget bin;

    @BeforeEach
    void start(TestGame newGame) {
        game = newGame;
        game.start();
        card = Bench.block(200, 250);
        bin = Bench.block(200, 300);
        view = new ScrollView(card, Bench.block(200, 2000));
        Bench.show(game, new Row(view.setFixedSize(300, 300), bin));
    }

    @Test
    void aLongPressHoldsTheViewStillAndAScrollIsNoLongPress() {
        card.addComponent(new LongPress(touch -> heard.add("long")));
        holdAndDrag(0, 60);
        assertThat(heard).containsExactly("long");
        assertThat(view.getScrollY()).isZero();

        Swipes.pull(game, card, 0, 60);
        game.advance(1);
        assertThat(heard).containsExactly("long");
        assertThat(view.getScrollY()).isPositive();
    }

    @Test
    void twoTapsAreADoubleTapAndTwoShortScrollsAreNot() {
        card.addComponent(new DoubleTap(touch -> heard.add("double")));
        Bench.tap(game, card);
        Bench.tap(game, card);
        assertThat(heard).containsExactly("double");

        game.advance(1);
        for (int i = 0; i < 2; i++) {
            Swipes.lift(game, Swipes.move(game, card, 0, 20, 2, 60));
        }
        assertThat(heard).containsExactly("double");
        assertThat(view.getScrollY()).isPositive();
    }

    @Test
    void aSidewaysSwipeIsTheCardsAndAnUprightOneTheViews() {
        card.addComponent(new Swipe(heard::add));
        Swipes.fling(game, card, -100, 8);
        assertThat(view.getScrollY()).isZero();

        Swipes.fling(game, card, 8, 100);
        assertThat(heard).containsExactly(Direction.LEFT);
        assertThat(view.getScrollY()).isPositive();
    }

    @Test
    void twoFingersPinchAndOneScrolls() {
        card.addComponent(new Pinch(change -> card.setScale(card.getScaleX() * change.scale())));
        Vec2 middle = Bench.along(card, 0.5f);
        game.touchDown(0, middle.x(), middle.y() + 30);
        game.touchDown(1, middle.x(), middle.y() - 30);
        for (int reach = 33; reach <= 90; reach += 3) {
            game.touchMove(0, middle.x(), middle.y() + reach);
            game.touchMove(1, middle.x(), middle.y() - reach);
            game.step();
        }
        game.touchUp(0, middle.x(), middle.y() + 90);
        game.touchUp(1, middle.x(), middle.y() - 90);
        float scale = card.getScaleX();
        assertThat(scale).isGreaterThan(2);
        assertThat(view.getScrollY()).isZero();

        Swipes.drag(game, card, 0, 60);
        assertThat(card.getScaleX()).isEqualTo(scale);
        assertThat(view.getScrollY()).isCloseTo(50, within(0.01));
    }

    @Test
    void aHeldCardIsCarriedOutOfTheViewAndAnyOtherScrolls() {
        card.addComponent(new Draggable()).setStart(Draggable.Start.ON_HOLD).setStandIn(Node::new);
        bin.addComponent(new DropTarget()).onDrop(drag -> heard.add(drag.node()));
        holdAndDrag(260, 40);
        assertThat(heard).containsExactly(card);
        assertThat(view.getScrollY()).isZero();

        Swipes.drag(game, card, 0, 60);
        assertThat(heard).containsExactly(card);
        assertThat(view.getScrollY()).isCloseTo(50, within(0.01));
    }

    private void holdAndDrag(float x, float y) {
        Vec2 end = Bench.along(card, 0.5f).plus(new Vec2(x, y));
        Bench.down(game, card);
        game.advance(0.7);
        game.touchMove(0, end.x(), end.y());
        game.step();
        Swipes.lift(game, end);
    }
}
