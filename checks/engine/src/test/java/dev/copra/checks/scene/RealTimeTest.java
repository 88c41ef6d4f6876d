package dev.copra.checks.scene;

import static dev.copra.actions.Actions.moveBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.scene.Component;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@CopraTest
class RealTimeTest {
    @Test
    void aMenuGoesOnThroughAPauseAndSlowMotionWhileTheLevelDoesNot(TestGame game) {
        Scene scene = game.start();
        Node hero = scene.addChild(new Node());
        Node menu = scene.addChild(new Node());
        menu.setRealTime(true);
        Node item = new Node();
        List<Float> ticks = new ArrayList<>();
        item.schedule(0.5f, ticks::add);
        item.runAction(moveBy(10, 600, 0));
        hero.runAction(moveBy(10, 600, 0));
        menu.addChild(item);
        game.step();

        game.director().scheduler().setTimeScale(0.5f);
        game.advance(1);
        game.director().pause();
        game.advance(1.1);

        assertThat(hero.getX()).isCloseTo(30, within(0.01f));
        assertThat(item.getX()).isCloseTo(126, within(0.01f));
        assertThat(ticks).hasSize(4);
        assertThat(List.of(item.isRealTime(), hero.isRealTime())).containsExactly(true, false);
    }

    @Test
    void changingClocksAnyNumberOfTimesKeepsOneUpdateAFrameInOrder(TestGame game) {
        Scene scene = game.start();
        List<Integer> updates = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            int number = i;
            scene.addChild(new Node()).addComponent(new Component() {
                @Override
                protected void update(float dt) {
                    updates.add(number);
                }
            });
        }
        Random random = new Random(1);
        for (int frame = 0; frame < 200; frame++) {
            for (int change = random.nextInt(6); change > 0; change--) {
                scene.getChild(random.nextInt(40)).setRealTime(random.nextBoolean());
            }
            updates.clear();
            game.step();

            assertThat(updates)
                    .containsExactlyElementsOf(IntStream.range(0, 40)
                            .boxed()
                            .sorted(Comparator.comparing(i -> scene.getChild(i).isRealTime()))
                            .toList());
        }
    }
}
