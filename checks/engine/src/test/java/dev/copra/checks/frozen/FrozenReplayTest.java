package dev.copra.checks.frozen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.copra.app.Application;
import dev.copra.scene.Scene;
import dev.copra.testkit.CopraTest;
import dev.copra.testkit.TestGame;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Recordings in version 1 of the format, which every release must play. */
@CopraTest
class FrozenReplayTest {
    private static final Path FOLDER = Path.of("src/test/frozen/replay-1");

    @BeforeEach
    void useTheFrozenAssets(TestGame game) {
        game.useAssets(FOLDER.resolve("assets"));
    }

    @Test
    void everyFrameMatchesAndTheGameHearsWhatItHeardThen(TestGame game) throws IOException {
        game.replay(FrozenGame.application(), FOLDER.resolve("closed.replay"));

        assertThat(game.scene(FrozenGame.class).heard).isEqualTo(Files.readAllLines(FOLDER.resolve("closed.txt")));
    }

    @Test
    void aCrashHappensAgain(TestGame game) {
        assertThatThrownBy(() -> game.replay(FrozenGame.application(), FOLDER.resolve("crashed.replay")))
                .hasMessage("C is for crash");
    }

    @Test
    void aRecordingOfAGameThatRanOnIsPlayedToItsEnd(TestGame game) {
        game.replay(FrozenGame.application(), FOLDER.resolve("stopped.replay"));

        assertThat(game.stats().frameCount()).isEqualTo(4);
    }

    @Test
    void aDifferenceFromAnotherReleasesRecordingNamesThatRelease(TestGame game, @TempDir Path folder)
            throws IOException {
        Path older = Files.write(folder.resolve("older.replay"), asIfFromRelease9(FOLDER.resolve("stopped.replay")));

        game.replay(FrozenGame.application(), older);
        assertThatThrownBy(() -> game.replay(Application.of("Frozen", 200, 100, Scene::new), older))
                .hasMessageContainingAll("at frame 1 of 4", "recorded with Copra 9.");
    }

    /** Changes the first digit of the header's release, and mends the checksum. */
    private static byte[] asIfFromRelease9(Path file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
        int releaseAt = "COPRA-REPLAY\r\n\0\n".getBytes(StandardCharsets.US_ASCII).length + Integer.BYTES;
        int trailerAt = bytes.limit() - 3 * Integer.BYTES;
        int endingAt = bytes.getInt(trailerAt + Integer.BYTES);
        int before = checksum(bytes, endingAt);
        bytes.put(releaseAt + 1, (byte) ('9' << 1));
        return bytes.putInt(trailerAt, bytes.getInt(trailerAt) ^ before ^ checksum(bytes, endingAt))
                .array();
    }

    private static int checksum(ByteBuffer bytes, int length) {
        var checksum = new CRC32();
        checksum.update(bytes.array(), 0, length);
        return (int) checksum.getValue();
    }
}
