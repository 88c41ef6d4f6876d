package dev.copra.checks.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.checks.window.ChildProcess;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.ExtendWith;

@EnabledIfSystemProperty(named = "copra.webInspector", matches = "true", disabledReason = "It takes a web build.")
@ExtendWith(Chromium.class)
class InspectorTest {
    private static final int GAME_WIDTH = 800;
    private static final int PANEL_WIDTH = 340;
    private static final int HEIGHT = 450;
    private static final int PANEL_COLOR = 0xFF1C222E;

    @Test
    void itOpensBesideTheGameWhichAClickPausesAndF9SetsFree(Tab tab) throws Exception {
        try (var copra = new ChildProcess(Sites.copra("run", "hello", "--target", "web", "--inspect", "--port", "0")
                .redirectErrorStream(true))) {
            tab.resize(GAME_WIDTH + PANEL_WIDTH, HEIGHT, 1);
            tab.injectFile("test-clock.js");
            tab.open(copra.await("Open ").split(" ")[0]);
            tab.runFirstFrame();

            assertThat(gameMoves(tab)).isTrue();
            assertThat(colorAtTheRightEdge(tab)).isEqualTo(PANEL_COLOR);

            tab.click(GAME_WIDTH + 78, 19);
            assertThat(gameMoves(tab)).isFalse();
            tab.screenshot().save("inspector");

            tab.key("keyDown", "F9", "F9", 0);
            tab.key("keyUp", "F9", "F9", 0);
            assertThat(gameMoves(tab)).isTrue();
            assertThat(colorAtTheRightEdge(tab)).isNotEqualTo(PANEL_COLOR);
            assertThat(tab.complaints()).isEmpty();
        }
    }

    private static boolean gameMoves(Tab tab) {
        return gameAfterAWhile(tab).fractionUnlike(gameAfterAWhile(tab), 0) > 0;
    }

    private static Picture gameAfterAWhile(Tab tab) {
        tab.step(5, 1000 / 60.0);
        return tab.screenshot().part(0, 0, GAME_WIDTH, HEIGHT);
    }

    private static int colorAtTheRightEdge(Tab tab) {
        return tab.screenshot().image().getRGB(GAME_WIDTH + PANEL_WIDTH - 2, HEIGHT / 2);
    }
}
