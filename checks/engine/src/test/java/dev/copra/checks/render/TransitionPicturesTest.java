package dev.copra.checks.render;

import static dev.copra.checks.render.Rig.assertEveryPixel;
import static dev.copra.math.Direction.DOWN;
import static dev.copra.math.Direction.LEFT;
import static dev.copra.math.Direction.RIGHT;
import static dev.copra.math.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.copra.app.Application;
import dev.copra.app.GameConfig;
import dev.copra.math.Color;
import dev.copra.math.Ease;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.ResolutionPolicy;
import dev.copra.scene.Scene;
import dev.copra.scene.Transition;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.Screenshot;
import dev.copra.testkit.TestGame;
import dev.copra.transitions.Transitions;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@CopraTest
class TransitionPicturesTest {
    static Stream<Transition> all() {
        return Stream.of(
                Transitions.fade(1),
                Transitions.crossFade(1),
                Transitions.slide(1, LEFT),
                Transitions.moveIn(1, UP),
                Transitions.moveOut(1, DOWN),
                Transitions.flip(1, RIGHT),
                Transitions.flip(1, UP),
                Transitions.zoomIn(1),
                Transitions.zoomOut(1),
                Transitions.wipe(1, DOWN),
                Transitions.wipeClockwise(1),
                Transitions.wipeCounterclockwise(1),
                Transitions.tiles(1),
                Transitions.tiles(1, RIGHT),
                Transitions.pageTurn(1),
                Transitions.pageTurnBack(1));
    }

    @ParameterizedTest
    @MethodSource("all")
    void itRunsFromTheOneSceneToTheOtherForPushPopAndReplace(Transition transition, TestGame game) {
        game.start(Application.of(
                new GameConfig("Cropped", 200, 120)
                        .withPolicy(ResolutionPolicy.NO_BORDER)
                        .withWindowSize(200, 100),
                Scene::new));
        Rig.medley(game.scene(Scene.class));
        Screenshot first = game.screenshot();
        game.director().pushScene(striped());
        game.step();
        Screenshot second = game.screenshot();

        game.director().popScene(transition);
        assertPlays(game, second, first);
        game.director().pushScene(striped(), transition);
        assertPlays(game, first, second);
        Scene third = new Scene();
        Rig.medley(third);
        game.director().replaceScene(third, transition);
        assertPlays(game, second, first);
    }

    static Stream<Arguments> quarterWay() {
        return Stream.of(
                shows(Transitions.slide(1, LEFT), (x, y) -> x > 150),
                shows(Transitions.moveIn(1, UP), (x, y) -> y < 25),
                shows(Transitions.moveOut(1, RIGHT), (x, y) -> x < 50),
                shows(Transitions.wipe(1, DOWN), (x, y) -> y > 75),
                shows(Transitions.wipeClockwise(1), (x, y) -> x > 100 && y > 50),
                shows(Transitions.wipeCounterclockwise(1), (x, y) -> x < 100 && y > 50));
    }

    @ParameterizedTest
    @MethodSource("quarterWay")
    void theNewSceneComesFromWhereItShould(Transition transition, BiPredicate<Float, Float> isNew, TestGame game) {
        Rig.rect(Rig.start(game), -500, -500, 2000, 2000, Color.RED);
        Scene incoming = new Scene();
        Rig.rect(incoming, -500, -500, 2000, 2000, Color.BLUE);

        game.director().replaceScene(incoming, transition.ease(Ease.LINEAR));
        game.step(2);
        game.advance(0.25);

        assertEveryPixel(game.screenshot(), (x, y) -> isNew.test(x, y) ? Color.BLUE : Color.RED);
    }

    @Test
    void thePicturesAreLiveOutlastALostContextAndCostNoAllocation(TestGame game) {
        ColorRect old = Rig.rect(Rig.start(game), 0, 0, 200, 100, Color.RED);
        game.director().replaceScene(new Scene(), Transitions.pageTurn(1000));
        game.step(3);
        assertThat(game.steadyAllocation(30)).isZero();
        assertThat(game.screenshot().pixel(5, 5)).isEqualTo(Color.RED);

        old.setColor(Color.GREEN);
        game.loseContext();
        game.step();

        assertThat(game.screenshot().pixel(5, 5)).isEqualTo(Color.GREEN);
    }

    private static Arguments shows(Transition transition, BiPredicate<Float, Float> isNew) {
        return arguments(transition, isNew);
    }

    private static void assertPlays(TestGame game, Screenshot from, Screenshot to) {
        game.step(2);
        game.screenshot().assertSameAs(from);
        game.step(4, 0.1);
        Screenshot between = game.screenshot();
        assertThat(List.of(from, to)).allMatch(end -> countDifferences(between, end) > 500);
        game.step(6, 0.1);
        assertThat(game.director().isInTransition()).isTrue();
        game.screenshot().assertSameAs(to);
        game.step();
        assertThat(game.director().isInTransition()).isFalse();
        game.screenshot().assertSameAs(to);
    }

    private static long countDifferences(Screenshot first, Screenshot second) {
        return IntStream.range(0, 200 * 100)
                .filter(i -> !first.pixel(i % 200, i / 200).equals(second.pixel(i % 200, i / 200)))
                .count();
    }

    private static Scene striped() {
        Scene scene = new Scene();
        for (int x = 0; x < 200; x += 20) {
            Rig.rect(scene, x, 0, 10, 30 + x / 2, new Color(x, 200, 90));
        }
        return scene;
    }
}
