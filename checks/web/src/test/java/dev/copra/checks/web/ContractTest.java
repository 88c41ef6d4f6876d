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
                    Promise.all(decodings)
                      .then(() => recorder.startRendering())
                      .then(sound => { window.recording = sound.getChannelData(0); })""");
            tab.command("judge", check);
        }
        assertThat(tab.logSoFar()).hasSameSizeAs(SoundCheck.all()).containsOnly(Contracts.KEPT);
    }
}
