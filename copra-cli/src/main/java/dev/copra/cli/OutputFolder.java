package dev.copra.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A folder that a build shares with a user's own files. A ledger there lists what builds have written, and only a file
 * that is still exactly as listed is ever replaced or deleted.
 */
public final class OutputFolder {
    private static final String HEADING = "# What copra build wrote here, and so may replace or delete.\n";

    /** Matches no path that could lead out of the folder. */
    private static final Pattern ENTRY =
            Pattern.compile("(?m)^(\\p{XDigit}+) ((?:(?!\\.+ */)[^/\\\\:\\p{Cntrl}]+/)*+[^/\\\\:\\p{Cntrl}]+)$");

    private record Entry(String hash, String path) {}

    /** Creates a file that is not there yet. */
    private interface Source {
        void create(Path file) throws IOException;
    }

    private final Path folder;
    private final String ledgerName;

    /** Each target names a ledger of its own, so that their builds can share a folder. */
    public OutputFolder(Path folder, String ledgerName) {
        this.folder = folder;
        this.ledgerName = ledgerName;
    }

    /** Writes the files in order and removes those of earlier builds. If any is in the way, it changes nothing. */
    public void write(Map<String, byte[]> files) throws IOException {
        Map<Entry, Source> build = new LinkedHashMap<>();
        files.forEach((path, content) -> build.put(new Entry(Hashes.of(content), path), sourceOf(content)));
        install(build);
    }

    /** Does as {@link #write} with the files under another folder. Programs stay executable, and links become files. */
    public void copy(Path draft) throws IOException {
        Map<Entry, Source> build = new LinkedHashMap<>();
        for (Map.Entry<String, Path> file : Contents.filesUnder(draft).entrySet()) {
            build.put(new Entry(Hashes.of(file.getValue()), file.getKey()), copy -> {
                Files.copy(file.getValue(), copy);
                // The JDK's tools make some files read-only, and Windows would not let the next build replace them.
                if (!copy.toFile().setWritable(true)) {
                    throw new IOException(copy + " cannot be made writable");
                }
            });
        }
        install(build);
    }

    private void install(Map<Entry, Source> build) throws IOException {
        Set<Entry> known = readLedger();
        known.addAll(build.keySet());
        for (Entry entry : build.keySet()) {
            requireFree(entry.path(), known);
        }

        // Both builds are listed first, so that one that is cut short leaves nothing unaccounted for.
        writeLedger(known);
        for (Map.Entry<Entry, Source> file : build.entrySet()) {
            replace(file.getKey().path(), file.getValue());
        }
        for (Entry entry : known) {
            if (!build.containsKey(entry) && isOnDisk(entry)) {
                deleteWithEmptyFolders(folder.resolve(entry.path()));
            }
        }
        writeLedger(build.keySet());
    }

    private void requireFree(String path, Set<Entry> known) throws IOException {
        Path file = folder.resolve(path);
        for (Path parent = file.resolveSibling(""); !parent.equals(folder); parent = parent.resolveSibling("")) {
            if (Files.exists(parent, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(parent)) {
                throw inTheWay(parent);
            }
        }
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                && !(isPlainFile(file) && known.contains(new Entry(Hashes.of(file), path)))) {
            throw inTheWay(file);
        }
    }

    private boolean isOnDisk(Entry entry) throws IOException {
        Path file = folder.resolve(entry.path());
        return isPlainFile(file) && Hashes.of(file).equals(entry.hash());
    }

    private void deleteWithEmptyFolders(Path file) throws IOException {
        Files.delete(file);
        for (Path parent = file.resolveSibling("");
                !parent.equals(folder) && isEmptyFolder(parent);
                parent = parent.resolveSibling("")) {
            Files.delete(parent);
        }
    }

    private Set<Entry> readLedger() throws IOException {
        Set<Entry> entries = new LinkedHashSet<>();
        Path ledger = folder.resolve(ledgerName);
        if (Files.exists(ledger, LinkOption.NOFOLLOW_LINKS)) {
            String text = isPlainFile(ledger) ? new String(Files.readAllBytes(ledger), StandardCharsets.UTF_8) : "";
            if (!text.startsWith(HEADING.strip())) {
                throw inTheWay(ledger);
            }
            for (Matcher line = ENTRY.matcher(text); line.find(); ) {
                entries.add(new Entry(line.group(1), line.group(2)));
            }
        }
        return entries;
    }

    private void writeLedger(Set<Entry> entries) throws IOException {
        String text = entries.stream()
                .map(entry -> entry.hash() + " " + entry.path() + "\n")
                .collect(Collectors.joining("", HEADING, ""));
        replace(ledgerName, sourceOf(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Not through Files.createTempFile, whose files a web server would have no permission to read. */
    private void replace(String path, Source source) throws IOException {
        Path file = folder.resolve(path);
        Path part = Files.createDirectories(file.resolveSibling("")).resolve(UUID.randomUUID() + ".part");
        try {
            source.create(part);
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
    }

    private static Source sourceOf(byte[] content) {
        return file -> Files.write(file, content, StandardOpenOption.CREATE_NEW);
    }

    private static boolean isPlainFile(Path file) {
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
    }

    private static boolean isEmptyFolder(Path path) throws IOException {
        if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (Stream<Path> entries = Files.list(path)) {
            return entries.findAny().isEmpty();
        }
    }

    private static CommandException inTheWay(Path file) {
        return new CommandException("The build would replace " + file + ", which copra did not write or which has been"
                + " changed since. Nothing was written. Move it away, or choose another --out.");
    }
}
