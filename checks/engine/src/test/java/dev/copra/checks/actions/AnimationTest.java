package dev.copra.checks.actions;

import static dev.copra.actions.Actions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.copra.graphics.Animation;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Ease;
import dev.copra.scene.Action;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@CopraTest
class AnimationTest {
    private TestGame game;
    private List<SpriteFrame> frames;
    private Sprite sprite;

    @BeforeEach
    void start(TestGame fresh) {
        game = fresh;
        Scene scene = game.start();
        frames = Frames.strip(game, 3);
        sprite = scene.addChild(new Sprite(frames.get(1)));
    }

    @Test
    void eachFrameShowsForItsTimeAndTheLastStays() {
        assertThat(play(animate(new Animation(0.2f, frames)), 8)).containsExactly(0, 0, 1, 1, 2, 2, 2, 2);
        assertThat(sprite.getActionCount()).isZero();
    }

    @Test
    void aLoopShowsNoFrameTwiceAtTheJoin() {
        assertThat(play(repeatForever(animate(new Animation(0.1f, frames))), 8))
                .containsExactly(0, 1, 2, 0, 1, 2, 0, 1);
    }

    @Test
    void framesKeepTheirOwnDurationsInReverse() {
        Action uneven = animate(new Animation(1, frames).withDurations(0.1f, 0.2f, 0.3f));

        assertThat(play(uneven, 7)).containsExactly(0, 1, 1, 2, 2, 2, 2);
        assertThat(play(uneven.reversed(), 7)).containsExactly(2, 2, 2, 1, 1, 0, 0);
    }

    @Test
    void anEaseThatOvershootsStaysWithinTheFrames() {
        assertThat(play(animate(new Animation(0.2f, frames)).ease(Ease.BACK_IN_OUT), 7))
                .containsExactly(0, 0, 0, 1, 2, 2, 2);
    }

    @Test
    void anAnimationKeepsItsOwnCopyOfTheFrames() {
        List<SpriteFrame> list = new ArrayList<>(frames);
        Animation animation = new Animation(0.5f, list);

        list.clear();

        assertThat(animation.frames()).isEqualTo(frames);
        assertThat(animation.duration()).isEqualTo(1.5f);
    }

    @Test
    void flipsSetTheSpriteAndReverseToTheOpposite() {
        sprite.setFlippedY(true);

        play(sequence(flipX(true), flipY(true).reversed()), 1);

        assertThat(sprite.isFlippedX()).isTrue();
        assertThat(sprite.isFlippedY()).isFalse();
    }

    @Test
    void badAnimationsAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Animation(1, List.of()))
                .withMessageContaining("frames");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Animation(0, frames))
                .withMessageContaining("duration");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Animation(1, frames).withDurations(1, 2))
                .withMessageContaining("one for each frame");
    }

    /** Returns the index of the frame on show after each step of 0.1 s. */
    private List<Integer> play(Action action, int steps) {
        sprite.runAction(action);
        List<Integer> shown = new ArrayList<>();
        for (int step = 0; step < steps; step++) {
            game.step(1, 0.1);
            shown.add(frames.indexOf(sprite.getFrame()));
        }
        return shown;
    }
}
