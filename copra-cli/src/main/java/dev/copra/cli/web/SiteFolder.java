package dev.copra.cli.web;

import dev.copra.cli.CommandException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A folder that a site shares with a user's own files. A ledger there lists what builds have written, and only a file that
 * is still exactly as listed is ever replaced or deleted.
 */
public final class SiteFolder {
    private static final String LEDGER = "copra-files.txt";
    private static final String HEADING = "# What copra build wrote here, and so may replace or delete.\n";

    /** Matches no path that could lead out of the folder. */
    private static final Pattern ENTRY = Pattern.compile("(?m)^(\\p{XDigit}+) ((?:files/)?[a-z0-9][a-z0-9.-]*)$");

    private record Entry(String hash, String path) {}

    private final Path folder;

    public SiteFolder(Path folder) {
        this.folder = folder;
    }

    /** Writes the files in order and removes those of earlier builds. If any is in the way, it changes nothing. */
    public void write(Map<String, byte[]> files) throws IOException {
        Set<Entry> current = new LinkedHashSet<>();
        files.forEach((path, content) -> current.add(new Entry(Hashes.of(content), path)));
        Set<Entry> known = readLedger();
        known.addAll(current);
        for (String path : files.keySet()) {
            requireFree(path, known);
        }

        // Both builds are listed first, so that one that is cut short leaves nothing unaccounted for.
        writeLedger(known);
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            replace(file.getKey(), file.getValue());
        }
        for (Entry entry : known) {
            if (!current.contains(entry) && isOnDisk(entry)) {
                Files.delete(folder.resolve(entry.path()));
            }
        }
        writeLedger(current);
    }

    private void requireFree(String path, Set<Entry> known) throws IOException {
        Path file = folder.resolve(path);
        Path parent = file.resolveSibling("");
        if (Files.exists(parent, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(parent)) {
            throw inTheWay(parent);
        }
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                && !(isPlainFile(file) && known.contains(new Entry(Hashes.of(Files.readAllBytes(file)), path)))) {
            throw inTheWay(file);
        }
    }

    private boolean isOnDisk(Entry entry) throws IOException {
        Path file = folder.resolve(entry.path());
        return isPlainFile(file) && Hashes.of(Files.readAllBytes(file)).equals(entry.hash());
    }

    private Set<Entry> readLedger() throws IOException {
        Set<Entry> entries = new LinkedHashSet<>();
        Path ledger = folder.resolve(LEDGER);
        if (Files.exists(ledger, LinkOption.NOFOLLOW_LINKS)) {
            String text = isPlainFile(ledger) ? Files.readString(ledger, StandardCharsets.ISO_8859_1) : "";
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
        replace(LEDGER, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Not through Files.createTempFile, whose files a web server would have no permission to read. */
    private void replace(String path, byte[] content) throws IOException {
        Path file = folder.resolve(path);
        Path part = Files.createDirectories(file.resolveSibling("")).resolve(UUID.randomUUID() + ".part");
        try {
            Files.write(part, content, StandardOpenOption.CREATE_NEW);
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
    }

    private static boolean isPlainFile(Path file) {
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
    }

    private static CommandException inTheWay(Path file) {
        return new CommandException("The site would replace " + file + ", which copra did not write or which has been"
                + " changed since. Nothing was written. Move it away, or choose another --out.");
    }
}
