package dev.copra.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A file that says what some output was made from. It is written last, so work that was cut short is done again.
 *
 * @param sources the {@link Fingerprint} of the input as it is now
 */
record Stamp(Path file, String sources) {
    boolean isCurrent() throws IOException {
        return Files.exists(file) && Files.readString(file).equals(sources);
    }

    void erase() throws IOException {
        Files.deleteIfExists(file);
    }

    void write() throws IOException {
        Folders.write(file, sources.getBytes(StandardCharsets.UTF_8));
    }
}
