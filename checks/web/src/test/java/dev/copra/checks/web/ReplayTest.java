package dev.copra.checks.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.samples.flyer.Flyer;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.RandomPlayer;
import dev.copra.testkit.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@CopraTest
@ExtendWith(Chromium.class)
class ReplayTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void aRunInTheBrowserReplaysThereAndLeavesTheSavesAlone(Code code, Tab tab) {
        byte[] recording = recordAFlight(code, tab);
        Object saves = tab.eval("JSON.stringify(localStorage)");
        tab.resize(300, 500, 1);

        StaticHost host = replay(recording, code, tab, "replay");

        assertThat(tab.shownText()).contains("Replayed 81 frames", "no difference");
        assertThat(tab.eval("copraPage.canvas.width")).isEqualTo(640L);
        assertThat(saves.toString()).contains("values.save");
        assertThat(tab.eval("localStorage.length")).isEqualTo(0L);
        assertThat(host.requests()).anyMatch(path -> path.endsWith("game.replay"));
    }

    @Test
    void aRunInWebAssemblyReplaysOnTheDesktop(Tab tab, TestGame desktop) throws IOException {
        Path file = Files.write(folder.resolve("web.replay"), recordAFlight(Code.WASM, tab));

        desktop.replay(new Flyer(), file);

        assertThat(desktop.director().saves().getInt("best", 0)).isEqualTo(1);
    }

    @Test
    void randomPlayOnTheDesktopReplaysInWebAssembly(Tab tab, TestGame desktop) throws IOException {
        Path file = folder.resolve("desktop.replay");
        new RandomPlayer(2).play(desktop.recordTo(file), new Flyer(), 60);
        desktop.close();

        replay(Files.readAllBytes(file), Code.WASM, tab, "replay=fast");

        assertThat(tab.shownText()).containsPattern("Replayed 36\\d\\d frames .* no difference");
    }

    @Test
    void aCutOffFileIsRefusedOnThePage(Tab tab) {
        replay(Arrays.copyOf(recordAFlight(Code.WASM, tab), 100), Code.WASM, tab, "replay");

        assertThat(tab.shownText()).contains("game.replay is cut off");
    }

    @Test
    void aSiteForPlayersSaysThatItCannotRecord(Tab tab) {
        tab.open(tab.host(Sites.flyer()), Code.WASM, "record");
        tab.runFirstFrame();

        assertThat(tab.complaints()).singleElement().asString().contains("--recordable");
    }

    private static StaticHost hostFlyer(Tab tab) {
        tab.inject("window.sample = 'flyer';");
        return tab.host(Sites.probe());
    }

    private static byte[] recordAFlight(Code code, Tab tab) {
        var sent = new AtomicReference<byte[]>();
        tab.resize(640, 360, 1);
        StaticHost host = hostFlyer(tab);
        host.intercept(".*/game.replay", exchange -> {
            sent.set(exchange.getRequestBody().readAllBytes());
            exchange.sendResponseHeaders(204, -1);
        });
        tab.open(host, code, "seed=0&record=send");
        tab.runFirstFrame();
        tab.step(4, 80);
        tab.click(320, 260);
        tab.step(12, 80);
        for (int flap = 0; flap < 4; flap++) {
            tab.click(100, 200);
            tab.step(8, 80);
        }
        tab.step(32, 80);
        // Only a request that sets out from here on holds the last frame.
        tab.eval("void (window.sends = 0, window.realFetch = fetch,"
                + " window.fetch = (...request) => realFetch(...request).finally(() => sends++))");
        tab.await("sends > 0");
        return sent.get();
    }

    private static StaticHost replay(byte[] recording, Code code, Tab tab, String query) {
        StaticHost host = hostFlyer(tab);
        host.intercept(".*/game.replay", exchange -> {
            exchange.sendResponseHeaders(200, recording.length);
            exchange.getResponseBody().write(recording);
        });
        tab.open(host, code, query);
        tab.await(
                "(testClock.step(20, 160), ['ended', 'failed'].includes(document.getElementById('copra').dataset.state))");
        return host;
    }
}
