package dev.copra.conformance;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The program behind {@code scripts/conform}, which has already dealt with the usage. */
public final class Conform {
    private final PrintStream out;
    private int passed;
    private int failed;
    private int skipped;

    private Conform(PrintStream out) {
        this.out = out;
    }

    /** Takes the folder of vectors as its one argument. */
    public static void main(String[] args) {
        System.exit(run(Path.of(args[0]), System.out) ? 0 : 1);
    }

    /** Reports on every vector in a folder, and tells whether there were some and all of them passed. */
    static boolean run(Path folder, PrintStream out) {
        Conform conform = new Conform(out);
        conform.checkFolder(folder);
        if (conform.skipped > 0) {
            out.println(conform.skipped + " skipped: they record a bug of Cocos2d-x and give no expected rows");
        }
        out.println(conform.passed + " passed, " + conform.failed + " failed");
        return conform.failed == 0;
    }

    static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".json"))
                    .sorted()
                    .toList();
        }
    }

    private void checkFolder(Path folder) {
        try {
            filesIn(folder).forEach(this::checkFile);
            if (passed + failed + skipped == 0) {
                fail(folder.toString(), "holds no vectors. Give a folder of .json files.");
            }
        } catch (IOException e) {
            fail(folder.toString(), "is not a folder that can be read.");
        }
    }

    private void checkFile(Path file) {
        try {
            for (Vector vector : Vector.readAll(file)) {
                if (vector.isAssertable()) {
                    vector.check().ifPresentOrElse(difference -> fail(vector.id(), difference), () -> passed++);
                } else {
                    skipped++;
                }
            }
        } catch (VectorException e) {
            fail(file.toString(), String.valueOf(e.getMessage()));
        }
    }

    private void fail(String what, String why) {
        failed++;
        out.println("FAIL " + what + ": " + why);
    }
}
