package dev.copra.checks.robustness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The checkout's own test files and samples' assets. */
final class Fixtures {
    /** A fuzzer gets further with small files. */
    static final int LARGEST_SEED = 16 * 1024;

    private static final List<String> FOLDERS = List.of(
            "checks/engine/src/test/resources/assets/maps",
            "checks/contract/src/main/resources/assets",
            "checks/contract/src/test/resources",
            "copra-core/src/test/resources",
            "copra-tiled/src/test/resources",
            "samples/showcase/src/main/resources/assets");

    private static final Map<String, Path> BY_NAME = index();

    private Fixtures() {}

    static Path checkout() {
        for (Path folder = Path.of("").toAbsolutePath(); folder != null; folder = folder.getParent()) {
            if (Files.isDirectory(folder.resolve("checks/robustness"))) {
                return folder;
            }
        }
        throw new IllegalStateException("Run this from within a checkout of Copra.");
    }

    static boolean has(String name) {
        return BY_NAME.containsKey(name);
    }

    /** Takes a file's name without its folder. */
    static byte[] read(String name) {
        try {
            return Files.readAllBytes(Objects.requireNonNull(BY_NAME.get(name), name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the small files whose names match a regular expression. */
    static List<byte[]> seeds(String names) {
        return BY_NAME.keySet().stream()
                .filter(Pattern.compile(names).asMatchPredicate())
                .map(Fixtures::read)
                .filter(content -> content.length <= LARGEST_SEED)
                .toList();
    }

    private static Map<String, Path> index() {
        Map<String, Path> byName = new TreeMap<>();
        for (String folder : FOLDERS) {
            try (Stream<Path> files = Files.walk(checkout().resolve(folder))) {
                files.filter(Files::isRegularFile)
                        .sorted()
                        .forEach(file -> byName.putIfAbsent(String.valueOf(file.getFileName()), file));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return byName;
    }
}
