package dev.copra.checks.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.checks.contract.SoundCheck;
import dev.copra.checks.web.game.Contracts;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@ExtendWith(Chromium.class)
class ContractTest {
    @ParameterizedTest
    @EnumSource
    void theBrowserKeepsTheContract(Code code, Tab tab) {
        tab.inject("""
                window.decodings = [];
                const decode = BaseAudioContext.prototype.decodeAudioData;
                BaseAudioContext.prototype.decodeAudioData = function (file) {
                  decodings.push(decode.call(this, file));
                  return decodings.at(-1);
                };""");
        tab.play(Sites.probe(), code);

        tab.command("contract", "");
        assertThat(tab.logSoFar()).as(tab::shownText).hasSizeGreaterThan(30).containsOnly(Contracts.KEPT);

        for (int check = 0; check < SoundCheck.all().size(); check++) {
            tab.command("record", check);
            tab.eval("""
                    (async () => {
                      // A stream asks for its next piece when the last has come.
                      while (decodings.length > 0) {
                        await Promise.all(decodings.splice(0));
                        await new Promise(later => setTimeout(later));
                      }
                      const sound = await recorder.startRendering();
                      const sides = [sound.getChannelData(0), sound.getChannelData(1)];
                      window.recording = new Float32Array(2 * sound.length).map((zero, i) => sides[i % 2][i >> 1]);
                    })()""");
            tab.command("judge", check);
        }
        assertThat(tab.logSoFar()).hasSameSizeAs(SoundCheck.all()).containsOnly(Contracts.KEPT);
    }
}
