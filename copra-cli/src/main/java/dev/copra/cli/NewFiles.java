package dev.copra.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Adds files to a folder: all of them or none, and never in the place of anything. */
final class NewFiles {
    private static final int MOST_NAMED = 5;

    private final Path folder;

    /** The newest first. */
    private final Deque<Path> made = new ArrayDeque<>();

    NewFiles(Path folder) {
        this.folder = folder;
    }

    /** Fails if anything stands where one of these files, or a folder above it, would go. */
    void requireRoomFor(Collection<String> paths) {
        SortedSet<String> obstacles = new TreeSet<>();
        for (String path : paths) {
            Path file = folder.resolve(path);
            for (Path place = file; place != null; place = place.getParent()) {
                if (Files.exists(place, LinkOption.NOFOLLOW_LINKS)) {
                    if (place.equals(file) || !Files.isDirectory(place)) {
                        obstacles.add(nameOf(place));
                    }
                    break;
                }
            }
        }
        if (!obstacles.isEmpty()) {
            List<String> named = obstacles.stream().limit(MOST_NAMED).toList();
            String rest = obstacles.size() > named.size() ? " and " + (obstacles.size() - named.size()) + " more" : "";
            throw new CommandException("Nothing was written, because a project in " + folder + " would overwrite "
                    + String.join(", ", named) + rest + ". Move what is in the way, or choose another folder.");
        }
    }

    void write(Map<String, byte[]> files) throws IOException {
        requireRoomFor(files.keySet());
        try {
            for (Map.Entry<String, byte[]> entry : files.entrySet()) {
                Path file = folder.resolve(entry.getKey());
                makeFolderFor(file);
                try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)) {
                    made.push(file);
                    out.write(entry.getValue());
                }
            }
        } catch (IOException failure) {
            for (Path path : made) {
                try {
                    Files.delete(path);
                } catch (IOException stuck) {
                    failure.addSuppressed(stuck);
                }
            }
            throw failure;
        }
    }

    private void makeFolderFor(Path entry) throws IOException {
        Path parent = entry.getParent();
        if (parent != null && !Files.isDirectory(parent)) {
            makeFolderFor(parent);
            made.push(Files.createDirectory(parent));
        }
    }

    private String nameOf(Path place) {
        return (folder.startsWith(place) ? place : folder.relativize(place)).toString();
    }
}
