package dev.copra.audio.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.assets.AssetException;
import dev.copra.assets.internal.MapAssets;
import dev.copra.math.internal.GameThread;
import dev.copra.platform.AudioDevice;
import dev.copra.platform.SilentAudio;
import dev.copra.platform.SoundData;
import dev.copra.time.Handle;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AudioMixerTest {
    private final GameThread thread = new GameThread();
    private final MapAssets assets = new MapAssets();
    private final List<String> orders = new ArrayList<>();
    private final AudioMixer audio = new AudioMixer(thread, assets.loader(thread), new RecordingDevice());

    @BeforeEach
    void addSounds() {
        assets.files.put("short.wav", Wavs.silence(1));
        assets.files.put("long.wav", Wavs.silence(4));
        assets.files.put("broken.wav", new byte[100]);
    }

    @Test
    void aSoundIsLoadedOnceAndOverlapsItself() {
        audio.preload("short.wav");
        audio.play("short.wav");
        audio.play("short.wav", 0.5f, 2);

        assertThat(assets.reads).containsExactly("short.wav");
        assertThat(orders).containsExactly("play 0 short.wav 1.0 1.0", "play 1 short.wav 0.5 2.0");
    }

    @Test
    void aHandleEndsByTheFramesClockAndThePitch() {
        Handle sound = audio.play("long.wav", 1, 2);
        audio.tick(1.75);
        assertThat(sound.isActive()).isTrue();

        audio.tick(0.25);
        assertThat(sound.isActive()).isFalse();
        assertThat(orders).as("the device plays the tail out").doesNotContain("stop 0");
    }

    @Test
    void aSpentHandleCannotStopTheNextSoundOnItsVoice() {
        Handle first = audio.play("short.wav");
        first.cancel();
        for (int i = 0; i < AudioDevice.VOICES; i++) {
            audio.play("short.wav");
        }
        first.cancel();

        assertThat(orders).containsOnlyOnce("stop 0").endsWith("play 0 short.wav 1.0 1.0");
    }

    @Test
    void atTheLimitTheSoundNearestItsEndGivesWay() {
        audio.setVoiceLimit(2);
        Handle longer = audio.play("long.wav");
        Handle shorter = audio.play("short.wav");
        Handle newest = audio.play("short.wav");
        assertThat(List.of(longer, shorter, newest)).map(Handle::isActive).containsExactly(true, false, true);

        audio.setVoiceLimit(1);
        assertThat(List.of(longer, newest)).map(Handle::isActive).containsExactly(true, false);
    }

    @Test
    void stopAllStopsEveryVoice() {
        List<Handle> sounds = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            sounds.add(audio.play("short.wav"));
        }
        orders.clear();
        audio.stopAll();

        assertThat(sounds).noneMatch(Handle::isActive);
        assertThat(orders).hasSize(AudioDevice.VOICES).doesNotHaveDuplicates();
    }

    @Test
    void soundsAreHeldInTheBackground() {
        Handle sound = audio.play("short.wav");
        audio.suspend();
        audio.suspend();
        audio.tick(600);
        audio.resume();

        assertThat(sound.isActive()).isTrue();
        assertThat(orders).containsExactly("play 0 short.wav 1.0 1.0", "paused true", "paused false");
    }

    @Test
    void mutingKeepsTheMasterVolume() {
        audio.setMuted(true);
        audio.setMasterVolume(0.25f);
        audio.setMuted(false);

        assertThat(orders).containsExactly("master 0.0", "master 0.0", "master 0.25");
    }

    @Test
    void missingAndBrokenSoundsFailWithOrWithoutADevice() {
        for (AudioMixer mixer : List.of(audio, new AudioMixer(thread, assets.loader(thread), new SilentAudio()))) {
            assertThatThrownBy(() -> mixer.play("none.wav"))
                    .isInstanceOf(AssetException.class)
                    .hasMessageContaining("\"none.wav\" is missing");
            assertThatThrownBy(() -> mixer.preload("broken.wav"))
                    .isInstanceOf(AssetException.class)
                    .hasMessageContainingAll("broken.wav", "neither WAV nor Ogg Vorbis");
        }
    }

    @Test
    void badArgumentsDisturbNothing() {
        audio.setVoiceLimit(1);
        Handle sound = audio.play("short.wav");

        assertThatIllegalArgumentException().isThrownBy(() -> audio.play("short.wav", Float.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> audio.play("short.wav", 1, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> audio.setMasterVolume(100));
        assertThatIllegalArgumentException().isThrownBy(() -> audio.setVoiceLimit(0));
        assertThatThrownBy(() -> audio.play("broken.wav")).isInstanceOf(AssetException.class);
        assertThat(sound.isActive()).isTrue();
        assertThat(orders).hasSize(1);
    }

    @Test
    void musicReplacesMusicAndKeepsItsVolume() {
        audio.music().loop("long.wav");
        audio.music().setVolume(0.5f);
        audio.music().play("./short.wav");
        audio.stopAll();
        audio.music().stop();

        assertThat(orders)
                .containsExactly(
                        "loop long.wav 1.0",
                        "volume long.wav 0.5",
                        "stop long.wav",
                        "music short.wav 0.5",
                        "stop short.wav");
        assertThat(audio.music().isPlaying()).isFalse();
    }

    @Test
    void musicEndsOnTheFramesClockButIsLeftToAnOutputThatStartedLate() {
        audio.music().play("short.wav");
        audio.tick(0.9);
        audio.suspend();
        audio.tick(5);
        audio.resume();
        assertThat(audio.music().isPlaying()).isTrue();

        audio.tick(0.2);
        assertThat(audio.music().isPlaying()).isFalse();
        assertThat(orders).doesNotContain("stop short.wav");
    }

    @Test
    void loopingMusicOutlastsTheVoiceLimitAndBadCalls() {
        audio.music().loop("short.wav");
        audio.setVoiceLimit(1);
        audio.play("long.wav");
        audio.tick(1000);
        assertThatThrownBy(() -> audio.music().play("broken.wav"))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("\"broken.wav\" cannot be read as music");
        assertThatIllegalArgumentException().isThrownBy(() -> audio.music().setVolume(2));

        assertThat(audio.music().isPlaying()).isTrue();
        assertThat(audio.music().getVolume()).isEqualTo(1);
        assertThat(orders).doesNotContain("stop short.wav");
    }

    private final class RecordingDevice implements AudioDevice {
        @Override
        public Clip load(String path, SoundData sound) {
            return (voice, volume, pitch) -> orders.add("play " + voice + " " + path + " " + volume + " " + pitch);
        }

        @Override
        public void stop(int voice) {
            orders.add("stop " + voice);
        }

        @Override
        public Track playMusic(String path, SoundData sound, boolean looping, float volume) {
            orders.add((looping ? "loop " : "music ") + path + " " + volume);
            return new Track() {
                @Override
                public void setVolume(float newVolume) {
                    orders.add("volume " + path + " " + newVolume);
                }

                @Override
                public void stop() {
                    orders.add("stop " + path);
                }
            };
        }

        @Override
        public void setMasterVolume(float volume) {
            orders.add("master " + volume);
        }

        @Override
        public void setPaused(boolean paused) {
            orders.add("paused " + paused);
        }

        @Override
        public void close() {
            orders.add("close");
        }
    }
}
