package dev.copra.cli;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

public final class Folders {
    /** Work that may start Maven. */
    interface Work<T> {
        T run() throws IOException, InterruptedException;
    }

    private Folders() {}

    /** Returns the entries of a folder that match a glob, in order, and none if there is no such folder. */
    static List<Path> list(Path folder, String glob) throws IOException {
        List<Path> entries = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder, glob)) {
                stream.forEach(entries::add);
            }
        }
        entries.sort(null);
        return entries;
    }

    /** Returns the paths of the files at any depth in a folder, in order, relative to it and parted by slashes. */
    static List<String> filesIn(Path folder) throws IOException {
        try (Stream<Path> walk = Files.walk(folder)) {
            return walk.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
                    .sorted()
                    .toList();
        }
    }

    /** Writes a file, and makes the folders above it. */
    static void write(Path file, byte[] content) throws IOException {
        Files.createDirectories(file.toAbsolutePath().getParent());
        Files.write(file, content);
    }

    /** Does some work once no other command is at work in a folder. Calls must not nest. */
    static <T> T whileLocked(Path folder, Work<T> work) throws IOException, InterruptedException {
        Path file = Files.createDirectories(folder).resolve("lock");
        try (FileChannel lock = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            lock.lock();
            return work.run();
        }
    }

    /** Deletes a folder of build output, if it exists. Links are removed, and not followed. */
    public static void delete(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return;
        }
        try (Stream<Path> walk = Files.walk(folder)) {
            for (Path entry : walk.sorted(Comparator.reverseOrder()).toList()) {
                if (entry.getFileSystem().getSeparator().equals("\\")) {
                    // Windows refuses to delete a read-only file, and the JDK's tools make some.
                    Files.setAttribute(entry, "dos:readonly", false, LinkOption.NOFOLLOW_LINKS);
                }
                Files.delete(entry);
            }
        }
    }
}
