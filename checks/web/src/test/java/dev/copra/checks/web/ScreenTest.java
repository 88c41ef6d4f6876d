package dev.copra.checks.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.app.Application;
import dev.copra.checks.web.game.Showpiece;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@CopraTest
@ExtendWith(Chromium.class)
class ScreenTest {
    @ParameterizedTest
    @EnumSource
    void theCanvasFollowsItsContainerThePixelRatioAndTheNotch(Code code, Tab tab) {
        tab.play(Sites.probe(), code);
        assertThat(view(tab)).isEqualTo("pixels 400,300 density 100% safe 0,0 400,300");

        tab.resize(600, 300, 1.5);
        assertThat(view(tab)).isEqualTo("pixels 900,450 density 150% safe 0,0 600,300");
        tab.resize(600, 300, 2);
        assertThat(view(tab)).isEqualTo("pixels 1200,600 density 200% safe 0,0 600,300");

        tab.devTools("Emulation.setSafeAreaInsetsOverride", "insets", Map.of("left", 40, "bottom", 20));
        assertThat(view(tab)).isEqualTo("pixels 1200,600 density 200% safe 40,20 560,280");

        tab.eval("document.getElementById('copra').style.cssText = 'inset: 30px 200px 120px 100px'");
        assertThat(view(tab)).isEqualTo("pixels 600,300 density 200% safe 0,0 600,300");
        tab.click(130, 40);
        assertThat(tab.log()).contains("BEGAN #0 60,280");
    }

    @ParameterizedTest
    @EnumSource
    void textAndManyQuadsLookAsOnTheDesktopEvenIfTheContextIsLostInMidFrame(Code code, Tab tab, TestGame desktop) {
        desktop.start(Application.of("Showpiece", 400, 300, Scene::new));
        desktop.scene(Scene.class).addChild(new Showpiece());
        desktop.step();
        Picture expected = Picture.of(desktop.screenshot());

        tab.play(Sites.probe(), code);
        tab.eval("""
                (() => {
                  const gl = copraPage.gl;
                  window.loser = gl.getExtension('WEBGL_lose_context');
                  gl.createProgram = () => (delete gl.createProgram, loser.loseContext(), null);
                })()""");
        tab.command("show", "");
        tab.awaitState("waiting");
        tab.eval("loser.restoreContext()");
        tab.awaitState("running");
        assertThat(tab.log()).containsExactly("ENTERED_BACKGROUND", "CONTEXT_RECREATED", "ENTERING_FOREGROUND");

        Picture actual = tab.screenshot();
        actual.part(0, 170, 400, 130).assertLike(expected.part(0, 170, 400, 130), "quads-" + code.word(), 2, 0);
        actual.part(0, 0, 400, 170).assertLike(expected.part(0, 0, 400, 170), "text-" + code.word(), 64, 0.01);

        // Resizing clears a canvas, and a stopped game draws no frame to fill it.
        tab.command("stop", "");
        tab.resize(500, 300, 1);
        tab.awaitLayout();
        tab.step(1, 0);
        tab.screenshot().part(0, 0, 400, 300).assertLike(actual, "stopped-" + code.word(), 2, 0);
    }

    @ParameterizedTest
    @EnumSource
    void framesFollowTheDisplayAndTheIntervalAndSkipAHiddenSpell(Code code, Tab tab) {
        tab.play(Sites.probe(), code);
        tab.command("steps", "");
        tab.log();
        tab.step(60, 8);
        assertThat(tab.logSoFar()).hasSize(60).containsOnly("step 8");

        // The display does not divide this interval, so each frame takes three whole refreshes.
        tab.command("interval", 0.02);
        tab.step(12, 8);
        tab.logSoFar();
        tab.step(60, 8);
        assertThat(tab.logSoFar()).hasSize(20).containsOnly("step 24");

        tab.setHidden(true);
        assertThat(tab.logSoFar()).contains("ENTERED_BACKGROUND");
        assertThat((String) tab.eval("localStorage.getItem('copra/probe/values.save')"))
                .contains("saved on hiding");
        tab.step(1, 600_000);
        tab.setHidden(false);
        tab.step(7, 8);
        assertThat(tab.logSoFar())
                .containsSubsequence("ENTERING_FOREGROUND", "step 0")
                .filteredOn(line -> line.startsWith("step"))
                .containsExactly("step 0", "step 24", "step 24");
    }

    private static String view(Tab tab) {
        tab.awaitLayout();
        tab.command("view", "");
        List<String> log = tab.logSoFar();
        return log.get(log.size() - 1);
    }
}
