package dev.copra.desktop.internal.services;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A folder of assets on disk, in which case counts even where the file system ignores it. */
record AssetFolder(Path root) {
    /** Returns the file at exactly this path, or null. */
    @Nullable
    Path find(String path) {
        try {
            Path file = root.resolve(path);
            if (!Files.isRegularFile(file)) {
                return null;
            }
            // The real path has the stored spelling, unless links were followed. Only then are folders listed.
            String real = file.toRealPath().toString().replace(File.separatorChar, '/');
            return real.endsWith("/" + path) || path.equals(findIgnoringCase(path)) ? file : null;
        } catch (IOException | InvalidPathException noSuchName) {
            return null;
        }
    }

    /** Returns the path as it is spelt on disk, or null if no file has it in any case. */
    @Nullable
    String findIgnoringCase(String path) {
        String[] names = path.split("/", -1);
        File file = root.toFile();
        for (int i = 0; i < names.length; i++) {
            String stored = storedName(file, names[i]);
            if (stored == null) {
                return null;
            }
            names[i] = stored;
            file = new File(file, stored);
        }
        return file.isFile() ? String.join("/", names) : null;
    }

    private static @Nullable String storedName(File folder, String name) {
        String[] matches = folder.list((parent, entry) -> entry.equalsIgnoreCase(name));
        if (matches == null || matches.length == 0) {
            return null;
        }
        return Arrays.asList(matches).contains(name) ? name : matches[0];
    }
}
