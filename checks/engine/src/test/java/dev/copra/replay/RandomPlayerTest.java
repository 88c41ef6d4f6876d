package dev.copra.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.app.Application;
import dev.copra.input.GamepadPressed;
import dev.copra.input.Key;
import dev.copra.input.KeyPressed;
import dev.copra.input.MouseScrolled;
import dev.copra.input.TextTyped;
import dev.copra.math.Color;
import dev.copra.nodes.ColorRect;
import dev.copra.scene.AppEvent;
import dev.copra.scene.Director;
import dev.copra.scene.Scene;
import dev.copra.scene.ViewChanged;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.RandomPlayer;
import dev.copra.testkit.TestGame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@CopraTest
class RandomPlayerTest {
    @Test
    void aCrashLeavesARecordingThatRepeatsIt(TestGame game) {
        Application fragile = Application.of("Fragile", 400, 300, () -> {
            var scene = new Scene();
            var small = scene.addChild(new ColorRect(4, 4, Color.RED));
            small.setPosition(123, 45);
            small.onTap(touch -> {
                if (Director.current().events().isKeyDown(Key.SPACE)) {
                    throw new IllegalStateException("jumped while tapping");
                }
            });
            return scene;
        });
        Path left = Path.of("target/replays/fragile-seed-3.replay").toAbsolutePath();

        assertThatThrownBy(() -> new RandomPlayer(3).play(game, fragile, 600))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("seed 3", left.toString())
                .hasRootCauseMessage("jumped while tapping");
        assertThatThrownBy(() -> game.replay(fragile, left)).hasMessage("jumped while tapping");
    }

    @Test
    void oneSeedPlaysAlikeAndAnotherDoesNot(TestGame game) {
        assertThat(heard(game, new RandomPlayer(1)))
                .isEqualTo(heard(game, new RandomPlayer(1)))
                .isNotEqualTo(heard(game, new RandomPlayer(2)));
    }

    @Test
    void itUsesEveryDeviceAndDisturbsUnlessToldNotTo(TestGame game) {
        String all = String.join("\n", heard(game, new RandomPlayer(1)));
        String calm = String.join(
                "\n", heard(game, new RandomPlayer(1).avoidDisturbances().avoidKeys(Key.SPACE)));

        assertThat(all).contains("touch", "SPACE", "MouseScrolled", "TextTyped", "pad", "resized", "BACKGROUND");
        assertThat(calm).contains("touch", "ENTER").doesNotContain("SPACE,", "resized", "BACKGROUND");
    }

    @Test
    void aGameThatQuitsIsStartedAgain(TestGame game) {
        var starts = new ArrayList<Scene>();
        Application quitting = Application.of("Quitting", 400, 300, () -> {
            var scene = new Scene();
            scene.onKey(Key.ENTER, Director.current()::end);
            starts.add(scene);
            return scene;
        });

        new RandomPlayer(5).play(game, quitting, 60);

        assertThat(starts).hasSizeGreaterThan(2);
        assertThat(game.hasEnded()).isFalse();
    }

    @Test
    void aGameThatReadsTheSystemsClockDoesNotReplay(TestGame game) {
        Application clocked = Doodle.game(frame -> game.scene(Doodle.class).dot.setX(System.nanoTime() % 100_000));

        new RandomPlayer(1).assertReplays(game, Application.of("Still", 9, 9, Scene::new), 5);
        assertThatThrownBy(() -> new RandomPlayer(1).assertReplays(game, clocked, 5))
                .hasMessageContainingAll("differs", "the system's clock");
    }

    private static List<String> heard(TestGame game, RandomPlayer player) {
        List<String> heard = new ArrayList<>();
        player.play(
                game,
                Application.of("Listening", 400, 300, () -> {
                    var scene = new Scene();
                    scene.onTouch(touch -> heard.add("touch " + touch.x()));
                    scene.on(GamepadPressed.class, press -> heard.add("pad " + press.button()));
                    scene.on(ViewChanged.class, change -> heard.add("resized"));
                    scene.on(
                            KeyPressed.class, press -> heard.add("key " + (press.key() == Key.BACKSPACE ? "" : press)));
                    for (Class<?> type : List.of(MouseScrolled.class, TextTyped.class, AppEvent.class)) {
                        scene.on(type, event -> heard.add(event.toString()));
                    }
                    return scene;
                }),
                120);
        return heard;
    }
}
