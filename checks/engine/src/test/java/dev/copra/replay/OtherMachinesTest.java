package dev.copra.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.math.Size;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@CopraTest
class OtherMachinesTest {
    @ParameterizedTest
    @ValueSource(ints = {30, 90, 144})
    void aSecondHasAsManyFramesAsTheScreenRefreshes(int hertz, TestGame game) {
        game.setRefreshRate(hertz);
        game.start(Doodle.game());

        game.advance(2);

        assertThat(game.scene(Doodle.class).frames).isEqualTo(2 * hertz);
        assertThat(game.scene(Doodle.class).dot.getRotation()).isCloseTo(180, within(0.01f));
    }

    @Test
    void theFirstSceneIsMadeOnTheGivenScreen(TestGame game) {
        List<Size> seen = new ArrayList<>();
        game.useScreen(390, 844, 3).start(() -> {
            seen.add(Director.current().view().getFrameSize());
            return new Scene();
        });

        assertThat(seen).containsExactly(new Size(390, 844));
        assertThat(game.director().view().getDensity()).isEqualTo(3);
        assertThat(game.screenshot().height()).isEqualTo(844);
    }

    @Test
    void impossibleMachinesAreRefused(TestGame game) {
        assertThatThrownBy(() -> game.setRefreshRate(0)).hasMessageContaining("0.0 Hz");
        assertThatThrownBy(() -> game.setLoadDelay(-1)).hasMessageContaining("-1.0 s");
        assertThatThrownBy(() -> game.useScreen(10, 10, Float.NaN)).hasMessageContaining("NaN");
    }
}
