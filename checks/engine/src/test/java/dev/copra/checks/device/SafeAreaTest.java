package dev.copra.checks.device;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Rect;
import dev.copra.scene.ResolutionPolicy;
import dev.copra.scene.View;
import dev.copra.scene.ViewChanged;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CopraTest
class SafeAreaTest {
    @ParameterizedTest
    @CsvSource({
        // The bars at the sides are 100 pixels wide, so they take all of the right inset and most of the left.
        "SHOW_ALL,     10,   15, 90,   80",
        "EXACT_FIT,    30,   15, 60,   80",
        "FIXED_HEIGHT, 60,   15, 120,  80",
        "NO_BORDER,    30, 32.5, 60,   40"
    })
    void insetsAreMeasuredInTheWorld(
            ResolutionPolicy policy, float x, float y, float width, float height, TestGame game) {
        game.start();
        View view = game.director().view();
        view.setDesignResolution(100, 100, policy);
        game.resize(400, 200);
        assertThat(view.getSafeArea()).isEqualTo(view.getVisibleRect());

        game.setSafeInsets(120, 10, 40, 30);
        assertThat(view.getSafeArea()).isEqualTo(new Rect(x, y, width, height));
    }

    @Test
    void onlyAChangeIsAnnouncedEvenInTheBackground(TestGame game) {
        List<Rect> heard = new ArrayList<>();
        game.start().on(ViewChanged.class, change -> heard.add(change.safeArea()));

        game.setSafeInsets(0, 0, 0, 0);
        game.setSafeInsets(60, 0, 0, 0);
        game.setSafeInsets(60, 0, 0, 0);
        game.suspend();
        game.setSafeInsets(0, 0, 60, 0);
        game.resize(1920, 1280);

        assertThat(heard)
                .containsExactly(new Rect(60, 0, 900, 640), new Rect(0, 0, 900, 640), new Rect(0, 0, 930, 640));
    }

    @Test
    void insetsLargerThanTheScreenLeaveNothingAndBreakNothing(TestGame game) {
        game.start();
        game.setSafeInsets(700, 5000, 700, 0);

        assertThat(game.director().view().getSafeArea()).isEqualTo(new Rect(700, 0, 0, 0));
    }
}
