package dev.copra.cli.desktop;

import dev.copra.cli.Build;
import dev.copra.cli.Library;
import dev.copra.cli.licences.Notices;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.jar.JarFile;

/** The jar that brings the two default fonts has eighteen more, which would add 8 MB to a game. */
final class SpareFonts {
    private SpareFonts() {}

    static boolean areIn(Path entry) {
        return Library.at(entry).name().equals(Notices.FONTS);
    }

    /** Returns a test for the files that ship of an entry of the class path. */
    static Predicate<String> filterFor(Path entry) {
        if (!areIn(entry)) {
            return name -> true;
        }
        return name -> name.equals(JarFile.MANIFEST_NAME)
                || Build.FONT_FILES.stream().anyMatch(font -> name.equals(Build.FONT_FOLDER + "/" + font));
    }
}
