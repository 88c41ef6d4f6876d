package dev.copra.desktop.internal.services;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Machines with no sound. What is heard on the others is tested in {@code checks/contract}. */
class OpenAlAudioTest {
    @Test
    void aLibraryThatDoesNotLoadMeansSilenceAndOneWarning() {
        List<String> warnings = new CopyOnWriteArrayList<>();
        OpenAlAudio broken = new OpenAlAudio(
                () -> {
                    throw new UnsatisfiedLinkError("no libopenal");
                },
                OpenAlAudio::newDecoder,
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

    static final class PlaysOnTheDefaultDevice {
        public static void main(String[] args) {
            try (OpenAlAudio audio = OpenAlAudio.openOrSilent(System.err::println)) {
                audio.setMasterVolume(0.5f);
                CompletableFuture.runAsync(() -> {}, audio.audioThread()).join();
            }
        }
    }
}
