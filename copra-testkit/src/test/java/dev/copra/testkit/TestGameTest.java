package dev.copra.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

@CopraTest
class TestGameTest {
    private Object kept;

    @RepeatedTest(2)
    void eachTestStartsClean(TestGame game) {
        assertThatThrownBy(Director::current).hasMessageContaining("No game is running");
        game.start();
        assertThat(game.director().saves().has("mark")).isFalse();
        game.director().saves().putInt("mark", 1);
    }

    @Test
    void timeThatIsNotANumberIsRefused(TestGame game) {
        game.start();
        assertThatThrownBy(() -> game.advance(Double.NaN)).hasMessage("Cannot advance by NaN s.");
    }

    @Test
    void aGameThatHasEndedGivesNoPicture(TestGame game) {
        game.start();
        game.director().end();
        game.step();
        assertThatThrownBy(game::screenshot).hasMessageContaining("has ended");
    }

    @Test
    void twoGamesRunSideBySide(TestGame first) {
        first.start().addChild(new ColorRect(960, 640, Color.RED));
        first.screenshot();
        try (TestGame second = new TestGame()) {
            second.start().addChild(new ColorRect(960, 640, Color.BLUE));
            assertThat(second.screenshot().pixel(0, 0)).isEqualTo(Color.BLUE);
            assertThat(first.screenshot().pixel(0, 0)).isEqualTo(Color.RED);
        }
        assertThat(Director.current()).isSameAs(first.director());
        assertThat(first.screenshot().pixel(0, 0)).isEqualTo(Color.RED);
    }

    @Test
    void waitingForWhatNeverHappensFails(TestGame game) {
        game.start();
        assertThatThrownBy(() -> game.stepUntil(() -> false, 5)).isInstanceOf(AssertionError.class);
        assertThat(game.director().scheduler().getTime()).isCloseTo(5.0 / 60, within(1e-6));
    }

    @Test
    void allocationIsNoticed(TestGame game) {
        game.start();
        game.director().afterDraw().connect(() -> kept = new byte[1000]);
        assertThat(game.bytesAllocatedBy(10)).isGreaterThan(10_000);
        assertThat(kept).isNotNull();
    }

    @Test
    void screenshotsThatDifferAreNotTheSame(TestGame game) {
        Scene scene = game.start();
        Screenshot before = game.screenshot();
        scene.addChild(new ColorRect(1, 1, new Color(1, 0, 0)));
        assertThatThrownBy(() -> game.screenshot().assertSameAs(before)).hasMessageContaining("differs in 1 pixels");
    }
}
