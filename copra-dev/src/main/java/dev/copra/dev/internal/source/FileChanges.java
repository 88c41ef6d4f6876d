package dev.copra.dev.internal.source;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds what has changed under some folders by listing them, and holds it back until the editor has finished saving.
 * Listing sees every way of saving alike, and works on macOS and on shared folders, where a {@code WatchService} is slow
 * or deaf.
 */
final class FileChanges {
    static final long QUIET_MILLIS = 40;

    /** An editor that truncates a file, or moves it to a backup, has yet to write the new one. */
    static final long GAP_MILLIS = 400;

    /** A file that never rests must not hold back the others. */
    static final long LONGEST_HOLD_MILLIS = 1000;

    /** FAT dates files to two seconds. */
    private static final long COARSE_DATE_MILLIS = 2500;

    /** Hidden files, and the backups, locks and halves of files that editors and browsers leave about. */
    private static final Pattern LITTER = Pattern.compile(
            "(?is)[.#].*|.*(~|\\.(swp|swx|tmp|bak|orig|part|crdownload)|___jb_\\w+___)|4913|thumbs\\.db");

    private final List<Path> roots;
    private final Map<Path, Stamp> reported;
    private final Set<Path> pending = new TreeSet<>();
    private Map<Path, Stamp> seen = Map.of();
    private long firstChange;
    private long lastChange;
    private long firstNoticed;

    /** Takes the files as they are now. A root is a file or a folder, and need not exist yet. */
    FileChanges(List<Path> roots) {
        this.roots = roots;
        seen = list();
        reported = new HashMap<>(seen);
    }

    /** Returns the files that were there at the last report, or at the start. */
    Set<Path> files() {
        return Set.copyOf(reported.keySet());
    }

    /** Returns when the first of the changes last reported was noticed, on the clock of {@link #poll}. */
    long firstNoticed() {
        return firstNoticed;
    }

    /** Looks once, and returns the files that have been written, added or removed, if they have come to rest. */
    Set<Path> poll(long nowMillis) {
        Map<Path, Stamp> now = list();
        Set<Path> changed = new TreeSet<>();
        now.keySet().stream().filter(file -> differ(seen, now, file)).forEach(changed::add);
        seen.keySet().stream().filter(file -> !now.containsKey(file)).forEach(changed::add);
        seen = now;
        if (!changed.isEmpty()) {
            firstChange = pending.isEmpty() ? nowMillis : firstChange;
            lastChange = nowMillis;
            pending.addAll(changed);
        }
        pending.removeIf(file -> !now.containsKey(file) && !reported.containsKey(file));
        long quiet = pending.stream().allMatch(this::hasContent) ? QUIET_MILLIS : GAP_MILLIS;
        if (nowMillis - lastChange < quiet && nowMillis - firstChange < LONGEST_HOLD_MILLIS) {
            return Set.of();
        }
        firstNoticed = firstChange;
        firstChange = nowMillis; // For the files that are locked, and so stay pending.
        return report();
    }

    private Set<Path> report() {
        Set<Path> ready = new TreeSet<>();
        for (Path file : pending) {
            Stamp stamp = seen.get(file);
            if (stamp == null) {
                reported.remove(file);
                ready.add(file);
            } else if (canOpen(file)) {
                reported.put(file, stamp);
                ready.add(file);
            }
        }
        pending.removeAll(ready);
        return ready;
    }

    private boolean hasContent(Path file) {
        Stamp stamp = seen.get(file);
        return stamp != null && stamp.size() > 0;
    }

    private Map<Path, Stamp> list() {
        Map<Path, Stamp> found = new HashMap<>();
        var visitor = new SimpleFileVisitor<Path>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                boolean hidden = String.valueOf(folder.getFileName()).startsWith(".");
                return hidden ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile()
                        && !LITTER.matcher(file.getFileName().toString()).matches()) {
                    found.put(file, stamp(file, attributes));
                }
                return FileVisitResult.CONTINUE;
            }

            /** It has gone since its folder was listed, or is a link that leads in a circle. */
            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                return FileVisitResult.CONTINUE;
            }
        };
        try {
            for (Path root : roots) {
                Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
            }
            return found;
        } catch (IOException folderWentWhileListed) {
            return seen;
        }
    }

    /** Where dates are in whole seconds, a second save may keep both date and size, so new files are read too. */
    private Stamp stamp(Path file, BasicFileAttributes attributes) {
        FileTime date = attributes.lastModifiedTime();
        Stamp before = seen.get(file);
        int content = before != null && before.date().equals(date) ? before.content() : 0;
        if (date.to(TimeUnit.NANOSECONDS) % TimeUnit.SECONDS.toNanos(1) == 0
                && Math.abs(System.currentTimeMillis() - date.toMillis()) < COARSE_DATE_MILLIS) {
            try {
                content = Arrays.hashCode(Files.readAllBytes(file));
            } catch (IOException beingWritten) {
                content = 0;
            }
        }
        return new Stamp(attributes.size(), date, attributes.fileKey(), content);
    }

    private static boolean differ(Map<Path, Stamp> before, Map<Path, Stamp> after, Path file) {
        return !Objects.equals(before.get(file), after.get(file));
    }

    /** Windows lets a writer lock readers out until it has finished. */
    private static boolean canOpen(Path file) {
        try {
            Files.newInputStream(file).close();
            return true;
        } catch (IOException locked) {
            return false;
        }
    }

    private record Stamp(long size, FileTime date, @Nullable Object identity, int content) {}
}
