package dev.copra.checks.contract;

import dev.copra.audio.Playback;
import dev.copra.audio.internal.AudioMixer;
import dev.copra.platform.internal.Hardware;
import dev.copra.platform.internal.Platform;
import java.util.List;

/** The services that take orders. All that shows from here is that no order throws. */
final class OrderContract {
    private final Platform platform;

    OrderContract(Platform platform) {
        this.platform = platform;
    }

    List<Check> checks() {
        return List.of(
                new Check("the sound device takes every order", this::sound),
                new Check("the hardware takes every order", this::hardware));
    }

    private void sound() {
        AudioMixer audio = SoundCheck.mixerOn(platform.assets(), platform.audio());
        for (int sound = 0; sound <= audio.getVoiceLimit(); sound++) {
            audio.play(sound % 2 == 0 ? SoundCheck.WAV : SoundCheck.OGG, 0.01f, sound % 3 == 0 ? 0.125f : 8);
            audio.flush();
        }
        Playback music = audio.music().loop(SoundCheck.LONG_MP3).setVolume(0.01f);
        audio.flush();
        music.seek(music.sound().duration() - 1e-9).setPitch(8);
        audio.tick(0.01);
        audio.flush();
        audio.suspend();
        audio.play(SoundCheck.WAV, 0);
        audio.music().play(SoundCheck.LONG_WAV);
        audio.music().setVolume(0);
        audio.setMuted(true);
        audio.flush();
        audio.resume();
        audio.stopAll();
        audio.setMuted(false);
    }

    private void hardware() {
        Hardware hardware = platform.hardware();
        hardware.setAccelerometerEnabled(true);
        hardware.vibrate(10_000);
        hardware.vibrate(1);
        hardware.vibrate(0);
        hardware.setAccelerometerEnabled(false);
    }
}
