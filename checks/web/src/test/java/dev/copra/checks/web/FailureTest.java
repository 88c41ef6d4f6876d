package dev.copra.checks.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever goes wrong, the player reads why. */
@ExtendWith(Chromium.class)
class FailureTest {
    @Test
    void aBarShowsTheLoadingAndAFailedDownloadCanBeTriedAgain(Tab tab) {
        StaticHost host = tab.host(Sites.flyer());
        var release = new CompletableFuture<Void>();
        host.intercept(".*/sun-.*", exchange -> {
            release.join();
            exchange.sendResponseHeaders(503, -1);
        });
        try {
            tab.open(host.address());
            tab.await("document.querySelector('progress').value > 0.9");
            assertThat(tab.eval("document.querySelector('progress').checkVisibility()"))
                    .isEqualTo(true);
            assertThat((Double) tab.eval("document.querySelector('progress').value"))
                    .isLessThan(1);
            assertThat(tab.shownText()).isEqualTo("Sunset Flyer");
            tab.screenshot().save("loading");
        } finally {
            release.complete(null);
        }
        tab.awaitState("failed");
        assertThat(tab.shownText()).contains("could not be downloaded", "sun.png: the server answered 503");
        tab.screenshot().save("failed-download");

        host.repair();
        tab.clickButton();
        tab.awaitState("running");
        assertThat(tab.shownText()).isEmpty();
    }

    @Test
    void aPageInPlaceOfAFileIsAFailedDownload(Tab tab) {
        StaticHost host = tab.host(Sites.probe());
        host.intercept(".*\\.ogg", exchange -> {
            exchange.getResponseHeaders().set("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, -1);
        });
        tab.open(host.address());

        tab.awaitState("failed");
        assertThat(tab.shownText()).contains("could not be downloaded", ".ogg: a web page came instead");
    }

    @Test
    void javaScriptTakesOverFromWebAssemblyThatDoesNotLoad(Tab tab) {
        StaticHost host = tab.host(Sites.probe());
        host.intercept(".*\\.wasm", exchange -> exchange.sendResponseHeaders(200, -1));
        tab.open(host.address());
        tab.awaitState("running");
        assertThat(tab.eval("document.getElementById('copra').dataset.code")).isEqualTo("js");
    }

    @Test
    void missingCodeIsAFailedDownload(Tab tab) {
        StaticHost host = tab.host(Sites.probe());
        host.intercept(".*/game-.*", exchange -> exchange.sendResponseHeaders(404, -1));
        tab.open(host.address());

        tab.awaitState("failed");
        assertThat(tab.shownText()).contains("could not be downloaded", "files/game-");
    }

    @Test
    void aBrowserWithoutWebGl2IsToldSoBeforeAnyDownload(Tab tab) {
        StaticHost host = tab.host(Sites.flyer());
        tab.inject("HTMLCanvasElement.prototype.getContext = () => null;");
        tab.open(host.address());

        assertThat(tab.shownText()).contains("needs WebGL 2");
        assertThat(host.requests()).noneMatch(path -> path.contains("game-"));
        tab.screenshot().save("no-webgl");
    }

    @ParameterizedTest
    @EnumSource
    void anUncaughtExceptionIsShownAsText(Code code, Tab tab) {
        tab.play(Sites.probe(), code);
        tab.command("throw", "<b>No lives</b> left");
        assertThat(tab.shownText())
                .contains("stopped because of an error", "IllegalStateException: <b>No lives</b> left");
        assertThat(tab.eval("testClock.isAwaited()")).isEqualTo(false);
        tab.screenshot().save("exception-" + code.word());

        tab.reload();
        tab.runFirstFrame();
        tab.command("index", 99);
        assertThat(tab.shownText()).contains("IndexOutOfBoundsException");

        tab.reload();
        tab.runFirstFrame();
        tab.command("text", "probe/440HZ.ogg");
        assertThat(tab.shownText()).contains("\"probe/440HZ.ogg\" is missing", "There is \"probe/440hz.ogg\"");
    }

    @Test
    void aTrapThatJavaCannotCatchIsShownAndTheGameStillSaves(Tab tab) {
        tab.play(Sites.probe(), Code.WASM);
        tab.command("divide", 0);

        assertThat(tab.shownText()).contains("stopped because of an error", "divide by zero");
        assertThat((String) tab.eval("localStorage.getItem('copra/probe/values.save')"))
                .contains("terminated");
    }
}
