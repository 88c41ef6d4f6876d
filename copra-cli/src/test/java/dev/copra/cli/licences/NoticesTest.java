package dev.copra.cli.licences;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.cli.TestJars;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NoticesTest {
    @TempDir
    Path temp;

    private final StringWriter progress = new StringWriter();
    private final List<Path> classPath = new ArrayList<>();

    @BeforeEach
    void addTheGame() throws IOException {
        classPath.add(Files.createDirectories(temp.resolve("game/target/classes")));
    }

    @Test
    void onlyTheWorksThatShipAreThereAndALongTextOnlyOnce() throws IOException {
        classPath.add(temp.resolve("copra-core/target/quick/classes"));
        classPath.add(temp.resolve("org/lwjgl/lwjgl-openal/3.4.3/lwjgl-openal-3.4.3-natives-linux.jar"));
        classPath.add(temp.resolve("javazoom/jlayer/1.0.1/jlayer-1.0.1.jar"));

        assertThat(notices(Notices.FONTS))
                .contains(
                        "the Copra authors", "UNICODE LICENSE", "Bitstream", "\nOpenAL Soft (", "\nJLayer (", "FFTPACK")
                .containsOnlyOnce("Version 2, June 1991")
                .doesNotContain("dyn4j", "FreeType", "TeaVM", "Java runtime", "game's authors");
        assertThat(progress.toString()).isEmpty();
    }

    @Test
    void theGameAndItsOwnLibrariesAddTheirs() throws IOException {
        Path credits = Files.createDirectories(classPath.get(0).resolve("META-INF/licenses"));
        Files.write(credits.resolve("music.txt"), new byte[] {'Z', 'o', (byte) 0xEB});
        classPath.add(TestJars.write(
                temp.resolve("maze-2.jar"),
                "LICENSE",
                "terms",
                "META-INF/NOTICE.md",
                "thanks",
                "a/License.class",
                "code"));
        classPath.add(TestJars.write(temp.resolve("dice/1.1/dice-1.1.jar"), "licensee.txt", "unrelated"));
        Files.writeString(
                temp.resolve("dice/1.1/dice-1.1.pom"), "<name>Dice</name><license>\n<name>ISC</name></license>");

        assertThat(notices())
                .containsSubsequence("game's authors", "Zoë", "maze-2.jar", "terms", "thanks", "dice-1.1.jar (ISC)")
                .doesNotContain("License.class", "unrelated");
        assertThat(progress.toString())
                .contains("dice-1.1.jar (ISC) has no licence text")
                .doesNotContain("maze");
    }

    @Test
    void everyWorkHasItsTextAndItsRowInTheManual() throws IOException {
        String manual = Files.readString(Path.of("../docs/licences.md"));

        for (Work work : Work.ALL) {
            assertThat(manual).contains("| " + work.name() + " | " + work.licence() + " |");
            assertThat(work.texts()).allMatch(text -> Work.class.getResource(text + ".txt") != null);
        }
        assertThat(Files.readString(Path.of("src/main/resources/dev/copra/cli/licences/copra.txt")))
                .isEqualTo(Files.readString(Path.of("../LICENSE")));
    }

    private String notices(String... added) throws IOException {
        return new String(Notices.of(classPath, new PrintWriter(progress, true)).bytes(added), UTF_8);
    }
}
