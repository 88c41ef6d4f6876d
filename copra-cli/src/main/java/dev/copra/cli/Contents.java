package dev.copra.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** The files in a folder or a zip file, by names that are parted by slashes. */
public final class Contents {
    /** Takes one file. */
    public interface Reader {
        void accept(String name, byte[] content) throws IOException;
    }

    private Contents() {}

    /** Reads the wanted files, in an order that is the same on every system. */
    public static void read(Path source, Predicate<String> wanted, Reader reader) throws IOException {
        if (Files.isDirectory(source)) {
            for (Map.Entry<String, Path> file : filesUnder(source).entrySet()) {
                if (wanted.test(file.getKey())) {
                    reader.accept(file.getKey(), Files.readAllBytes(file.getValue()));
                }
            }
            return;
        }
        try (ZipFile zip = new ZipFile(source.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory() && wanted.test(entry.getName())) {
                    try (InputStream in = zip.getInputStream(entry)) {
                        reader.accept(entry.getName(), in.readAllBytes());
                    }
                }
            }
        } catch (ZipException e) {
            throw new CommandException(
                    source + " is damaged (" + e.getMessage() + "). Delete it, and build again to have it replaced.",
                    e);
        }
    }

    /** Lists a folder's files, through links too. */
    public static SortedMap<String, Path> filesUnder(Path folder) throws IOException {
        SortedMap<String, Path> files = new TreeMap<>();
        String separator = folder.getFileSystem().getSeparator();
        try (Stream<Path> walk = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            walk.filter(Files::isRegularFile)
                    .forEach(
                            file -> files.put(folder.relativize(file).toString().replace(separator, "/"), file));
        }
        return files;
    }
}
