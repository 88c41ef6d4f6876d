package dev.copra.desktop.internal.services;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.SOFTLoopback.*;

import dev.copra.platform.AudioDevice.Clip;
import dev.copra.platform.AudioDevice.Track;
import dev.copra.platform.SoundData;
import dev.copra.platform.SoundData.Encoding;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Listens to the real mixer through OpenAL's loopback device, which renders only when asked. */
class OpenAlAudioTest {
    private static final int RATE = 44_100;

    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private final AtomicLong clock = new AtomicLong();
    private final CompletableFuture<Void> mayOpen = new CompletableFuture<>();
    private final OpenAlAudio audio = new OpenAlAudio(this::openLoopback, clock::get, warnings::add);
    private long device;

    @AfterEach
    void close() {
        mayOpen.complete(null);
        audio.close();
    }

    @Test
    void playsAtTheGivenPitchAndThenEnds() {
        Clip clip = audio.load("tone", tone(1));
        clip.play(0, 1, 1);
        assertThat(listen(0.25).hertz()).isCloseTo(440, within(5.0));

        clip.play(0, 1, 2);
        assertThat(listen(0.2).hertz()).isCloseTo(880, within(10.0));
        listen(0.1);
        assertThat(listen(0.1).peak()).isZero();
    }

    @Test
    void volumesMultiplyAndVoicesAddUp() {
        Clip clip = audio.load("tone", tone(1));
        clip.play(0, 1, 1);
        double full = settledPeak();
        assertThat(full).isGreaterThan(0.25);

        audio.setMasterVolume(0.5f);
        clip.play(0, 0.5f, 1);
        assertThat(settledPeak()).isCloseTo(full / 4, withinPercentage(2));

        clip.play(0, 0.5f, 1);
        clip.play(31, 0.5f, 1);
        assertThat(settledPeak()).isCloseTo(full / 2, withinPercentage(2));

        audio.stop(0);
        assertThat(settledPeak()).isCloseTo(full / 4, withinPercentage(2));

        audio.setMasterVolume(0);
        assertThat(settledPeak()).isZero();
    }

    @Test
    void stereoKeepsItsSides() {
        audio.load("left only", tone(2)).play(0, 1, 1);
        Output output = listen(0.1);

        assertThat(output.peak(0)).isCloseTo(0.5, within(0.01));
        assertThat(output.peak(1)).isZero();
    }

    @Test
    void playsOggVorbis() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("/sounds/440hz-half-second.ogg")) {
            audio.load("tone.ogg", new SoundData(Encoding.OGG_VORBIS, in.readAllBytes(), 1, 22_050, 11_025))
                    .play(0, 1, 1);
        }
        listen(0.1);
        assertThat(listen(0.3).hertz()).isCloseTo(440, within(5.0));
        assertThat(warnings).isEmpty();
    }

    @Test
    void whatCannotBeDecodedIsSilentWithAWarning() {
        audio.load("odd.ogg", new SoundData(Encoding.OGG_VORBIS, new byte[100], 1, RATE, 1))
                .play(0, 1, 1);

        assertThat(listen(0.1).peak()).isZero();
        assertThat(warnings).singleElement().asString().contains("odd.ogg", "cannot be decoded");
    }

    @Test
    void effectsDoNotBurstOutOfADeviceThatOpensLate() {
        Clip clip = audio.load("tone", tone(1));
        clip.play(0, 1, 1);
        clock.addAndGet(TimeUnit.SECONDS.toNanos(3));
        assertThat(listen(0.1).peak()).isZero();

        clip.play(1, 1, 1);
        assertThat(listen(0.1).peak()).isPositive();
    }

    @Test
    void musicWaitsForADeviceThatOpensLateAndThenEnds() {
        audio.playMusic("tone", tone(1), false, 1);
        clock.addAndGet(TimeUnit.SECONDS.toNanos(3));

        assertThat(listen(0.45).hertz()).isCloseTo(440, within(5.0));
        listen(0.1);
        assertThat(listen(0.1).peak()).isZero();
    }

    @Test
    void musicLoopsWithNoSampleAddedOrDropped() {
        audio.playMusic("tone", tone(2), true, 1);
        listen(0.25);

        // The tone is a whole number of periods, so three joins later it must still be in step with itself.
        float[] early = listen(0.1).stereo();
        assertThat(listen(1.5).hertz()).isCloseTo(440, within(1.0));
        Output late = listen(0.1);
        assertThat(late.peak()).isCloseTo(0.5, within(0.01));
        assertThat(late.stereo()).containsExactly(early, within(0.001f));
    }

    @Test
    void musicHasItsOwnVolumeUnderTheMasters() {
        Track track = audio.playMusic("tone", tone(2), true, 0.5f);
        assertThat(settledPeak()).isCloseTo(0.25, withinPercentage(2));

        track.setVolume(0.2f);
        audio.setMasterVolume(0.5f);
        IntStream.range(0, OpenAlAudio.VOICES).forEach(audio::stop);
        assertThat(settledPeak()).isCloseTo(0.05, withinPercentage(2));

        track.stop();
        assertThat(settledPeak()).isLessThan(0.0001);
    }

    @Test
    void aLibraryThatDoesNotLoadMeansSilenceAndOneWarning() {
        OpenAlAudio broken = new OpenAlAudio(
                () -> {
                    throw new UnsatisfiedLinkError("no libopenal");
                },
                clock::get,
                warnings::add);
        broken.load("tone", tone(1)).play(0, 1, 1);
        CompletableFuture.runAsync(() -> {}, broken.audioThread()).join();
        broken.close();
        broken.close();

        assertThat(warnings).singleElement().asString().contains("no libopenal");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aMachineWithoutASoundCardPrintsNothing(@TempDir Path temp) throws Exception {
        Path printed = temp.resolve("printed.txt");
        ProcessBuilder java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        PlaysOnTheDefaultDevice.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(printed.toFile());
        // With an empty configuration ALSA knows no device, whatever this machine has.
        java.environment().put("ALSOFT_DRIVERS", "alsa");
        java.environment()
                .put(
                        "ALSA_CONFIG_PATH",
                        Files.createFile(temp.resolve("alsa.conf")).toString());
        java.environment().remove("JAVA_TOOL_OPTIONS");

        assertThat(java.start().waitFor()).isZero();
        assertThat(printed).isEmptyFile();
    }

    private OpenAlOutput openLoopback() {
        mayOpen.join();
        device = alcLoopbackOpenDeviceSOFT((ByteBuffer) null);
        return OpenAlOutput.open(
                device,
                ALC_FORMAT_CHANNELS_SOFT,
                ALC_STEREO_SOFT,
                ALC_FORMAT_TYPE_SOFT,
                ALC_FLOAT_SOFT,
                ALC_FREQUENCY,
                RATE,
                0);
    }

    /** Skips the short fade with which OpenAL hides a change. */
    private double settledPeak() {
        listen(0.05);
        return listen(0.05).peak();
    }

    private Output listen(double seconds) {
        mayOpen.complete(null);
        int frames = (int) (seconds * RATE);
        float[] samples = new float[2 * frames];
        CompletableFuture.runAsync(() -> alcRenderSamplesSOFT(device, samples, frames), audio.audioThread())
                .join();
        return new Output(samples);
    }

    /** Returns half a second of 440 Hz at half of full scale, in the first channel only. */
    private static SoundData tone(int channels) {
        int frames = RATE / 2;
        ByteBuffer pcm = ByteBuffer.allocate(frames * channels * 2).order(ByteOrder.LITTLE_ENDIAN);
        for (int frame = 0; frame < frames; frame++) {
            pcm.putShort(frame * channels * 2, (short) (16_384 * Math.sin(2 * Math.PI * 440 * frame / RATE)));
        }
        return new SoundData(Encoding.PCM_16, pcm.array(), channels, RATE, frames);
    }

    private record Output(float[] stereo) {
        double peak() {
            return Math.max(peak(0), peak(1));
        }

        double peak(int channel) {
            return IntStream.range(0, stereo.length / 2)
                    .mapToDouble(frame -> Math.abs(stereo[2 * frame + channel]))
                    .max()
                    .orElseThrow();
        }

        double hertz() {
            long rises = IntStream.range(1, stereo.length / 2)
                    .filter(frame -> stereo[2 * frame - 2] < 0.1 && stereo[2 * frame] >= 0.1)
                    .count();
            return rises * RATE / (stereo.length / 2.0);
        }
    }

    static final class PlaysOnTheDefaultDevice {
        public static void main(String[] args) {
            try (OpenAlAudio audio = OpenAlAudio.openOrSilent(System.err::println)) {
                audio.load("tone", tone(1)).play(0, 1, 1);
                CompletableFuture.runAsync(() -> {}, audio.audioThread()).join();
            }
        }
    }
}
