package dev.copra.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The list of what a project runs with, which Maven leaves in a file so that it need not be asked again. */
final class Dependencies {
    /** Relative, because Maven writes one in each project that it builds. */
    private static final String FILE = "target/copra/dependencies";

    private static final Pattern PATH_SEPARATOR = Pattern.compile(File.pathSeparator, Pattern.LITERAL);

    private Dependencies() {}

    /** Returns the arguments that make Maven run a phase and then write the list. */
    static List<String> listedAfter(String phase) {
        return List.of(
                phase,
                "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath",
                "-DincludeScope=runtime",
                "-DoutputEncoding=UTF-8",
                "-Dmdep.outputFile=" + FILE);
    }

    /** Returns the list, or nothing if there is none or if something on it has gone. */
    static Optional<List<Path>> of(Path project) throws IOException {
        if (!Files.exists(project.resolve(FILE))) {
            return Optional.empty();
        }
        return Optional.of(read(project)).filter(entries -> entries.stream().allMatch(Files::exists));
    }

    /** Returns the list that Maven has just written. */
    static List<Path> read(Path project) throws IOException {
        List<Path> entries = new ArrayList<>();
        PATH_SEPARATOR
                .splitAsStream(Files.readString(project.resolve(FILE)))
                .filter(entry -> !entry.isBlank())
                .forEach(entry -> entries.add(Path.of(entry)));
        return entries;
    }
}
