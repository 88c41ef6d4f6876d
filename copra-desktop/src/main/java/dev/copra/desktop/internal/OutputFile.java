package dev.copra.desktop.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Chooses and checks the place for a file before the game runs, so that a long run is not wasted on a typing mistake. */
final class OutputFile {
    private OutputFile() {}

    /** Checks the file that the user named. One that exists stays as it is. */
    static Path at(Path named, String what) {
        Path file = named.toAbsolutePath();
        String obstacle = obstacleTo(file);
        if (obstacle != null) {
            throw cannotSave(file, what, obstacle);
        }
        return file;
    }

    /** Names a file that nobody asked for, so it replaces nothing. It goes to the temporary folder if it must. */
    static Path unusedIn(Path folder, String stem, String extension, String what) {
        Path file = unusedName(folder.toAbsolutePath(), stem, extension);
        Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
        return at(obstacleTo(file) == null ? file : unusedName(temporary, stem, extension), what);
    }

    static LaunchException cannotSave(Path file, String what, String obstacle) {
        return LaunchException.failure(
                "The " + what + " cannot be saved as " + file + " because " + obstacle + "; choose another path.");
    }

    private static Path unusedName(Path folder, String stem, String extension) {
        Path file = folder.resolve(stem + extension);
        for (int number = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); number++) {
            file = folder.resolve(stem + "-" + number + extension);
        }
        return file;
    }

    private static @Nullable String obstacleTo(Path file) {
        if (Files.isDirectory(file)) {
            return "that is a folder";
        }
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return Files.isWritable(file) ? null : "that file cannot be written";
        }
        if (!Files.isDirectory(file.resolveSibling("."))) {
            return "its folder does not exist";
        }
        try {
            // Permissions do not tell of a read-only disk or a name that is too long; trying does.
            Files.delete(Files.createFile(file));
            return null;
        } catch (IOException e) {
            return "no such file can be made there";
        }
    }
}
