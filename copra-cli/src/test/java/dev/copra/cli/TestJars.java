package dev.copra.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes small libraries. */
public final class TestJars {
    private TestJars() {}

    /** Takes each file's name and then its text. */
    public static Path write(Path file, String... namesAndTexts) throws IOException {
        Files.createDirectories(file.getParent());
        try (Archive jar = Archive.jar(file)) {
            for (int i = 0; i < namesAndTexts.length; i += 2) {
                jar.add(namesAndTexts[i], namesAndTexts[i + 1].getBytes(StandardCharsets.UTF_8));
            }
        }
        return file;
    }
}
