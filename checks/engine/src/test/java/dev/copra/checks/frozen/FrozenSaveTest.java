package dev.copra.checks.frozen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.desktop.internal.services.FileSaveStore;
import dev.copra.input.GamepadButton;
import dev.copra.input.Key;
import dev.copra.input.MouseButton;
import dev.copra.math.internal.GameThread;
import dev.copra.saves.Saves;
import dev.copra.saves.internal.SaveBook;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A player's folder of saves in version 1 of the format, which every release must read. */
class FrozenSaveTest {
    private static final Path FROZEN = Path.of("src/test/frozen/save-1");
    private static final String BINDINGS = "copra.inputs.main";

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @BeforeEach
    void copyTheFolder() throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(FROZEN)) {
            for (Path file : files) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
    }

    @Test
    void everyValueIsAsItWasPut() {
        assertHoldsEveryValue(open());
        assertThat(warnings).isEmpty();
    }

    @Test
    void nothingIsLostWhenThisReleaseWritesTheFile() {
        Saves saves = open();
        saves.putInt("added", 1);
        saves.flush();

        assertHoldsEveryValue(open());
        assertThat(open().getInt("added", 0)).isEqualTo(1);
    }

    @Test
    void theBackupStandsInForADamagedFile() throws IOException {
        Files.write(folder.resolve("values.save"), new byte[100]);

        assertHoldsEveryValue(open());
        assertThat(warnings).singleElement().asString().contains("the last good one is used");
    }

    @Test
    void blobsKeepTheirNamesAndBytes() {
        byte[] everyByte = new byte[256];
        for (int i = 0; i < everyByte.length; i++) {
            everyByte[i] = (byte) i;
        }
        Saves saves = open();

        assertThat(saves.blobNames()).containsExactly("Slot 1/é", "empty");
        assertThat(saves.readBlob("Slot 1/é")).isEqualTo(everyByte);
        assertThat(saves.readBlob("empty")).isEmpty();
        assertThat(warnings).isEmpty();
    }

    @Test
    void whatWasImportedIsNotImportedAgain() throws IOException {
        Files.writeString(folder.resolve("UserDefault.xml"), "<userDefaultRoot><gone>1</gone></userDefaultRoot>");

        assertThat(open().importUserDefault("OldFrozen")).isFalse();
    }

    @Test
    @CopraTest
    void thePlayersBindingsComeBack(TestGame game) {
        game.start();
        game.director().saves().putString(BINDINGS, open().getString(BINDINGS, ""));

        assertThat(game.director().inputs().define("jump", Key.SPACE).bindings())
                .containsExactly(Key.W, MouseButton.RIGHT, GamepadButton.NORTH);
    }

    private Saves open() {
        return new SaveBook(new GameThread(), new FileSaveStore(folder), warnings::add);
    }

    private static void assertHoldsEveryValue(Saves saves) {
        byte[] missing = {42};
        assertThat(saves.getBoolean("terminated", false)).isTrue();
        assertThat(saves.getBoolean("muted", true)).isFalse();
        assertThat(saves.getInt("best", 0)).isEqualTo(-42);
        assertThat(saves.getLong("least", 0)).isEqualTo(Long.MIN_VALUE);
        assertThat(saves.getLong("most", 0)).isEqualTo(Long.MAX_VALUE);
        assertThat(saves.getFloat("volume", 0)).isEqualTo(0.1f);
        assertThat(saves.getDouble("huge", 0)).isEqualTo(Double.MAX_VALUE);
        assertThat(saves.getDouble("tiny", 0)).isEqualTo(-2.5e-300);
        assertThat(1 / saves.getDouble("zero", 1)).isEqualTo(Double.NEGATIVE_INFINITY);
        assertThat(saves.getString("note", "missing")).isEqualTo("naïve 猫 😀");
        assertThat(saves.getString("", "missing")).isEmpty();
        assertThat(saves.getString("a\tkey\\\n", "missing")).isEqualTo("half \ud83d\r\n\0\\u0041");
        assertThat(saves.getBytes("bytes", missing)).containsExactly(0, -1, 10, -128);
        assertThat(saves.getBytes("no bytes", missing)).isEmpty();

        // These were imported, and so have no type of their own.
        assertThat(saves.getInt("coins", 0)).isEqualTo(12);
        assertThat(saves.getString("coins", "missing")).isEqualTo("12");
        assertThat(saves.getFloat("speed", 0)).isEqualTo(1.5f);
        assertThat(saves.getBoolean("sound", false)).isTrue();
        assertThat(saves.getBytes("avatar", missing)).containsExactly(1, 2, 3);
    }
}
