package dev.copra.desktop.internal.services;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.platform.internal.SoundData;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.openal.SOFTSystemEvents;

/** Machines with no sound, or that lose it. What is heard on the others is tested in {@code checks/contract}. */
class OpenAlAudioTest {
    @Test
    void aLibraryThatDoesNotLoadMeansSilenceAndOneWarning() {
        List<String> warnings = new CopyOnWriteArrayList<>();
        OpenAlAudio broken = new OpenAlAudio(
                () -> {
                    throw new UnsatisfiedLinkError("no libopenal");
                },
                Decoders::newThread,
                System::nanoTime,
                warnings::add);
        broken.setMasterVolume(0.5f);
        CompletableFuture.runAsync(() -> {}, broken.audioThread()).join();
        assertThat(broken.isLocked()).isFalse();
        broken.close();
        broken.close();

        assertThat(warnings).singleElement().asString().contains("no libopenal");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aMachineWithoutASoundCardPrintsNothing(@TempDir Path temp) throws Exception {
        Path printed = temp.resolve("printed.txt");
        ProcessBuilder java = java(PlaysOnTheDefaultDevice.class, printed);
        // With an empty configuration ALSA knows no device, whatever this machine has.
        java.environment().put("ALSOFT_DRIVERS", "alsa");
        java.environment()
                .put(
                        "ALSA_CONFIG_PATH",
                        Files.createFile(temp.resolve("alsa.conf")).toString());

        assertThat(java.start().waitFor()).isZero();
        assertThat(printed).isEmptyFile();
    }

    /** OpenAL's file writer takes a pipe that nobody reads any more for an unplugged device. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aLoopGoesOnWhenADeviceComesBackAndWhenTheDefaultChanges(@TempDir Path temp) throws Exception {
        Path pipe = temp.resolve("speaker");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        Path settings = Files.writeString(temp.resolve("alsoft.conf"), "[wave]\nfile = " + pipe + "\n");
        Path printed = temp.resolve("printed.txt");
        ProcessBuilder java = java(UnplugsTheDevice.class, printed);
        java.command().add(pipe.toString());
        java.environment().put("ALSOFT_DRIVERS", "wave");
        java.environment().put("ALSOFT_CONF", settings.toString());

        Process game = java.start();
        game.waitFor(1, TimeUnit.MINUTES);
        game.destroyForcibly();

        assertThat(Files.readAllLines(printed)).containsSubsequence("heard", "locked", "heard", "unlocked", "heard");
    }

    private static ProcessBuilder java(Class<?> main, Path printed) {
        ProcessBuilder java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        main.getName())
                .redirectErrorStream(true)
                .redirectOutput(printed.toFile());
        java.environment().remove("JAVA_TOOL_OPTIONS");
        return java;
    }

    static final class UnplugsTheDevice {
        private static final int LONGER_THAN_A_HEADER = 1024;
        private static final int BYTES_OF_A_MOMENT = 32 * 1024;

        public static void main(String[] args) throws IOException {
            Path speaker = Path.of(args[0]);
            // On a clock that stands still, only an unplugged device counts as locked.
            var audio = new OpenAlAudio(OpenAlOutput::openDefault, Decoders::newThread, () -> 0, System.out::println);
            audio.load("hum", new Hum(), false).play(0, true, 1, 1, 0);
            try (InputStream first = Files.newInputStream(speaker)) {
                listen(first);
            }
            awaitLock(audio, true);
            try (InputStream second = Files.newInputStream(speaker)) {
                listen(second);
                awaitLock(audio, false);
                // The old pipe stays open, so only the news makes OpenAL open the path again, as a plain file.
                Files.delete(speaker);
                audio.defaultSpeaker.changed(SOFTSystemEvents.ALC_PLAYBACK_DEVICE_SOFT);
                second.transferTo(OutputStream.nullOutputStream());
            }
            while (Files.size(speaker) < BYTES_OF_A_MOMENT) {
                LockSupport.parkNanos(1_000_000);
            }
            try (InputStream third = Files.newInputStream(speaker)) {
                listen(third);
            }
        }

        private static void listen(InputStream speaker) throws IOException {
            speaker.readNBytes(LONGER_THAN_A_HEADER);
            int sample;
            do {
                sample = speaker.read();
            } while (sample == 0);
            System.out.println(sample > 0 ? "heard" : "closed");
        }

        private static void awaitLock(OpenAlAudio audio, boolean locked) {
            while (audio.isLocked() != locked) {
                LockSupport.parkNanos(1_000_000);
            }
            System.out.println(locked ? "locked" : "unlocked");
        }
    }

    private record Hum(Encoding encoding, int channels, int sampleRate, int frames, int byteCount)
            implements SoundData {
        Hum() {
            this(Encoding.PCM_16, 1, 48_000, 480, 960);
        }

        @Override
        public Excerpt excerpt(int firstFrame, int count) {
            byte[] level = new byte[2 * count];
            Arrays.fill(level, (byte) 0x20);
            return new Excerpt(level, 0, count, count);
        }
    }

    static final class PlaysOnTheDefaultDevice {
        public static void main(String[] args) {
            try (OpenAlAudio audio = OpenAlAudio.openOrSilent(System.err::println)) {
                audio.setMasterVolume(0.5f);
                CompletableFuture.runAsync(() -> {}, audio.audioThread()).join();
            }
        }
    }
}
