package dev.copra.desktop.internal;

import dev.copra.desktop.internal.services.PngFiles;
import dev.copra.platform.internal.Pixels;
import java.io.IOException;
import java.nio.file.Path;

/** A place for a screenshot that has been checked. */
record ScreenshotFile(Path path) {
    private static final String WHAT = "screenshot";

    static ScreenshotFile at(Path named) {
        return new ScreenshotFile(OutputFile.at(named, WHAT));
    }

    static ScreenshotFile unusedIn(Path folder, String gameId) {
        return new ScreenshotFile(OutputFile.unusedIn(folder, gameId + "-screenshot", ".png", WHAT));
    }

    void save(Pixels picture) {
        try {
            PngFiles.write(picture, path);
        } catch (IOException e) {
            throw OutputFile.cannotSave(path, WHAT, "writing it failed (" + e.getMessage() + ")");
        }
    }
}
