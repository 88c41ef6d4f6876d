package dev.copra.desktop.internal.services;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileSaveStoreTest {
    @TempDir
    Path temp;

    @Test
    void onlyAWriteMakesTheFolderAndNoDraftIsLeft() throws IOException {
        Path folder = temp.resolve("copra/game");
        FileSaveStore store = new FileSaveStore(folder);
        assertThat(store.read("a")).isNull();
        assertThat(temp).isEmptyDirectory();

        store.write("a", new byte[] {1, 2, 3});
        store.write("a", new byte[] {4});
        assertThat(new FileSaveStore(folder).read("a")).containsExactly(4);
        assertThat(folder.toFile().list()).containsExactly("a");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "An open file cannot be replaced")
    void theOldFileIsReplacedAndNeverWrittenInto() throws IOException {
        FileSaveStore store = new FileSaveStore(temp);
        store.write("a", new byte[] {1, 2, 3});
        try (InputStream old = Files.newInputStream(temp.resolve("a"))) {
            store.write("a", new byte[] {4});
            assertThat(old.readAllBytes()).containsExactly(1, 2, 3);
        }
    }

    @Test
    void aFailedWriteSaysWhyAndTidiesUp() throws IOException {
        Files.createDirectories(temp.resolve("a/occupied"));
        assertThatIOException().isThrownBy(() -> new FileSaveStore(temp).write("a", new byte[1]));
        assertThat(temp.toFile().list()).containsExactly("a");

        Path file = Files.createFile(temp.resolve("file"));
        assertThatIOException()
                .isThrownBy(() -> new FileSaveStore(file).write("a", new byte[1]))
                .withMessageContaining("is a file, where a folder is needed");
    }

    @Test
    void draftsOfAProcessThatDiedLongAgoAreSweptAway() throws IOException {
        Files.setLastModifiedTime(Files.createFile(temp.resolve(".draft-old")), FileTime.fromMillis(1000));
        Files.createFile(temp.resolve(".draft-recent"));

        new FileSaveStore(temp).write("a", new byte[1]);
        assertThat(temp.toFile().list()).containsExactlyInAnyOrder("a", ".draft-recent");
    }

    @Test
    void knowsWhereCocosKeptItsValues() {
        String home = temp.toString();
        assertThat(FileSaveStore.cocosFolder("Linux", Map.of(), home)).isEqualTo(temp.resolve(".config"));
        assertThat(FileSaveStore.cocosFolder("Windows 11", Map.of(), home)).isEqualTo(temp.resolve("AppData/Local"));
        assertThat(FileSaveStore.cocosFolder("Windows 11", Map.of("LOCALAPPDATA", home), ""))
                .isEqualTo(temp);
    }

    @Test
    void usesEachSystemsUsualPlace() {
        String home = temp.toString();
        Path chosen = temp.resolve("chosen");

        assertThat(FileSaveStore.dataFolder("Linux", Map.of(), home)).isEqualTo(temp.resolve(".local/share"));
        assertThat(FileSaveStore.dataFolder("Linux", Map.of("XDG_DATA_HOME", chosen.toString()), home))
                .isEqualTo(chosen);
        assertThat(FileSaveStore.dataFolder("Linux", Map.of("XDG_DATA_HOME", "", "HOME", chosen.toString()), home))
                .isEqualTo(chosen.resolve(".local/share"));
        assertThat(FileSaveStore.dataFolder("Mac OS X", Map.of(), home))
                .isEqualTo(temp.resolve("Library/Application Support"));
        assertThat(FileSaveStore.dataFolder("Windows 11", Map.of("APPDATA", chosen.toString()), home))
                .isEqualTo(chosen);
        assertThat(FileSaveStore.dataFolder("Windows 11", Map.of(), home)).isEqualTo(temp.resolve("AppData/Roaming"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "..", "a/b", "a\\b", "c:"})
    void anIdIsOnePlainName(String id) {
        assertThatIllegalArgumentException().isThrownBy(() -> FileSaveStore.forGame(id));
    }
}
