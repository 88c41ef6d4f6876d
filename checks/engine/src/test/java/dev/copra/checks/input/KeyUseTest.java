package dev.copra.checks.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.InputMap;
import dev.copra.input.Key;
import dev.copra.input.KeyPressed;
import dev.copra.scene.Listener;
import dev.copra.scene.Scene;
import dev.copra.scene.internal.EngineDirector;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A browser asks this before it lets Tab take the focus from the game. */
@CopraTest
class KeyUseTest {
    private TestGame game;
    private Scene scene;

    @BeforeEach
    void start(TestGame newGame) {
        game = newGame;
        scene = game.start();
    }

    @Test
    void hearingAKeyIsNoUseOfItButStoppingItIs() {
        scene.on(KeyPressed.class, press -> {});
        scene.onKey(Key.A, () -> {});
        assertThat(usesTab()).isFalse();

        scene.on(KeyPressed.class, press -> game.director().events().stopPropagation());
        assertThat(usesTab()).isTrue();
    }

    @Test
    void onKeyIsAUseForAsLongAsItListens() {
        Listener listener = scene.onKey(Key.TAB, () -> {});
        assertThat(usesTab()).isTrue();
        listener.cancel();
        assertThat(usesTab()).isFalse();
    }

    @Test
    void soAreABindingAndTheWaitForOne() {
        InputMap inputs = game.director().inputs();
        inputs.define("scores", Key.TAB);
        assertThat(usesTab()).isTrue();
        inputs.setEnabled(false);
        assertThat(usesTab()).isFalse();

        inputs.captureNext(control -> true, control -> {});
        assertThat(usesTab()).isTrue();
    }

    /** Holds the key until it repeats. */
    private boolean usesTab() {
        game.keyDown(Key.TAB);
        game.keyDown(Key.TAB);
        boolean used = ((EngineDirector) game.director()).steps().usesKey(Key.TAB);
        game.keyUp(Key.TAB);
        return used;
    }
}
