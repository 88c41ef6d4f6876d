package dev.copra.checks.text;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.copra.math.Color;
import dev.copra.nodes.Label;
import dev.copra.testkit.Screenshot;
import dev.copra.text.TextLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Texts, fonts and ways of looking that the tests of text share. */
final class Specimens {
    static final String ASTRONAUT = "👩\u200D🚀";
    static final String FAMILY = "👨\u200D👩\u200D👧\u200D👦";
    static final String FLAG = "🇯🇵";
    static final String ACCENTED = "e\u0301";

    /** Holds the contract's fonts, whose glyphs are rectangles. */
    static final Path FIXTURES = Path.of("../contract/src/main/resources/assets/contract");

    private Specimens() {}

    /** Returns a font of Debian's, or skips the test. */
    static Path installed(String path) {
        Path font = Path.of("/usr/share/fonts/truetype", path);
        assumeTrue(Files.exists(font), () -> "needs " + font);
        return font;
    }

    static List<String> lines(Label label) {
        TextLayout layout = label.getLayout();
        return IntStream.range(0, layout.lineCount())
                .mapToObj(line -> label.getText().substring(layout.lineStart(line), layout.lineEnd(line)))
                .toList();
    }

    static long count(Screenshot picture, Predicate<Color> wanted) {
        return IntStream.range(0, picture.width() * picture.height())
                .filter(pixel -> wanted.test(picture.pixel(pixel % picture.width(), pixel / picture.width())))
                .count();
    }
}
