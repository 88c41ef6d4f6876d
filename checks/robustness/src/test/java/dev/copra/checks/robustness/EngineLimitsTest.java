package dev.copra.checks.robustness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.copra.actions.Actions;
import dev.copra.input.MouseButton;
import dev.copra.math.internal.Limit;
import dev.copra.nodes.Label;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.scene.Action;
import dev.copra.scene.Clip;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import dev.copra.text.RichText;
import dev.copra.text.TextStyle;
import java.util.Collections;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class EngineLimitsTest extends WithHarness {
    private static final int DEEPEST = (int) Limit.TREE_DEPTH.most();

    @Test
    void aTreeIsRefusedHoweverItComesToBeTooDeep() {
        Node top = new Node();
        Node bottom = chainBelow(top, DEEPEST - 1);
        Node half = new Node();
        chainBelow(half, DEEPEST / 2);
        Node middle = chainBelow(top, DEEPEST / 2);

        assertTooDeep(bottom, new Node());
        assertTooDeep(new Node(), top);
        assertTooDeep(middle, half);
        assertThat(bottom.getChildCount() + middle.getChildCount()).isZero();
        assertThat(half.getParent()).isNull();
    }

    @Test
    void aTreeThatHasBeenCutBackFitsAgain() {
        Node top = new Node();
        chainBelow(top, DEEPEST - 1).removeFromParent();

        assertThat(harness.scene().addChild(top).getScene()).isSameAs(harness.scene());
        assertTooDeep(chainBelow(harness.scene(), 1), detached(top));
    }

    /** Every platform's game thread has a megabyte or nearly so. */
    @Test
    void theDeepestTreeRunsTheDeepestActionOnAThirdOfAStack() throws Exception {
        FutureTask<Integer> game = new FutureTask<>(() -> {
            try (Harness small = new Harness()) {
                AtomicInteger calls = new AtomicInteger();
                Node top = new Node();
                Node bottom = top;
                for (int depth = 2; depth < DEEPEST; depth++) {
                    bottom = bottom.addChild(new Sprite(Harness.PAGE));
                    bottom.addComponent(new Clip());
                }
                bottom.onTap(touch -> {});
                bottom.runAction(nested(Actions.call(calls::incrementAndGet), DEEPEST - 1));
                small.scene().addChild(top);
                small.engine.post(new PlatformEvent.MouseClick(MouseButton.LEFT, true, 1, 239));
                small.frame();
                small.frame();
                return calls.get();
            }
        });
        new Thread(null, game, "small stack", 320 << 10).start();

        assertThat(game.get()).isOne();
    }

    @Test
    void actionsAreLimitedInDepthAndInParts() {
        Action deepest = nested(Actions.delay(1), DEEPEST - 1);
        Action thousand = Actions.sequence(Collections.nCopies(1000, Actions.delay(1)));

        assertThat(deepest.reversed().duration()).isOne();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> deepest.speed(2))
                .withMessageContaining(Limit.ACTION_DEPTH.toString());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Actions.spawn(Collections.nCopies(1000, thousand)))
                .withMessageContaining(Limit.ACTION_PARTS.toString());
    }

    @Test
    void aPausedGameKeepsAFullBacklogAndRefusesMore() {
        Director director = harness.director();
        int[] next = {0};
        director.pause();
        for (int i = 0; i < Limit.BACKLOG.most(); i++) {
            int number = i;
            director.post(() -> next[0] += next[0] == number ? 1 : 0);
        }
        harness.frame();

        assertThatIllegalStateException()
                .isThrownBy(() -> director.post(() -> next[0] = -1))
                .withMessageContaining(Limit.BACKLOG.toString());
        director.resume();
        harness.frame();
        assertThat(next[0]).isEqualTo(Limit.BACKLOG.most());
        assertThatCode(() -> director.post(() -> {})).doesNotThrowAnyException();
    }

    @Test
    void aStoppedGameStillTakesItsEventsAndAFullInboxStillTakesTheQuit() {
        PlatformEvent event = new PlatformEvent.FullScreen(false);
        try (Harness stopped = new Harness()) {
            stopped.director().stop();
            stopped.engine.post(event);
            stopped.frame();
            for (int i = 0; i < Limit.BACKLOG.most(); i++) {
                stopped.engine.post(event);
            }

            assertThatIllegalStateException()
                    .isThrownBy(() -> stopped.engine.post(event))
                    .withMessageContaining(Limit.BACKLOG.toString());
            stopped.engine.post(PlatformEvent.Lifecycle.QUIT);
            stopped.frame();
            assertThat(stopped.engine.hasEnded()).isTrue();
        }
    }

    @Test
    void aTextInVeryManyLargeSizesLeavesOutWhatWouldFillTheHeap() {
        RichText.Builder text = RichText.builder();
        for (float size = 400; size < 500; size += 0.125f) {
            text.add("W", TextStyle.plain().size(size));
        }
        Label label = new Label(text.build(), 12);

        assertThatCode(() -> harness.show(label)).doesNotThrowAnyException();
    }

    private static void assertTooDeep(Node parent, Node child) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> parent.addChild(child))
                .withMessageContaining(Limit.TREE_DEPTH.toString());
    }

    private static Node detached(Node node) {
        node.removeFromParent();
        return node;
    }

    private static Node chainBelow(Node top, int length) {
        Node bottom = top;
        for (int i = 0; i < length; i++) {
            bottom = bottom.addChild(new Node());
        }
        return bottom;
    }

    private static Action nested(Action innermost, int levels) {
        Action action = innermost;
        for (int i = 0; i < levels; i++) {
            action = i % 2 == 0 ? Actions.sequence(action) : Actions.spawn(action);
        }
        return action;
    }
}
