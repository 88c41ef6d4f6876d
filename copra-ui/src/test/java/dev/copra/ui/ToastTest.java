package dev.copra.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.GamepadPressed;
import dev.copra.input.KeyPressed;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@CopraTest
class ToastTest {
    @Test
    void toastsShowInTurnThroughAPauseAndAChangeOfScene(TestGame game) {
        game.start();
        Toast first = Toast.show("Saved", 0.5f);
        Toast skipped = Toast.show("Never mind", 0.5f);
        Toast last = Toast.show("Synced", 0.5f);
        skipped.cancel();
        game.director().pause();
        game.director().replaceScene(new Scene());
        game.advance(0.25);
        assertThat(first.getOpacity()).isEqualTo(255);
        assertThat(last.isShown()).isFalse();

        game.advance(0.5);
        assertThat(first.isActive()).isFalse();
        assertThat(last.isShown()).isTrue();
        game.advance(0.5);
        assertThat(game.director().overlay().getChildren()).isEmpty();
    }

    @Test
    void aRepeatedMessageStaysLongerRatherThanQueue(TestGame game) {
        game.start();
        Toast toast = Toast.show("Saved", 1);
        game.advance(0.7);
        assertThat(Toast.show("Saved", 1)).isSameAs(toast);
        game.advance(0.7);

        assertThat(toast.isActive()).isTrue();
    }

    @Test
    void aToastTakesNoInput(TestGame game) {
        List<Object> heard = new ArrayList<>();
        Scene scene = game.start();
        scene.onTap(heard::add);
        scene.on(KeyPressed.class, heard::add);
        scene.on(GamepadPressed.class, heard::add);
        Toast toast = Toast.show("Saved");
        game.step();

        Bench.tap(game, toast);
        for (Hands hands : Hands.values()) {
            hands.on(game).cancel();
        }
        assertThat(heard).hasSize(3);
    }
}
