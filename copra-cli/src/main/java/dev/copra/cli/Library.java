package dev.copra.cli;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An entry of a class path, known by where Maven put it.
 *
 * @param name its artifact id, such as {@code lwjgl-sdl}
 */
public record Library(Path path, String name) {
    private static final Pattern IN_REPOSITORY = Pattern.compile("(?s).*/([^/]+)/[^/]+/\\1-[^/]+\\.jar");
    private static final Pattern IN_PROJECT = Pattern.compile("(?s).*/([^/]+)/target/.+");

    public static Library at(Path path) {
        String spelt = path.toString().replace(path.getFileSystem().getSeparator(), "/");
        Matcher match = IN_REPOSITORY.matcher(spelt);
        boolean known = match.matches() || match.usePattern(IN_PROJECT).matches();
        return new Library(
                path,
                known ? match.group(1) : String.valueOf(path.getFileName()).replaceFirst("(-\\d.*)?\\.jar$", ""));
    }
}
