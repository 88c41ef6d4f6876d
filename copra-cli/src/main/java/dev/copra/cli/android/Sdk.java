package dev.copra.cli.android;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An installed Android SDK. Any part of it may be missing or too old. */
record Sdk(Path root) {
    /** Older build tools cannot align while they sign, and older platforms lack parts of the manifest. */
    private static final int OLDEST_VERSION = 35;

    private static final Pattern RELEASE = Pattern.compile("(android-)?\\d{1,6}(\\.\\d{1,6})*");

    /** Looks where Android's own tools do: in two variables, then where Android Studio puts it. */
    static Optional<Sdk> find(Machine machine) {
        return Stream.concat(
                        Stream.of("ANDROID_HOME", "ANDROID_SDK_ROOT")
                                .flatMap(name -> machine.variable(name).stream())
                                .map(Path::of),
                        Stream.of(usualFolder(machine)))
                .filter(Files::isDirectory)
                .findFirst()
                .map(folder -> new Sdk(folder.toAbsolutePath()));
    }

    /** Returns a file from the newest released version of a package, such as {@code build-tools}, that has it. */
    Optional<Path> newest(String sdkPackage, Path file) throws IOException {
        if (!Files.isDirectory(root.resolve(sdkPackage))) {
            return Optional.empty();
        }
        try (Stream<Path> versions = Files.list(root.resolve(sdkPackage))) {
            return versions.filter(folder -> versionOf(folder)[0] >= OLDEST_VERSION)
                    .filter(folder -> Files.isRegularFile(folder.resolve(file)))
                    .max(Comparator.comparing(Sdk::versionOf, Arrays::compare))
                    .map(folder -> folder.resolve(file));
        }
    }

    /** A preview counts as version 0. */
    private static int[] versionOf(Path folder) {
        String name = String.valueOf(folder.getFileName());
        return RELEASE.matcher(name).matches()
                ? Stream.of(name.replace("android-", "").split("\\."))
                        .mapToInt(Integer::parseInt)
                        .toArray()
                : new int[1];
    }

    private static Path usualFolder(Machine machine) {
        if (machine.host().isWindows()) {
            return machine.variable("LOCALAPPDATA")
                    .map(Path::of)
                    .orElse(machine.home().resolve("AppData/Local"))
                    .resolve("Android/Sdk");
        }
        return machine.home().resolve(machine.host().isMac() ? "Library/Android/sdk" : "Android/Sdk");
    }
}
