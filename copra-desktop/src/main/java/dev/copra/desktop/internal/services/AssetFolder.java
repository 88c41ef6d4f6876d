package dev.copra.desktop.internal.services;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder of assets on disk, in which case counts even where the file system ignores it. Names pass through URIs, which
 * are UTF-8 whatever the locale: under the C locale, Java cannot otherwise spell a file's name in Chinese.
 */
record AssetFolder(Path root) {
    /** A test's folder of assets may be anything, such as a whole home folder. */
    private static final int MOST_LISTED = 100_000;

    /** Returns the file at exactly this path, or null. */
    @Nullable
    Path find(String path) {
        try {
            Path file = resolve(path);
            if (!Files.isRegularFile(file)) {
                return null;
            }
            // The real path has the stored spelling, unless links were followed. Only then are folders listed.
            return spell(file.toRealPath()).endsWith("/" + path) || path.equals(findIgnoringCase(path)) ? file : null;
        } catch (IOException | URISyntaxException | IllegalArgumentException noSuchName) {
            return null;
        }
    }

    /** Returns the path as it is spelt on disk, or null if no file has it in any case. */
    @Nullable
    String findIgnoringCase(String path) {
        Path file = root;
        for (String name : path.split("/", -1)) {
            file = entry(file, name);
            if (file == null) {
                return null;
            }
        }
        return Files.isRegularFile(file) ? relative(file) : null;
    }

    /** Returns the start of a file's path, up to the last link in it that leads out of all the folders, or null. */
    @Nullable
    String linkLeadingOut(String path, List<AssetFolder> all) {
        try {
            for (String part = path; !part.isEmpty(); part = part.substring(0, Math.max(0, part.lastIndexOf('/')))) {
                Path real = resolve(part).toRealPath();
                if (all.stream().anyMatch(folder -> folder.holds(real))) {
                    return null;
                }
                // Unlike asking whether it is a link, this also finds the junctions of Windows.
                if (!resolve(part).resolveSibling(".").toRealPath().equals(real.getParent())) {
                    return part;
                }
            }
            return null;
        } catch (IOException | URISyntaxException cannotTell) {
            return path;
        }
    }

    List<String> paths() {
        try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            return files.limit(MOST_LISTED)
                    .filter(Files::isRegularFile)
                    .map(this::relative)
                    .toList();
        } catch (IOException | UncheckedIOException onlyCostsAHint) {
            return List.of();
        }
    }

    private boolean holds(Path real) {
        try {
            return real.startsWith(root.toRealPath());
        } catch (IOException noSuchFolder) {
            return false;
        }
    }

    private Path resolve(String path) throws URISyntaxException {
        try {
            return root.resolve(path);
        } catch (InvalidPathException outsideTheLocale) {
            return Path.of(new URI(new URI("file", "", spell(root) + "/" + path, null).toASCIIString()));
        }
    }

    private String relative(Path file) {
        return spell(file).substring(spell(root).length() + 1);
    }

    /** Returns a folder's entry of this name, in the exact case if there is one. */
    private static @Nullable Path entry(Path folder, String name) {
        try (Stream<Path> entries = Files.list(folder)) {
            List<Path> matches = entries.filter(entry -> nameOf(entry).equalsIgnoreCase(name))
                    .sorted()
                    .toList();
            return matches.stream()
                    .filter(entry -> nameOf(entry).equals(name))
                    .findFirst()
                    .orElse(matches.isEmpty() ? null : matches.get(0));
        } catch (IOException | UncheckedIOException notAFolder) {
            return null;
        }
    }

    private static String nameOf(Path file) {
        String spelt = spell(file);
        return spelt.substring(spelt.lastIndexOf('/') + 1);
    }

    private static String spell(Path file) {
        String spelt = file.toUri().getPath();
        return spelt.endsWith("/") ? spelt.substring(0, spelt.length() - 1) : spelt;
    }
}
