package dev.copra.checks.corpus;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.copra.assets.AssetFile;
import dev.copra.assets.DataValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Real games' assets, with an {@code expected.json} of facts about them. Where they are absent, every method skips the
 * test that calls it.
 */
public final class Corpus {
    private static final String FACTS = "expected.json";

    private Corpus() {}

    /** Returns {@code ../shared/corpus} beside the checkout. */
    public static Path folder() {
        Path checkout = Path.of("").toAbsolutePath();
        while (checkout.getParent() != null && !Files.isDirectory(checkout.resolve("copra-core"))) {
            checkout = checkout.getParent();
        }
        Path corpus = checkout.resolveSibling("shared").resolve("corpus");
        assumeTrue(Files.isRegularFile(corpus.resolve(FACTS)), () -> "There is no corpus at " + corpus);
        return corpus;
    }

    /** Returns one section of the facts, such as {@code "sheets"}. Its members' keys are paths below the folder. */
    public static DataValue expected(String section) {
        return file(FACTS).json().get(section);
    }

    public static AssetFile file(String path) {
        try {
            return AssetFile.of(path, Files.readAllBytes(folder().resolve(path)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
