package dev.copra.cli.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.cli.Host;
import dev.copra.cli.RecordingFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs against a shell script that stands in for adb. */
@DisabledOnOs(OS.WINDOWS)
class AdbTest {
    @TempDir
    Path home;

    private final Map<String, String> variables = new HashMap<>();

    @Test
    void installsAndStartsOnTheOnlyDevice() throws Exception {
        Path adb = fakeAdb("Android/Sdk/platform-tools", "* daemon started successfully\nphone\tdevice\n", "");

        Adb device = connect(null);
        device.install(home.resolve("my game.apk"), "a.b");
        device.start("a.b", "c$d.AndroidLauncher");

        assertThat(Files.readAllLines(adb.resolveSibling("calls")))
                .containsExactly(
                        "devices|",
                        "-s|phone|install|-r|" + home.resolve("my game.apk") + "|",
                        "-s|phone|shell|am|start|-n|'a.b/c$d.AndroidLauncher'|");
    }

    @Test
    void thePathIsSearchedWhenThereIsNoSdk() throws Exception {
        assertThatThrownBy(() -> connect(null)).hasMessageContainingAll("adb was not found", "copra build");

        Path adb = fakeAdb("bin", "phone\tdevice\n", "");
        variables.put("PATH", home.resolve("nothing") + ":" + adb.getParent());

        assertThat(connect(null).program()).isEqualTo(adb);
    }

    @Test
    void aDeviceMustBeThereReadyAndUnambiguous() throws Exception {
        fakeAdb("Android/Sdk/platform-tools", "", "");
        assertThatThrownBy(() -> connect(null)).hasMessageContaining("No Android device is connected");

        fakeAdb("Android/Sdk/platform-tools", "tablet\tunauthorized\nphone\tdevice\n", "");
        assertThatThrownBy(() -> connect(null)).hasMessageContaining("--device: phone, tablet");
        assertThatThrownBy(() -> connect("watch")).hasMessageContaining("No device is called \"watch\"");
        assertThatThrownBy(() -> connect("tablet")).hasMessageContainingAll("unauthorized", "allow USB debugging");
        variables.put("ANDROID_SERIAL", "phone");
        assertThat(connect(null).serial()).isEqualTo("phone");
    }

    @Test
    void failuresOnTheDeviceAreReported() throws Exception {
        fakeAdb("Android/Sdk/platform-tools", "phone\tdevice\n", """
                case $3 in
                  install) echo 'Failure [INSTALL_FAILED_UPDATE_INCOMPATIBLE]'; exit 1 ;;
                  shell) echo 'Error: Activity class does not exist.' ;;
                esac
                """);
        Adb device = connect(null);

        assertThatThrownBy(() -> device.install(home, "a.b"))
                .hasMessageContainingAll("UPDATE_INCOMPATIBLE", "adb uninstall a.b", "deletes its saves");
        assertThatThrownBy(() -> device.start("a.b", "c.D")).hasMessageContainingAll("does not exist", "did not start");
    }

    @Test
    void aRecordingIsFetchedOnceTheGameHasWrittenOne() throws Exception {
        Path adb = fakeAdb("Android/Sdk/platform-tools", "phone\tdevice\n", """
                case $3 in
                  shell) if [ -f "$here/on-device" ]; then echo "$4"; fi ;;
                  pull) cp "$here/on-device" "$5" ;;
                esac
                """);
        var files = new RecordingFiles(home.resolve("my run.replay"), null);

        connect(null).fetchRecording("a.b", home.resolve("draft"), files);
        assertThat(files.record()).doesNotExist();
        Files.writeString(adb.resolveSibling("on-device"), "frames");
        connect(null).fetchRecording("a.b", home.resolve("draft"), files);

        assertThat(files.record()).hasContent("frames");
        assertThat(adb.resolveSibling("calls")).content().contains("pull|/sdcard/Android/data/a.b/files/last.replay|");
    }

    private Adb connect(String serial) throws Exception {
        return Adb.connect(new Machine(new Host("Linux", home, 17), variables, home), serial);
    }

    private Path fakeAdb(String folder, String devices, String more) throws IOException {
        Path adb = Files.createDirectories(home.resolve(folder)).resolve("adb");
        Files.writeString(adb.resolveSibling("devices"), "List of devices attached\n" + devices + "\n");
        Files.writeString(adb, """
                #!/bin/sh
                here=$(dirname "$0")
                { printf '%s|' "$@"; echo; } >>"$here/calls"
                if [ "$1" = devices ]; then cat "$here/devices"; fi
                """ + more);
        assertThat(adb.toFile().setExecutable(true)).isTrue();
        return adb;
    }
}
