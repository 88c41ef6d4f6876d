package dev.copra.checks.robustness;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder, for readers that take only files on disk. */
final class Scratch {
    interface Use {
        void accept(Path folder) throws IOException;
    }

    private Scratch() {}

    /** Puts one file into a new folder, runs what uses that, and deletes it all. */
    static void with(String path, byte[] content, Use use) throws IOException {
        Path folder = Files.createTempDirectory("copra-robustness");
        try {
            Path file = folder.resolve(path);
            Files.createDirectories(file.resolveSibling(""));
            Files.write(file, content);
            use.accept(folder);
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                // Windows keeps a font that is still mapped into memory.
                files.sorted(Comparator.reverseOrder())
                        .map(Path::toFile)
                        .filter(file -> !file.delete())
                        .forEach(File::deleteOnExit);
            }
        }
    }
}
