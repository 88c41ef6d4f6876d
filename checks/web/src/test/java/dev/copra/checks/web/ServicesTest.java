package dev.copra.checks.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@ExtendWith(Chromium.class)
class ServicesTest {
    /** The probe plays effects at a quarter of their pitch, so this one is heard at 250 Hz. */
    private static final String EFFECT = "probe/1000hz.wav";

    @ParameterizedTest
    @EnumSource
    void musicWaitsForTheFirstGestureButEffectsDoNot(Code code, Tab tab) {
        tab.injectFile("ear.js");
        tab.play(Sites.probe(), code);
        tab.command("loop", "contract/loop.ogg");
        tab.command("play", EFFECT);
        tab.command("play", EFFECT);
        tab.command("position", "");
        assertThat(tab.log()).containsExactly("0.0");
        assertThat(tab.eval("ear.state()")).isEqualTo("suspended");

        tab.click(10, 10);
        tab.step(1, 0);
        tab.await("ear.hears(440)");
        assertThat(tab.eval("ear.hears(250)")).isEqualTo(false);

        tab.command("play", EFFECT);
        tab.await("ear.hears(250) && ear.hears(440)");

        tab.setHidden(true);
        tab.await("ear.state() === 'suspended'");
        tab.setHidden(false);
        tab.await("ear.state() === 'running' && ear.hears(440)");

        tab.command("silence", "");
        tab.await("!ear.hears(440) && !ear.hears(250)");
    }

    @Test
    void aBrowserWithNoVorbisDecoderPlaysTheConvertedCopy(Tab tab) {
        tab.inject("""
                HTMLMediaElement.prototype.canPlayType = () => '';
                BaseAudioContext.prototype.decodeAudioData = () => Promise.reject(new Error('No decoder'));
                """);
        tab.injectFile("ear.js");
        tab.play(Sites.probe(), Code.WASM);
        tab.click(10, 10);
        tab.command("loop", "contract/loop.ogg");

        tab.await("ear.hears(440)");
        assertThat(tab.complaints()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aSaveOutlastsThePageAndAFullStorageIsReported(Code code, Tab tab) {
        tab.play(Sites.probe(), code);
        tab.command("save", "naïve 猫 😀");
        assertThat(tab.log()).containsExactly("saved");
        tab.command("end", "");
        tab.step(1, 0);
        assertThat(tab.shownText()).contains("The game has ended.");

        tab.clickButton();
        tab.await("window.probeLog === undefined");
        tab.runFirstFrame();
        tab.command("saved", "");
        assertThat(tab.log()).containsExactly("naïve 猫 😀, terminated true");

        Object before = tab.eval("localStorage.getItem('copra/probe/values.save')");
        tab.eval("""
                (() => {
                  for (let size = 1 << 22, key = 0; size >= 1; key++) {
                    try { localStorage.setItem(key, 'x'.repeat(size)); } catch (full) { size /= 2; }
                  }
                })()""");
        tab.command("save", "long ".repeat(100));
        assertThat(tab.log())
                .singleElement()
                .asString()
                .contains("copra/probe/values.save", "could not be written", "storage is full");
        assertThat(tab.eval("localStorage.getItem('copra/probe/values.save')")).isEqualTo(before);
    }

    /** The key, and a character for each byte, are as much a part of the format as the bytes. */
    @ParameterizedTest
    @EnumSource
    void aSaveInTheFirstFormatIsRead(Code code, Tab tab) throws IOException {
        Path frozen = Path.of("../engine/src/test/frozen/save-1/values.save");
        String base64 = Base64.getEncoder().encodeToString(Files.readAllBytes(frozen));
        tab.inject("localStorage.setItem('copra/probe/values.save', atob('" + base64 + "'));");
        tab.play(Sites.probe(), code);
        tab.command("saved", "");

        assertThat(tab.log()).containsExactly("naïve 猫 😀, terminated true");
    }

    @ParameterizedTest
    @EnumSource
    void aGameRunsWithoutStorageOrWebAudio(Code code, Tab tab) {
        tab.inject("""
                delete window.AudioContext;
                Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('No', 'SecurityError'); }});
                """);
        tab.play(Sites.probe(), code);
        tab.command("play", EFFECT);
        tab.command("save", "lost");
        tab.command("text", "probe/_A b#c%20&.html");

        assertThat(tab.log())
                .satisfiesExactly(
                        save -> assertThat(save).contains("Nothing was saved", "turned off"),
                        oddlyNamedAsset -> assertThat(oddlyNamedAsset).isEqualTo("odd name"));
        assertThat(String.join("\n", tab.complaints())).contains("no Web Audio");
    }

    @ParameterizedTest
    @EnumSource
    void aGroupIsDownloadedOnlyWhenAskedForAndCanFail(Code code, Tab tab) {
        StaticHost host = tab.play(Sites.probe(), code);
        tab.command("read", "later/two/notes.txt");
        tab.command("read", "later/two/nots.txt");
        assertThat(tab.log())
                .satisfiesExactly(
                        early -> assertThat(early).contains("group \"later/two\""),
                        misspelt -> assertThat(misspelt).contains("The nearest is \"later/two/notes.txt\""));

        host.intercept(".*/sky-.*", exchange -> exchange.sendResponseHeaders(503, -1));
        assertThat(outcomeOf(tab, "load", "later/one/sky.png")).contains("could not be downloaded", "503");
        host.repair();
        assertThat(outcomeOf(tab, "load", "later/one/sky.png")).isEqualTo("width 6");
        assertThat(host.requests()).noneMatch(request -> request.contains("/notes-"));

        assertThat(outcomeOf(tab, "download", "later/two")).isEqualTo("here");
        tab.command("read", "later/two/notes.txt");
        assertThat(tab.log()).containsExactly("level two");
    }

    /** Runs frames until the probe has logged something. */
    private static String outcomeOf(Tab tab, String command, String argument) {
        tab.command(command, argument);
        tab.await("(testClock.step(1, 0), window.probeLog?.length > 0)");
        return String.join("\n", tab.log());
    }
}
