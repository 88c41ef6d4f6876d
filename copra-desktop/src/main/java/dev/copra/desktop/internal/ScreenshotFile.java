package dev.copra.desktop.internal;

import dev.copra.desktop.internal.services.StbImages;
import dev.copra.platform.Pixels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A place for a screenshot, checked before the game runs so that a long run is not wasted on a typing mistake. */
final class ScreenshotFile {
    private final Path file;

    private ScreenshotFile(Path file) {
        this.file = file;
    }

    /** The file that the user named. One that exists stays as it is until {@link #save}. */
    static ScreenshotFile at(Path named) {
        Path file = named.toAbsolutePath();
        String obstacle = obstacleTo(file);
        if (obstacle != null) {
            throw cannotSave(file, obstacle);
        }
        return new ScreenshotFile(file);
    }

    /** A file that nobody asked for, so it replaces nothing. It goes to the temporary folder if it must. */
    static ScreenshotFile unusedIn(Path folder, String gameId) {
        Path file = unusedName(folder.toAbsolutePath(), gameId);
        return at(obstacleTo(file) == null ? file : unusedName(Path.of(System.getProperty("java.io.tmpdir")), gameId));
    }

    Path path() {
        return file;
    }

    void save(Pixels picture) {
        try {
            StbImages.writePng(picture, file);
        } catch (IOException e) {
            throw cannotSave(file, "writing it failed (" + e.getMessage() + ")");
        }
    }

    private static Path unusedName(Path folder, String gameId) {
        Path file = folder.resolve(gameId + "-screenshot.png");
        for (int number = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); number++) {
            file = folder.resolve(gameId + "-screenshot-" + number + ".png");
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

    private static LaunchException cannotSave(Path file, String obstacle) {
        return LaunchException.failure(
                "The screenshot cannot be saved as " + file + " because " + obstacle + "; choose another path.");
    }
}
