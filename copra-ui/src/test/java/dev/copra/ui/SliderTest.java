package dev.copra.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.input.Key;
import dev.copra.math.Direction;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@CopraTest
class SliderTest {
    private final List<Float> changes = new ArrayList<>();
    private final List<Float> commits = new ArrayList<>();
    private TestGame game;
    private Slider slider;

    @BeforeEach
    void start(TestGame newGame) {
        game = newGame;
        game.start();
        slider = Bench.show(game, new Slider(0, 100, 20).onChange(changes::add).onCommit(commits::add));
    }

    @Test
    void aTapJumps() {
        Bench.tap(game, slider);

        assertThat(changes).containsExactly(50f);
        assertThat(commits).containsExactly(50f);
    }

    @Test
    void aDragFollowsBeyondTheEndsAndCommitsOnce() {
        Bench.down(game, slider);
        game.touchMove(0, 900, 320);
        game.touchMove(0, 10, 10);
        game.touchUp(0, 10, 10);
        game.step();

        assertThat(changes).containsExactly(100f, 0f);
        assertThat(commits).containsExactly(0f);
    }

    @Test
    void anUprightDragIsLeftToAScrollView() {
        Bench.down(game, slider);
        game.touchMove(0, 483, 400);
        game.touchUp(0, 483, 400);
        game.step();

        assertThat(changes).isEmpty();
        assertThat(commits).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void leftAndRightStepToAnUnevenEndAndBack(Hands hands) {
        slider.setStep(30).setValue(60).requestFocus();
        hands.on(game).go(Direction.RIGHT, Direction.RIGHT, Direction.RIGHT, Direction.UP, Direction.LEFT);

        assertThat(changes).containsExactly(90f, 100f, 90f);
        assertThat(commits).isEqualTo(changes);
    }

    @Test
    void homeAndEndJump() {
        slider.requestFocus();
        game.press(Key.END);
        game.press(Key.HOME);
        game.press(Key.RIGHT);
        game.step();

        assertThat(changes).containsExactly(100f, 0f, 5f);
    }

    @Test
    void valuesAreKeptInRange() {
        assertThat(slider.setValue(500).getValue()).isEqualTo(100);
        assertThat(new ProgressBar(-1).getProgress()).isZero();
        assertThat(changes).isEmpty();
        assertThatThrownBy(() -> new Slider(1, 1, 1)).hasMessageContaining("below its maximum");
        assertThatThrownBy(() -> new ProgressBar(Float.NaN)).hasMessageContaining("finite");
    }

    @Test
    void aProgressBarGlidesToItsValue() {
        slider.removeFromParent();
        ProgressBar bar = Bench.show(game, new ProgressBar(0));
        Palette palette = bar.getTheme().palette();
        bar.setProgress(1);
        game.step();
        assertThat(game.screenshot().pixel(570, 320)).isEqualTo(palette.control());

        game.advance(0.5);
        assertThat(game.screenshot().pixel(570, 320)).isEqualTo(palette.accent());

        bar.jumpTo(0);
        game.step();
        assertThat(game.screenshot().pixel(400, 320)).isEqualTo(palette.control());
    }

    @Test
    void anIndeterminateBarMovesWithoutAllocating() {
        Bench.show(game, new ProgressBar(0).setIndeterminate(true));
        game.advance(1.5);

        assertThat(game.steadyAllocation(20)).isZero();
        assertThat(game.stats().uploadedBytes()).isPositive();
    }
}
