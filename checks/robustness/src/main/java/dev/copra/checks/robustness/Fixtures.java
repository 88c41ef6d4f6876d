package dev.copra.checks.robustness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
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

    private static final Map<String, List<Path>> BY_NAME = index();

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

    /** Takes a file's name without its folder, and returns the first of that name. */
    static byte[] read(String name) {
        return read(Objects.requireNonNull(BY_NAME.get(name), name).get(0));
    }

    /** Returns the small files whose names match a regular expression. */
    static List<byte[]> seeds(String names) {
        return BY_NAME.entrySet().stream()
                .filter(files -> files.getKey().matches(names))
                .flatMap(files -> files.getValue().stream())
                .map(Fixtures::read)
                .filter(content -> content.length <= LARGEST_SEED)
                .toList();
    }

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, List<Path>> index() {
        Map<String, List<Path>> byName = new TreeMap<>();
        for (String folder : FOLDERS) {
            try (Stream<Path> files = Files.walk(checkout().resolve(folder))) {
                files.filter(Files::isRegularFile)
                        .sorted()
                        .forEach(file -> byName.computeIfAbsent(
                                        String.valueOf(file.getFileName()), name -> new ArrayList<>())
                                .add(file));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return byName;
    }
}
