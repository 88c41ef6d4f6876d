package dev.copra.checks.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.checks.window.ChildProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The site as a whole, on the browser's own clock. */
@ExtendWith(Chromium.class)
class SiteTest {
    private static final String HOSTILE_TITLE = "</title></script><b id=\"bold\">Tom &amp; 'Jerry' \\ $1 {{index}} 猫";

    @Test
    void itInstallsPicksUpANewBuildAndRunsOffline(Tab tab, @TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "mine");
        Sites.buildProbe(folder);
        StaticHost host = tab.host(folder);
        host.allowCaching();
        tab.open(host.address());
        awaitStored(tab);
        assertThat(tab.devTools("Page.getInstallabilityErrors")).containsEntry("installabilityErrors", List.of());

        Sites.build("flyer", folder);
        assertThat(folder.resolve("notes.txt")).hasContent("mine");
        tab.open("about:blank");
        tab.open(host.address());
        assertThat(tab.eval("document.title")).isEqualTo("Sunset Flyer");
        awaitStored(tab);

        host.close();
        tab.devTools("Network.clearBrowserCache");
        for (Code code : Code.values()) {
            tab.open(host.address() + (code == Code.JS ? "index.html?code=js" : ""));
            tab.awaitState("running");
            assertThat(tab.eval("document.title")).isEqualTo("Sunset Flyer");
            assertThat(tab.eval("document.getElementById('copra').dataset.code"))
                    .isEqualTo(code.word());
        }
    }

    @Test
    void copraRunServesAGameWhoseTitleStaysText(Tab tab) throws Exception {
        Sites.probe();
        try (var copra = new ChildProcess(Sites.copra("run", Sites.PROBE, "--target", "web", "--port", "0")
                .redirectErrorStream(true))) {
            String address = copra.await("Open ").split(" ")[0];
            assertThat(address).startsWith("http://127.0.0.1:");
            tab.open(address);
            tab.awaitState("running");

            assertThat(tab.eval("document.title")).isEqualTo(HOSTILE_TITLE);
            assertThat(tab.eval("document.querySelector('h1').textContent")).isEqualTo(HOSTILE_TITLE);
            assertThat(tab.eval("copraPage.canvas.ariaLabel")).isEqualTo(HOSTILE_TITLE);
            assertThat(tab.eval("document.getElementById('bold')")).isNull();
            assertThat(tab.eval("fetch('manifest.webmanifest').then(answer => answer.json()).then(app => app.name)"))
                    .isEqualTo(HOSTILE_TITLE);
        }
    }

    /** Waits until the page's build is the only one stored, and its worker is in charge. */
    private static void awaitStored(Tab tab) {
        tab.awaitState("running");
        tab.await("""
                (async () => {
                  const names = await caches.keys();
                  const build = document.querySelector('meta[name=copra-build]').content;
                  return names.length === 1 && names[0].endsWith(build)
                    && navigator.serviceWorker.controller?.state === 'activated';
                })()""");
    }
}
