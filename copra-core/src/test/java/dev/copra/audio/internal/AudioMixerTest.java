package dev.copra.audio.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.copra.assets.AssetException;
import dev.copra.assets.internal.MapAssets;
import dev.copra.audio.Playback;
import dev.copra.math.internal.GameThread;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.SilentAudio;
import dev.copra.platform.internal.SoundData;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AudioMixerTest {
    private final GameThread thread = new GameThread();
    private final MapAssets assets = new MapAssets();
    private final List<String> orders = new ArrayList<>();
    private final List<String> finished = new ArrayList<>();
    private final List<PlatformEvent> inbox = new ArrayList<>();
    private final AudioMixer audio = new AudioMixer(thread, assets.loader(thread), new RecordingDevice());
    private boolean deviceLocked;
    private double devicePosition = Double.NaN;

    @BeforeEach
    void addSounds() {
        assets.files.put("short.wav", Wavs.silence(1));
        assets.files.put("long.wav", Wavs.silence(4));
        assets.files.put("empty.wav", Wavs.silence(0));
        assets.files.put("broken.wav", new byte[100]);
        audio.reportTo(inbox::add);
    }

    @Test
    void aSoundIsLoadedOnceAndStartsWithAllThatWasSetInItsFrame() {
        audio.preload("short.wav");
        audio.play("short.wav");
        audio.play("short.wav", 0.5f, 2).setPan(-1).seek(0.25);
        audio.play("short.wav").cancel();
        frame(0.1);

        assertThat(assets.reads).containsExactly("short.wav");
        assertThat(orders)
                .containsExactly("play short.wav from 0: 1.0 1.0 0.0", "play short.wav from 2000: 0.5 2.0 -1.0");
    }

    @Test
    void aSoundFinishesByTheFramesClockAndThePitch() {
        Playback sound = audio.play("long.wav", 1, 2).onFinish(() -> finished.add("first"));
        sound.onFinish(() -> finished.add("second, active " + sound.isActive()));
        frame(0);
        frame(1.75);
        assertThat(sound.getPosition()).isEqualTo(3.5);
        assertThat(finished).isEmpty();

        frame(0.25);
        frame(1);
        sound.cancel();
        assertThat(finished).containsExactly("first", "second, active false");
        assertThat(orders).as("the device plays the tail out").doesNotContain("stop long.wav");
    }

    @Test
    void whatIsStoppedReplacedFadedOutOrLoopingDoesNotFinish() {
        Runnable note = () -> finished.add("finished");
        Playback stopped = audio.play("short.wav").onFinish(note);
        audio.play("long.wav").onFinish(note).fadeOut(1);
        Playback loop = audio.loop("short.wav").onFinish(note);
        audio.music().play("short.wav").onFinish(note);
        frame(0);
        stopped.cancel();
        audio.music().loop("long.wav");
        frame(1.25);
        frame(9);

        assertThat(finished).isEmpty();
        assertThat(loop.getPosition()).isEqualTo(0.25);
        assertThat(audio.sounds()).hasSize(2);
    }

    @Test
    void aCallbackMayStopRewindAndStartOtherSounds() {
        List<Playback> sounds = new ArrayList<>();
        for (String name : List.of("a", "b", "c")) {
            sounds.add(audio.play("short.wav").onFinish(() -> finished.add(name)));
        }
        sounds.get(0).onFinish(() -> {
            sounds.get(1).cancel();
            sounds.get(2).seek(0.5);
            audio.play("short.wav").onFinish(() -> finished.add("d"));
        });
        frame(0);
        frame(1);
        assertThat(finished).containsExactly("a");

        frame(1);
        assertThat(finished).containsExactly("a", "c", "d");
    }

    @Test
    void anEmptySoundAndASeekBeyondTheEndFinishUnheard() {
        audio.play("empty.wav").onFinish(() -> finished.add("empty"));
        audio.play("short.wav").seek(5).onFinish(() -> finished.add("beyond"));
        Playback emptyLoop = audio.loop("empty.wav");
        frame(0.1);
        frame(0.1);

        assertThat(finished).containsExactly("empty", "beyond");
        assertThat(emptyLoop.getPosition()).isZero();
        assertThat(orders).isEmpty();
    }

    @Test
    void fadesMultiplyAndLeaveTheVolumesAlone() {
        Playback sound = audio.loop("short.wav").setVolume(0.5f).fadeIn(2);
        frame(0);
        frame(1);
        audio.effects().fadeTo(0, 2);
        frame(1);
        sound.fadeOut(1);
        audio.effects().setVolume(1);
        frame(0.5);
        sound.fadeIn(1);
        frame(0.5);
        sound.fadeIn(0).fadeTo(1, 1);
        frame(0.5);

        assertThat(orders)
                .containsExactly(
                        "loop short.wav from 0: 0.0 1.0 0.0",
                        "adjust short.wav: 0.25 1.0 0.0",
                        "adjust short.wav: 0.375 1.0 0.0",
                        "adjust short.wav: 0.75 1.0 0.0");
    }

    @Test
    void aPausedBusHoldsOnlyTheSoundsItHadAndKeepsTheirOwnPauses() {
        Playback engine = audio.loop("long.wav");
        Playback own = audio.loop("long.wav").pause();
        frame(0);
        frame(1);
        audio.effects().pause();
        Playback click = audio.play("short.wav");
        frame(0);
        frame(2);
        assertThat(click.isActive()).isFalse();
        assertThat(audio.effects().isPlaying()).isFalse();

        audio.effects().resume();
        frame(0.5);
        assertThat(orders).endsWith("loop long.wav from 8000: 1.0 1.0 0.0");
        assertThat(engine.getPosition()).isEqualTo(1);
        assertThat(own.getPosition()).isZero();
    }

    @Test
    void atTheLimitTheSoundNearestItsEndGivesWayButStillFinishes() {
        audio.setVoiceLimit(2);
        audio.play("long.wav");
        audio.play("short.wav").onFinish(() -> finished.add("short"));
        frame(0);
        orders.clear();
        audio.play("long.wav", 0.5f);
        frame(0.5);
        assertThat(orders).containsExactly("stop short.wav", "play long.wav from 0: 0.5 1.0 0.0");

        audio.setVoiceLimit(1);
        frame(0.5);
        assertThat(audio.sounds()).map(PlayingSound::heardVolume).containsExactly(0f, 0.5f);
        assertThat(finished).containsExactly("short");
    }

    @Test
    void aLoopKeepsItsVoiceOrWaitsForOneAndMusicNeedsNone() {
        audio.setVoiceLimit(1);
        Playback first = audio.loop("short.wav");
        audio.loop("long.wav");
        audio.play("long.wav");
        audio.music().loop("long.wav");
        frame(0);
        assertThat(audio.sounds()).map(PlayingSound::heardVolume).containsExactly(1f, 0f, 0f, 1f);

        first.cancel();
        frame(0.5);
        assertThat(orders).endsWith("loop long.wav from 4000: 1.0 1.0 0.0");
    }

    @Test
    void aThousandSoundsInOneFrameStartOnlyAsManyAsTheLimit() {
        for (int i = 0; i < 1000; i++) {
            audio.play("short.wav");
        }
        frame(0);
        assertThat(orders).hasSize(32);

        audio.stopAll();
        assertThat(orders).hasSize(64);
        assertThat(audio.sounds()).isEmpty();
    }

    @Test
    void musicReplacesMusicUnlessThatIsFadingOut() {
        Playback first = audio.music().loop("long.wav");
        Playback second = audio.music().loop("./short.wav");
        audio.music().fadeOut(1);
        Playback third = audio.music().play("long.wav");
        assertThat(List.of(first, second, third)).map(Playback::isActive).containsExactly(false, true, true);
        assertThat(audio.music().current()).isSameAs(third);

        frame(0);
        frame(4);
        assertThat(audio.music().current()).isNull();
        assertThat(audio.music().isPlaying()).isFalse();
    }

    @Test
    void whileTheOutputIsLockedMusicAndLoopsWaitAndEffectsPassUnheard() {
        deviceLocked = true;
        Playback music = audio.music().play("short.wav").fadeIn(1);
        audio.loop("long.wav");
        audio.play("short.wav").onFinish(() -> finished.add("effect"));
        frame(0);
        frame(2);
        audio.play("long.wav");
        frame(0.1);
        assertThat(audio.isLocked()).isTrue();
        assertThat(orders).isEmpty();
        assertThat(finished).containsExactly("effect");

        deviceLocked = false;
        audio.play("short.wav", 0.5f);
        frame(0.1);
        assertThat(orders)
                .containsExactly(
                        "loop long.wav from 0: 1.0 1.0 0.0",
                        "play short.wav from 0: 0.5 1.0 0.0",
                        "play short.wav from 0: 0.0 1.0 0.0");
        assertThat(music.getPosition()).isZero();
    }

    @Test
    void theGameFollowsADriftingDeviceWithoutGoingBackAndAReplayNeedsNoDevice() {
        assets.files.put("song.wav", Wavs.silence(60));
        AudioMixer replay = new AudioMixer(thread, assets.loader(thread), new SilentAudio());
        Playback live = audio.music().play("song.wav");
        Playback replayed = replay.music().play("song.wav");
        audio.flush();
        replay.flush();
        Random random = new Random(1);
        double heard = 0;
        int corrections = 0;

        for (int frame = 1; live.isActive(); frame++) {
            // The device is slow by a percent, tells its position in steps, and plays on through a stall.
            heard += 0.99 / 60 + (frame == 1000 ? 3 : 0);
            devicePosition = Math.min(60, heard - random.nextDouble() * 0.02);
            corrections += inbox.size();
            inbox.forEach(news -> replay.handle((PlatformEvent.SoundNews) news));
            replay.tick(1 / 60.0);
            replay.flush();
            double before = live.getPosition();
            frame(1 / 60.0);

            assertThat(live.getPosition()).isGreaterThanOrEqualTo(before).isEqualTo(replayed.getPosition());
            assertThat(replayed.isActive()).isEqualTo(live.isActive());
            if (frame != 1000) {
                assertThat(live.getPosition()).isCloseTo(heard, within(0.07));
            }
        }
        assertThat(corrections).isBetween(5, 25);
    }

    @Test
    void aDeviceThatMixesInBurstsIsNotTakenToDrift() {
        audio.loop("long.wav");
        frame(0);
        for (int frame = 1; frame < 600; frame++) {
            devicePosition = (frame / 6 * 6 + 6) / 60.0 % 4;
            frame(1 / 60.0);
            assertThat(inbox).isEmpty();
        }
    }

    @Test
    void aFlurryOfCrossfadesLeavesFewPiecesAndTheLatestIsHeard() {
        for (int i = 0; i < 20; i++) {
            audio.music().fadeOut(1);
            audio.music().loop("long.wav");
            frame(0.01);
        }
        assertThat(audio.sounds())
                .hasSize(4)
                .last()
                .extracting(PlayingSound::heardVolume)
                .isEqualTo(1f);
    }

    @Test
    void driftIsMeasuredAcrossALoopsJoinAndForgottenAtASeek() {
        Playback loop = audio.loop("long.wav").seek(3.9);
        frame(0);
        devicePosition = 3.99;
        frame(0.11);
        assertThat(inbox).isEmpty();

        devicePosition = 3;
        frame(0);
        frame(0);
        assertThat(loop.getPosition()).as("after a long stall").isCloseTo(3, within(1e-9));

        devicePosition = 3.5;
        frame(0);
        loop.seek(1);
        frame(0);
        assertThat(loop.getPosition()).isEqualTo(1);
    }

    @Test
    void soundsAreHeldInTheBackground() {
        Playback sound = audio.play("short.wav");
        frame(0);
        audio.suspend();
        audio.suspend();
        frame(600);
        audio.resume();

        assertThat(sound.getPosition()).isZero();
        assertThat(orders).containsExactly("play short.wav from 0: 1.0 1.0 0.0", "paused true", "paused false");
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
                    .hasMessageContainingAll("broken.wav", "at byte 0", "not WAV, Ogg Vorbis or MP3");
        }
    }

    @Test
    void badCallsDisturbNothing() {
        Playback music = audio.music().loop("short.wav");
        frame(0);

        for (Runnable call : List.<Runnable>of(
                () -> audio.play("short.wav", Float.NaN),
                () -> audio.play("short.wav", 1, 0),
                () -> audio.setMasterVolume(100),
                () -> audio.setVoiceLimit(0),
                () -> audio.music().setVolume(2),
                () -> audio.music().fadeOut(-1),
                () -> music.setPan(1.5f),
                () -> music.seek(Double.NaN),
                () -> music.fadeIn(Float.POSITIVE_INFINITY),
                () -> music.fadeTo(2, 1))) {
            assertThatIllegalArgumentException().isThrownBy(call::run);
        }
        assertThatThrownBy(() -> audio.music().play("broken.wav"))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("\"broken.wav\" cannot be read as music");
        frame(1);
        assertThat(audio.sounds()).hasSize(1);
        assertThat(orders).hasSize(1);
    }

    private void frame(double seconds) {
        audio.reportLock();
        inbox.forEach(news -> audio.handle((PlatformEvent.SoundNews) news));
        inbox.clear();
        audio.tick(seconds);
        audio.flush();
    }

    private final class RecordingDevice implements AudioDevice {
        @Override
        public Clip load(String path, SoundData sound, boolean streamed) {
            return new RecordingClip(path);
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
        public boolean isLocked() {
            return deviceLocked;
        }

        @Override
        public void close() {}
    }

    private final class RecordingClip implements AudioDevice.Clip, AudioDevice.Voice {
        private final String path;

        RecordingClip(String path) {
            this.path = path;
        }

        @Override
        public AudioDevice.Voice play(int firstFrame, boolean looping, float volume, float pitch, float pan) {
            orders.add((looping ? "loop " : "play ") + path + " from " + firstFrame + ": " + volume + " " + pitch + " "
                    + pan);
            return this;
        }

        @Override
        public void adjust(float volume, float pitch, float pan) {
            orders.add("adjust " + path + ": " + volume + " " + pitch + " " + pan);
        }

        @Override
        public double position() {
            return devicePosition;
        }

        @Override
        public void stop() {
            orders.add("stop " + path);
        }

        @Override
        public void close() {
            orders.add("close " + path);
        }
    }
}
