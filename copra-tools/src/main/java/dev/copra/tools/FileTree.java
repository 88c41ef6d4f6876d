package dev.copra.tools;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

public final class FileTree {
    private FileTree() {}

    /**
     * Returns the files under a folder, relative to it, parted by slashes and in the same order on every system. Hidden
     * files and folders, such as the {@code ._hero.png} that macOS leaves in archives, are left out.
     */
    public static List<String> pathsUnder(Path folder) throws IOException {
        try (Stream<Path> walk = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return walk.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
                    .filter(path -> !path.startsWith(".") && !path.contains("/."))
                    .sorted()
                    .toList();
        }
    }
}
