package dev.copra.dev.internal.source;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A game's project, in the layout that Maven and Gradle share.
 *
 * @param built the folder of classes that the game was started from
 * @param libraries the rest of its class path
 */
public record Project(Path folder, String mainClass, List<String> arguments, Path built, List<Path> libraries) {
    private static final String SOURCES = "src/main/java";

    /** Finds the project of the {@code main} method that the calling thread runs, unless it was started from a jar. */
    public static Optional<Project> ofCaller() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(calls -> calls.filter(call -> call.getMethodName().equals("main"))
                        .flatMap(call -> of(call.getDeclaringClass()).stream())
                        .reduce((inner, outer) -> outer));
    }

    public Path sources() {
        return folder.resolve(SOURCES);
    }

    public Path resources() {
        return folder.resolve("src/main/resources");
    }

    public Path assets() {
        return resources().resolve("assets");
    }

    /** Returns a file's path within a folder, parted by slashes on every system. */
    static String pathWithin(Path folder, Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private static Optional<Project> of(Class<?> main) {
        CodeSource origin = main.getProtectionDomain().getCodeSource();
        if (origin == null || !origin.getLocation().getProtocol().equals("file")) {
            return Optional.empty();
        }
        Path built;
        try {
            built = Path.of(origin.getLocation().toURI()).normalize();
        } catch (URISyntaxException notAPath) {
            return Optional.empty();
        }
        for (Path folder = built; folder != null && Files.isDirectory(built); folder = folder.getParent()) {
            if (Files.isDirectory(folder.resolve(SOURCES))) {
                return Optional.of(
                        new Project(folder, main.getName(), argumentsOfProcess(), built, classPathWithout(built)));
            }
        }
        return Optional.empty();
    }

    /** The JVM keeps them only as one line, after the main class, so one with a space in it comes back as two. */
    private static List<String> argumentsOfProcess() {
        return Stream.of(System.getProperty("sun.java.command", "").split(" "))
                .skip(1)
                .toList();
    }

    private static List<Path> classPathWithout(Path built) {
        Pattern separator = Pattern.compile(File.pathSeparator, Pattern.LITERAL);
        return Stream.of("java.class.path", "jdk.module.path")
                .flatMap(property -> separator.splitAsStream(System.getProperty(property, "")))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> Path.of(entry).toAbsolutePath().normalize())
                .filter(entry -> !isSameFile(entry, built))
                .toList();
    }

    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException missing) {
            return false;
        }
    }
}
