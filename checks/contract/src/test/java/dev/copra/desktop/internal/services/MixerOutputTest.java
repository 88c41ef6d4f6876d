package dev.copra.desktop.internal.services;

import static dev.copra.desktop.internal.services.Loopback.RATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.copra.audio.Playback;
import dev.copra.audio.internal.AudioMixer;
import dev.copra.audio.internal.format.SoundFile;
import dev.copra.checks.contract.SoundCheck;
import dev.copra.platform.internal.AudioDevice;
import dev.copra.platform.internal.PlatformEvent;
import dev.copra.platform.internal.SoundData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the engine's mixer frame by frame on OpenAL, and listens. A steady level makes each gain plain to read. */
class MixerOutputTest {
    private static final int FRAME = RATE / 60;
    private static final String STEADY = "steady.wav";
    // It rises from 0 by a tenth each second, so its level tells its position.
    private static final String RAMP = "ramp.wav";

    @TempDir
    static Path assets;

    private final List<PlatformEvent> inbox = new ArrayList<>();
    private Loopback speaker;
    private AudioMixer audio;
    private float left;
    private float right;

    @BeforeAll
    static void writeSounds() throws IOException {
        Files.write(assets.resolve(STEADY), Sounds.wav(Sounds.samples(4, frame -> 0.25)));
        Files.write(assets.resolve(RAMP), Sounds.wav(Sounds.samples(8, frame -> 0.1 * frame / RATE)));
        Files.write(assets.resolve("tone.wav"), Sounds.wav(Sounds.tone(30)));
        Files.write(assets.resolve("tone.ogg"), Sounds.fixture("30-seconds.ogg"));
    }

    @BeforeEach
    void open() {
        use(new Loopback());
    }

    @AfterEach
    void close() {
        speaker.close();
        assertThat(speaker.warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"tone.wav, false", "tone.wav, true", "tone.ogg, false", "tone.ogg, true"})
    void aLoopOfThirtySecondsNeitherAddsNorDropsASampleThoughNoFrameRuns(String path, boolean streamed)
            throws IOException {
        short[] file = path.endsWith("wav") ? Sounds.tone(30) : Sounds.plainVorbis(Sounds.fixture("30-seconds.ogg"));
        assertThat(file).hasSize(30 * RATE);
        Playback loop = streamed ? audio.music().loop(path) : audio.loop(path);
        audio.flush();

        for (int second = 0; second < 61; second++) {
            float[] heard = speaker.listen(RATE);
            double worst = 0;
            for (int i = 0; i < heard.length; i++) {
                worst = Math.max(worst, Math.abs(heard[i] * 32_768 - file[(second * RATE + i / 2) % file.length]));
            }
            assertThat(worst).as("second %d, in 16-bit steps", second).isLessThan(0.1);
        }
        frames(2);
        assertThat(loop.getPosition()).isCloseTo(1, within(0.06));
    }

    @Test
    void aStreamHoldsSecondsAndFreesThem() {
        audio.music().loop("tone.ogg");
        audio.flush();
        for (int second = 0; second < 40; second++) {
            speaker.listen(RATE);
            assertThat(speaker.bufferedBytes() / (2.0 * RATE)).isBetween(8.0, 14.0);
        }

        audio.music().stop();
        assertThat(speaker.bufferedBytes()).isZero();
    }

    @Test
    void aClosedClipPlaysOutAndIsThenFreed() throws IOException {
        SoundData sound = SoundFile.read(Files.readAllBytes(assets.resolve(STEADY)));
        AudioDevice.Clip clip = speaker.audio.load(STEADY, sound, false);
        clip.play(3 * RATE, false, 1, 1, 0);
        clip.close();

        frames(30);
        assertLevels(0.25, 0.25);
        frames(31);
        assertThat(speaker.bufferedBytes()).isZero();
    }

    @Test
    void theSoundItsBusAndTheMasterMultiply() {
        audio.play(STEADY).setVolume(0.5f).setPan(-1);
        audio.music().play(STEADY).setPan(1);
        audio.effects().setVolume(0.8f);
        audio.music().setVolume(0.6f);
        audio.setMasterVolume(0.5f);
        frames(2);
        assertLevels(0.05, 0.075);

        audio.effects().setMuted(true);
        frames(2);
        assertLevels(0, 0.075);

        audio.effects().setMuted(false);
        audio.music().pause();
        frames(2);
        assertLevels(0.05, 0);
    }

    @Test
    void panMovesWhileASoundPlays() {
        Playback sound = audio.play(STEADY);
        frames(2);
        assertLevels(0.25, 0.25);

        sound.setPan(-0.5f);
        frames(2);
        assertLevels(0.25, 0.125);
    }

    @Test
    void aCrossfadeIsEvenAndHasNoSteps() {
        audio.music().loop(STEADY).setPan(-1);
        frames(2);
        audio.music().fadeOut(1);
        audio.music().loop(STEADY).setPan(1).fadeIn(1);
        audio.flush();
        speaker.listen(FRAME);

        for (int frame = 1; frame <= 60; frame++) {
            float before = right;
            float[] heard = frames(1);
            assertLevels(0.25 * (60 - frame) / 60, 0.25 * frame / 60);
            assertThat(heard[1]).isCloseTo(before, within(0.0002f));
        }
        assertThat(audio.sounds()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void seekPauseAndPitchKeepThePositionWithWhatIsHeard(boolean streamed) {
        Playback ramp = (streamed ? audio.music().play(RAMP) : audio.play(RAMP)).seek(5);
        audio.flush();
        frames(30);
        assertHeardAt(ramp, 5.5);

        ramp.seek(1).setPitch(2);
        audio.flush();
        frames(30);
        assertHeardAt(ramp, 2);

        ramp.pause();
        frames(30);
        assertLevels(0, 0);

        ramp.resume().setPitch(0.5f);
        audio.flush();
        frames(60);
        assertHeardAt(ramp, 2.5);
    }

    @Test
    void noMoreVoicesSoundThanTheLimit() {
        audio.setVoiceLimit(3);
        for (int i = 0; i < 10; i++) {
            audio.play(STEADY, 0.1f);
            frames(2);
            assertThat(left).isCloseTo(0.025f * Math.min(i + 1, 3), within(0.0005f));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void afterAStallTheGameCatchesUpAndFinishesWithTheSound(boolean streamed) {
        Playback ramp = streamed ? audio.music().play(RAMP) : audio.play(RAMP);
        frames(10);
        speaker.listen(6 * RATE);
        frames(2);
        assertThat(ramp.getPosition()).isCloseTo(left * 10, within(0.05));

        while (ramp.isActive()) {
            assertThat(left).isGreaterThan(0.6f);
            frames(1);
        }
        frames(5);
        assertLevels(0, 0);
    }

    @Test
    void theGameWaitsForADecoderThatIsLate() {
        Queue<Runnable> decoder = new ConcurrentLinkedQueue<>();
        speaker.close();
        use(new Loopback(decoder::add));
        Playback ramp = audio.music().play(RAMP);
        frames(60);
        assertThat(ramp.getPosition()).isLessThan(0.2);

        decoder.remove().run();
        frames(60);
        assertLevels(0, 0);
        assertThat(ramp.getPosition()).as("starved after one piece").isBetween(0.5, 0.7);

        decoder.remove().run();
        frames(30);
        assertThat(left).isCloseTo(0.1f, within(0.0005f));
        assertThat(ramp.getPosition()).isCloseTo(1, within(0.07));
    }

    @Test
    void musicWaitsForADeviceThatOpensLateAndEffectsDoNot() {
        audio.music().play(RAMP).setPan(-1);
        audio.play(STEADY).setPan(1);
        audio.flush();
        speaker.clock.addAndGet(TimeUnit.SECONDS.toNanos(3));
        runFrame();
        assertThat(audio.isLocked()).isTrue();

        double waitedAt = audio.music().current().getPosition();
        runFrame();

        speaker.settle();
        frames(60);
        assertLevels((waitedAt + 1) / 10, 0);
    }

    private void use(Loopback loopback) {
        speaker = loopback;
        audio = SoundCheck.mixerOn(new ClasspathAssets(getClass().getClassLoader(), List.of(assets)), speaker.audio);
        audio.reportTo(inbox::add);
    }

    /** Runs frames as the engine does, and returns what was heard in the last. */
    private float[] frames(int count) {
        float[] heard = {};
        for (int frame = 0; frame < count; frame++) {
            runFrame();
            heard = speaker.listen(FRAME);
            left = heard[heard.length - 2];
            right = heard[heard.length - 1];
        }
        return heard;
    }

    private void runFrame() {
        audio.reportLock();
        inbox.forEach(news -> audio.handle((PlatformEvent.SoundNews) news));
        inbox.clear();
        audio.tick(1 / 60.0);
        audio.flush();
    }

    private void assertLevels(double expectedLeft, double expectedRight) {
        assertThat((double) left).as("left").isCloseTo(expectedLeft, within(0.0005));
        assertThat((double) right).as("right").isCloseTo(expectedRight, within(0.0005));
    }

    private void assertHeardAt(Playback ramp, double seconds) {
        assertThat(ramp.getPosition()).isCloseTo(seconds, within(0.001));
        assertLevels(seconds / 10, seconds / 10);
    }
}
