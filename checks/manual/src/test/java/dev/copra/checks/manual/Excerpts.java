package dev.copra.checks.manual;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.commonmark.node.FencedCodeBlock;

/** Compares a block with the file that it quotes, which the build compiles elsewhere. */
final class Excerpts {
    private static final String GAP = "// ...";

    private Excerpts() {}

    /** Indentation and blank lines do not count, and a gap stands for any number of lines. */
    static Optional<Fault> check(Page page, FencedCodeBlock block, String origin) {
        Path file = page.file().resolveSibling(origin);
        if (!origin.matches(".*src/(main|test)/java/.*\\.java") || !Files.isRegularFile(file)) {
            return Optional.of(page.fault(block, origin + " is not a Java file of the build."));
        }
        List<String> rest = Checkout.read(file)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        List<String> lines = block.getLiteral().lines().map(String::strip).toList();
        var run = new ArrayList<String>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.equals(GAP)) {
                rest = rest.subList(Collections.indexOfSubList(rest, run) + run.size(), rest.size());
                run.clear();
            } else if (!line.isEmpty()) {
                run.add(line);
                if (Collections.indexOfSubList(rest, run) < 0) {
                    return Optional.of(new Fault(
                            page.file(), Page.lineOf(block) + 1 + i, origin + " does not have this line here."));
                }
            }
        }
        return Optional.empty();
    }
}
