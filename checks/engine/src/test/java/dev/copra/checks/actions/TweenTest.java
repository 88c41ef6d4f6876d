package dev.copra.checks.actions;

import static dev.copra.actions.Actions.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Ease;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@CopraTest
class TweenTest {
    private final List<Float> values = new ArrayList<>();

    @Test
    void aValueGoesThereAndBack(TestGame game) {
        Action up = tween(0.125f, 10, 30, values::add);
        Scene scene = game.start();

        scene.runAction(up.ease(Ease.QUAD_IN));
        assertThat(values).isEmpty();
        game.step(5, 0.0625);
        scene.runAction(up.reversed());
        game.step(5, 0.0625);

        assertThat(values).containsExactly(10f, 15f, 30f, 30f, 20f, 10f);
    }

    @Test
    void aFrameThatPassesTheEndStillDeliversTheExactLastValue(TestGame game) {
        game.start().runAction(sequence(tween(0.01f, 1e6f, 0.1f, values::add), delay(1)));

        game.step(3);

        assertThat(values).containsExactly(1e6f, 0.1f);
    }

    @Test
    void aGamesOwnActionReadsItsStartForEachNodeAndLap(TestGame game) {
        Scene scene = game.start();
        Node narrow = scene.addChild(new Node());
        Node wide = scene.addChild(new Node());
        wide.setContentSize(1000, 1);
        Action widen = repeat(2, tween(0.125f, node -> {
            float start = node.getWidth();
            return progress -> node.setContentSize(start + 100 * progress, 1);
        }));

        narrow.runAction(widen);
        wide.runAction(widen);
        game.step(4, 0.0625);

        assertThat(narrow.getWidth()).isEqualTo(150);
        assertThat(wide.getWidth()).isEqualTo(1150);
    }
}
