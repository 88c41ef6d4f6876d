package dev.copra.checks.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.saves.SaveException;
import dev.copra.saves.SaveProblem;
import dev.copra.saves.Saves;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@CopraTest
class SaveProblemTest {
    @Test
    void theGameHearsOfAnAutomaticWriteThatFailed(TestGame game) {
        List<SaveProblem> heard = new ArrayList<>();
        game.start().on(SaveProblem.class, heard::add);
        Saves saves = game.director().saves();
        game.setStorageFull(true);

        saves.putInt("best", 5);
        game.advance(12);
        assertThat(heard).extracting(SaveProblem::kind).containsExactly(SaveProblem.Kind.NOT_WRITTEN);
        assertThatThrownBy(saves::flush)
                .isInstanceOf(SaveException.class)
                .hasMessage(heard.get(0).message());

        game.setStorageFull(false);
        game.start();
        assertThat(game.director().saves().getInt("best", 0)).isEqualTo(5);
    }
}
