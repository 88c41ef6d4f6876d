package dev.copra.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A zip file being written. The first entry of a name wins, and the same content always gives the same bytes. */
public final class Archive implements AutoCloseable {
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    /** Android refuses a compressed resource table. Pictures and Ogg are compressed already. */
    private static final List<String> STORED = List.of(".arsc", ".png", ".ogg", "/");

    private final ZipOutputStream zip;
    private final boolean compresses;
    private final boolean listsFolders;
    private final Set<String> names = new HashSet<>();

    private Archive(Path file, boolean compresses, boolean listsFolders) throws IOException {
        this.zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
        this.compresses = compresses;
        this.listsFolders = listsFolders;
    }

    /** Starts an archive of files alone, as Android's formats want. */
    public static Archive zip(Path file) throws IOException {
        return new Archive(file, true, false);
    }

    /** Starts an archive with an entry for each folder too, without which a class loader cannot find a folder. */
    public static Archive jar(Path file) throws IOException {
        return new Archive(file, true, true);
    }

    /** Starts an archive that only a tool will read, and so is not worth compressing. */
    public static Archive draft(Path file) throws IOException {
        return new Archive(file, false, false);
    }

    /** Adds the wanted files of a folder or of another zip file, under the names that {@code rename} gives. */
    public void addAll(Path source, Predicate<String> wanted, UnaryOperator<String> rename) throws IOException {
        Contents.read(source, wanted, (name, content) -> add(rename.apply(name), content));
    }

    public void addAll(Path source, UnaryOperator<String> rename) throws IOException {
        addAll(source, name -> true, rename);
    }

    public void add(String name, byte[] content) throws IOException {
        if (!names.add(name)) {
            return;
        }
        int folderEnd = name.lastIndexOf('/', name.length() - 2);
        if (listsFolders && folderEnd > 0) {
            add(name.substring(0, folderEnd + 1), new byte[0]);
        }
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(FIXED_TIME);
        if (!compresses || STORED.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith)) {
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

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
