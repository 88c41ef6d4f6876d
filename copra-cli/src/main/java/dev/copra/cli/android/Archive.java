package dev.copra.cli.android;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** A zip file being written. The first entry of a name wins, and the same content always gives the same bytes. */
final class Archive implements AutoCloseable {
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    /** Android refuses a compressed resource table. Pictures and Ogg are compressed already; classes go only to R8. */
    private static final List<String> STORED = List.of(".arsc", ".png", ".ogg", ".class");

    private final ZipOutputStream zip;
    private final Set<String> names = new HashSet<>();

    Archive(Path file) throws IOException {
        zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
    }

    /** Adds the wanted files of a folder or of another zip file, under the names that {@code rename} gives. */
    void addAll(Path source, Predicate<String> wanted, UnaryOperator<String> rename) throws IOException {
        if (Files.isDirectory(source)) {
            try (Stream<Path> walk = Files.walk(source)) {
                for (Path file : walk.filter(Files::isRegularFile).sorted().toList()) {
                    String name = source.relativize(file)
                            .toString()
                            .replace(source.getFileSystem().getSeparator(), "/");
                    if (wanted.test(name)) {
                        add(rename.apply(name), Files.readAllBytes(file));
                    }
                }
            }
            return;
        }
        try (ZipFile other = new ZipFile(source.toFile())) {
            for (ZipEntry entry : Collections.list(other.entries())) {
                if (!entry.isDirectory() && wanted.test(entry.getName())) {
                    try (InputStream in = other.getInputStream(entry)) {
                        add(rename.apply(entry.getName()), in.readAllBytes());
                    }
                }
            }
        }
    }

    void addAll(Path source, UnaryOperator<String> rename) throws IOException {
        addAll(source, name -> true, rename);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private void add(String name, byte[] content) throws IOException {
        if (!names.add(name)) {
            return;
        }
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(FIXED_TIME);
        if (STORED.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith)) {
            CRC32 checksum = new CRC32();
            checksum.update(content);
            entry.setMethod(ZipEntry.STORED);
            entry.setSize(content.length);
            entry.setCrc(checksum.getValue());
        }
        zip.putNextEntry(entry);
        zip.write(content);
        zip.closeEntry();
    }
}
