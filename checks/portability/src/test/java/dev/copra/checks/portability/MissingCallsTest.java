package dev.copra.checks.portability;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.checks.portability.game.Reckless;
import dev.copra.cli.MissingCalls;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the author of {@link Reckless} is told, from each target's real tool. */
class MissingCallsTest {
    private static final Path PROJECT = Path.of("").toAbsolutePath();
    private static final Path SOURCES = PROJECT.resolve("src/test/java");
    private static final String GAME = Reckless.class.getName().replace('.', '/');

    @TempDir
    Path scratch;

    @Test
    void androidNamesTheGamesLines() throws Exception {
        List<String> classes = ClassFiles.beside(Reckless.class).stream()
                .filter(name -> name.matches(".*\\.(game|library)\\.[^.]+"))
                .toList();
        ClassFiles.forAndroid(classes, scratch).report(List.of(Reckless.class.getName()), scratch.resolve("report"));

        assertReportMatchesTheComments();
    }

    @Test
    void theBrowserNamesTheGamesLines() throws Exception {
        BrowserCheck.report(Reckless.class, scratch.resolve("report"));

        assertReportMatchesTheComments();
    }

    private void assertReportMatchesTheComments() throws IOException {
        Path classFile = scratch.resolve("classes/" + GAME + ".class");
        Files.createDirectories(classFile.getParent());
        Files.write(classFile, ClassFiles.read(Reckless.class.getName()));
        String message = new MissingCalls(scratch.resolve("classes"), SOURCES, PROJECT)
                .explain(scratch.resolve("report"), "It")
                .getMessage();

        Map<Integer, String> said = new TreeMap<>();
        Pattern.compile("(?m)^" + Pattern.quote(Path.of("src/test/java", GAME + ".java") + ":") + "(\\d+): (.*)")
                .matcher(message)
                .results()
                .forEach(line -> said.merge(Integer.valueOf(line.group(1)), line.group(2), String::concat));
        Map<Integer, String> expected = new TreeMap<>();
        List<String> source = Files.readAllLines(SOURCES.resolve(GAME + ".java"));
        for (int i = 0; i < source.size(); i++) {
            if (source.get(i).contains("; // ")) {
                expected.put(i + 1, source.get(i).replaceFirst(".*; // ", ""));
            }
        }
        assertThat(expected).isNotEmpty();
        assertThat(said.keySet()).as(message).isEqualTo(expected.keySet());
        expected.forEach((line, words) -> assertThat(said.get(line)).as(message).endsWith(words));
        assertThat(message)
                .contains("\n    show(new Rectangle());", "\n    Use Vec2 and Rect", "@Unportable")
                .doesNotContain("\nIn ");
    }
}
