package dev.copra.checks.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.checks.project.NewProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;

@DisabledOnOs(OS.WINDOWS)
@ExtendWith({NewProject.Shared.class, Chromium.class})
class NewProjectsSiteTest {
    @Test
    void itPlaysAsOnTheDesktop(NewProject project, Tab tab) throws Exception {
        tab.resize(960, 540, 1);
        tab.play(project.builtFor("web").getParent(), Code.WASM);
        tab.step(120, 1000 / 60.0);

        // A browser smooths the edges of text in its own way.
        tab.screenshot().assertLike(Pictures.read(project.picture()), "site", 40, 0.01);
        assertThat(tab.eval("document.title")).isEqualTo(NewProject.TITLE);
        assertThat(tab.complaints()).isEmpty();
    }
}
