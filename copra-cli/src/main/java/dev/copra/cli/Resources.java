package dev.copra.cli;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Copies one folder of a class path out of its folders and jars. As at run time, the first file of a name wins. */
final class Resources {
    private final String folder;
    private final Predicate<String> wanted;
    private final Path destination;
    private final SortedSet<String> copied = new TreeSet<>();

    private Resources(String folder, Predicate<String> wanted, Path destination) {
        this.folder = folder;
        this.wanted = wanted;
        this.destination = destination;
    }

    /** Returns the paths that were copied, in order, relative to the folder and parted by slashes. */
    static List<String> copy(List<Path> classPath, String folder, Predicate<String> wanted, Path destination)
            throws IOException {
        Resources resources = new Resources(folder, wanted, destination);
        Files.createDirectories(destination);
        for (Path entry : classPath) {
            if (Files.isDirectory(entry)) {
                resources.copyFrom(entry);
            } else if (entry.toString().endsWith(".jar")) {
                try (FileSystem jar = FileSystems.newFileSystem(entry)) {
                    resources.copyFrom(jar.getPath("/"));
                }
            }
        }
        return List.copyOf(resources.copied);
    }

    private void copyFrom(Path root) throws IOException {
        Path top = root.resolve(folder);
        if (!Files.isDirectory(top)) {
            return;
        }
        try (Stream<Path> walk = Files.walk(top, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : walk.filter(Files::isRegularFile).toList()) {
                String name = top.relativize(file)
                        .toString()
                        .replace(top.getFileSystem().getSeparator(), "/");
                if (wanted.test(name) && copied.add(name)) {
                    write(file, name);
                }
            }
        }
    }

    private void write(Path file, String name) throws IOException {
        Path copy = destination.resolve(name).normalize();
        if (!copy.startsWith(destination.normalize())) {
            throw new CommandException(file.toUri() + " has a name that leads out of its folder. Rename it.");
        }
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
    }
}
