package dev.copra.checks.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Lends the browser checks' comparison to tests in other packages. */
public final class Pictures {
    private Pictures() {}

    public static void assertAlike(Path actual, Path expected) throws IOException {
        read(actual).assertLike(read(expected), "played", 4, 0.001);
    }

    static Picture read(Path file) throws IOException {
        return Picture.decode(Files.readAllBytes(file));
    }
}
