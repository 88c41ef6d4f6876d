package dev.copra.text.internal.unicode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.copra.math.internal.IntList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Runs Unicode's own test files, from Debian's unicode-data, where they are of the tables' version. */
class ConformanceTest {
    private static final Path DATA = Path.of("/usr/share/unicode");

    private final BidiLevels bidi = new BidiLevels();

    @BeforeEach
    void needsTheData() throws IOException {
        Path readMe = DATA.resolve("ReadMe.txt");
        assumeTrue(
                Files.exists(readMe) && Files.readString(readMe).contains(UnicodeTables.VERSION),
                "needs unicode-data " + UnicodeTables.VERSION);
    }

    @Test
    void graphemesForwards() throws IOException {
        assertBreaks(
                "GraphemeBreakTest.txt",
                600,
                text -> IntStream.iterate(
                        Graphemes.end(text, 0, text.length()),
                        end -> end <= text.length(),
                        end -> end == text.length() ? end + 1 : Graphemes.end(text, end, text.length())));
    }

    @Test
    void graphemesBackwards() throws IOException {
        assertBreaks(
                "GraphemeBreakTest.txt",
                600,
                text -> IntStream.rangeClosed(1, text.length())
                        .filter(index -> index == text.length() || Graphemes.start(text, index) == index));
    }

    @Test
    void words() throws IOException {
        assertBreaks(
                "WordBreakTest.txt",
                1800,
                text -> IntStream.rangeClosed(1, text.length()).filter(index -> Words.isBoundary(text, index)));
    }

    @Test
    void lines() throws IOException {
        LineBreaks breaks = new LineBreaks();
        assertBreaks("LineBreakTest.txt", 7000, text -> {
            breaks.reset(text, 0, text.length());
            return IntStream.iterate(
                    breaks.next(), end -> end <= text.length(), end -> end == text.length() ? end + 1 : breaks.next());
        });
    }

    @Test
    void directionsOfCharacters() throws IOException {
        List<String> cases = casesOf(DATA.resolve("BidiCharacterTest.txt"));
        List<String> failed = new ArrayList<>();
        for (String line : cases) {
            String[] fields = line.split(";");
            IntList paragraph = new IntList();
            for (String hex : fields[0].split(" ")) {
                paragraph.add(Integer.parseInt(hex, 16));
            }
            int level = fields[1].equals("2") ? BidiLevels.BY_FIRST_LETTER : Integer.parseInt(fields[1]);
            if (bidi.resolve(paragraph, level) != Integer.parseInt(fields[2]) || !resolvedAs(fields[3], fields[4])) {
                failed.add(line);
            }
        }
        assertThat(cases).hasSizeGreaterThan(90_000);
        assertThat(failed.stream().limit(10)).isEmpty();
    }

    @Test
    void directionsOfClasses() throws IOException {
        Map<String, Integer> examples = new HashMap<>();
        for (int codePoint = 0x2069; codePoint > 0; codePoint--) {
            examples.put(Unicode.kindOf(codePoint).bidi().name(), codePoint);
        }
        List<String> failed = new ArrayList<>();
        String levels = "";
        String order = "";
        int count = 0;
        for (String line : casesOf(DATA.resolve("BidiTest.txt"))) {
            String value = line.substring(Math.max(line.indexOf(':'), line.indexOf(';')) + 1)
                    .strip();
            if (line.startsWith("@Levels")) {
                levels = value;
            } else if (line.startsWith("@Reorder")) {
                order = value;
            } else {
                IntList paragraph = new IntList();
                for (String name : line.substring(0, line.indexOf(';')).split(" ")) {
                    paragraph.add(examples.get(name));
                }
                // The bits stand for the paragraph levels: by the first letter, 0 and 1.
                for (int bit = 0; bit < 3; bit++) {
                    if ((Integer.parseInt(value) >> bit & 1) != 0) {
                        count++;
                        bidi.resolve(paragraph, bit - 1);
                        if (!resolvedAs(levels, order)) {
                            failed.add(line);
                        }
                    }
                }
            }
        }
        assertThat(count).isGreaterThan(700_000);
        assertThat(failed.stream().limit(10)).isEmpty();
    }

    /** A level of "x" marks a character that the rules remove. */
    private boolean resolvedAs(String expectedLevels, String expectedOrder) {
        String[] expected = expectedLevels.split(" ");
        IntList kept = new IntList();
        IntList levels = new IntList();
        for (int i = 0; i < expected.length; i++) {
            if (!expected[i].equals("x")) {
                if (Integer.parseInt(expected[i]) != bidi.level(i)) {
                    return false;
                }
                kept.add(i);
                levels.add(bidi.level(i));
            }
        }
        IntList order = new IntList();
        BidiOrder.arrange(levels, order);
        StringJoiner found = new StringJoiner(" ");
        for (int i = 0; i < order.size(); i++) {
            found.add(Integer.toString(kept.get(order.get(i))));
        }
        return found.toString().equals(expectedOrder);
    }

    private static void assertBreaks(String file, int atLeast, Function<String, IntStream> finder) throws IOException {
        List<String> cases = casesOf(DATA.resolve("auxiliary").resolve(file));
        List<String> failed = new ArrayList<>();
        for (String line : cases) {
            StringBuilder text = new StringBuilder();
            List<Integer> expected = new ArrayList<>();
            for (String token : line.substring(2).split(" ")) {
                if (token.equals("÷")) {
                    expected.add(text.length());
                } else if (!token.equals("×")) {
                    text.appendCodePoint(Integer.parseInt(token, 16));
                }
            }
            List<Integer> found = finder.apply(text.toString()).boxed().toList();
            if (!found.equals(expected)) {
                failed.add(line + " gave " + found);
            }
        }
        assertThat(cases).hasSizeGreaterThan(atLeast);
        assertThat(failed.stream().limit(10)).isEmpty();
    }

    private static List<String> casesOf(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .map(line -> (line.contains("#") ? line.substring(0, line.indexOf('#')) : line).strip())
                .filter(line -> !line.isEmpty())
                .toList();
    }
}
