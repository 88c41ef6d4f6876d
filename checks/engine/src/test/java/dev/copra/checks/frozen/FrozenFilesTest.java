package dev.copra.checks.frozen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The frozen files stand for those on players' disks, which nobody can make again. If a test of them fails, mend the
 * engine. Lines are added below for new files, and none is ever changed.
 */
class FrozenFilesTest {
    private static final Path FOLDER = Path.of("src/test/frozen");

    /** The first half of each file's SHA-256. */
    private static final String CHECKSUMS = """
            231dbb4ccd9edd1551d229154fd09182 replay-1/assets/dot.png
            5c1558953f279baace84df7681aa5b18 replay-1/assets/hum.wav
            784637c9bc151181e6b2cd29bcf645b8 replay-1/assets/later/picture.png
            c56c0f5b175e2582b69e42b3b148c1ac replay-1/assets/locked.png
            0bd7226ea868984d97d517ccc35c0bc9 replay-1/assets/on-demand.txt
            c615431980d3e7bf9e32d8449a3e7d13 replay-1/closed.replay
            37f2969c3720cd40b3ef48683f73d67c replay-1/closed.txt
            108b5c8d6047994c3d6ae8f59f17f4c8 replay-1/crashed.replay
            2dc3b894208d32aa2f31beb90e3f395e replay-1/stopped.replay
            d85c6802423d65ada79195f99caeb481 save-1/blob-_0053lot_00201_002f_00e9.save
            d85c6802423d65ada79195f99caeb481 save-1/blob-_0053lot_00201_002f_00e9.save.backup
            55bf26bce820d66e1f4c284347198953 save-1/blob-empty.save
            55bf26bce820d66e1f4c284347198953 save-1/blob-empty.save.backup
            e3b0c44298fc1c149afbf4c8996fb924 save-1/userdefault.imported
            10c5ac91fe6d33856642800e07525d67 save-1/values.save
            10c5ac91fe6d33856642800e07525d67 save-1/values.save.backup
            """;

    @Test
    void noneHasChangedOrGone() throws IOException, NoSuchAlgorithmException {
        List<String> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(FOLDER)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                byte[] digest = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file));
                String name = FOLDER.relativize(file).toString().replace(File.separatorChar, '/');
                found.add(HexFormat.of().formatHex(digest, 0, digest.length / 2) + " " + name);
            }
        }

        assertThat(found).containsExactlyInAnyOrderElementsOf(CHECKSUMS.lines().toList());
    }
}
