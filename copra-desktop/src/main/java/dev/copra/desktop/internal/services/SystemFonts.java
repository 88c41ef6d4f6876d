package dev.copra.desktop.internal.services;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The installed fonts, in the order in which they are tried. The folders are listed at the first search, and each file is
 * opened only when a search gets as far as it. The usual choices come first, so most searches open a few.
 */
final class SystemFonts {
    private static final int MAX_DEPTH = 8;

    /** A family's files have like names, so a better weight is within this many fonts or is not there. */
    private static final int FAMILY_SPREAD = 100;

    /** How the names of the files start that each system uses for emoji and for Chinese, Japanese and Korean. */
    private static final List<String> PREFERRED = List.of(
            "segoeui",
            "seguiemj",
            "msyh",
            "yugoth",
            "meiryo",
            "malgun",
            "nirmala",
            "leelaw",
            "simhei",
            "simsun",
            "pingfang",
            "hiragino sans",
            "stheiti",
            "applesdgothic",
            "apple color emoji",
            "notosanscjk",
            "notosanssc",
            "sourcehansans",
            "wqy",
            "droidsansfallback",
            "notocoloremoji",
            "notosans");

    /** Fonts that claim every character, and draw a box for each. */
    private static final List<String> USELESS = List.of("lastresort", "adobeblank");

    private final Supplier<List<Path>> folders;
    private final List<InstalledFont> opened = new ArrayList<>();
    private @Nullable List<Path> files;
    private int openedFiles;

    SystemFonts(Supplier<List<Path>> folders) {
        this.folders = folders;
    }

    /** Returns the families that a name may stand for, best first. */
    static List<String> namesFor(String family) {
        return switch (family.toLowerCase(Locale.ROOT)) {
            case "sans-serif" ->
                List.of("Segoe UI", "Helvetica Neue", "Noto Sans", "DejaVu Sans", "Liberation Sans", "Arial");
            case "serif" -> List.of("Times New Roman", "Times", "Noto Serif", "DejaVu Serif", "Liberation Serif");
            case "monospace" ->
                List.of("Consolas", "Menlo", "DejaVu Sans Mono", "Noto Sans Mono", "Liberation Mono", "Courier New");
            default -> List.of(family);
        };
    }

    /** Finds the first family with a wanted font, and returns the member of it that is nearest to regular or bold. */
    @Nullable
    InstalledFont find(Predicate<InstalledFont> wanted, boolean bold) {
        InstalledFont best = null;
        int end = Integer.MAX_VALUE;
        for (int i = 0; i < end && reach(i); i++) {
            InstalledFont font = opened.get(i);
            boolean better =
                    best == null || (font.sharesFamilyWith(best) && font.distanceFrom(bold) < best.distanceFrom(bold));
            if (better && wanted.test(font)) {
                best = font;
                end = font.distanceFrom(bold) == 0 ? i : i + FAMILY_SPREAD;
            }
        }
        return best;
    }

    /** Opens files until there is a font at an index, and tells whether there is. */
    private boolean reach(int index) {
        if (files == null) {
            files = list(folders.get());
        }
        while (index >= opened.size() && openedFiles < files.size()) {
            opened.addAll(InstalledFont.allIn(files.get(openedFiles++)));
        }
        return index < opened.size();
    }

    private static List<Path> list(List<Path> roots) {
        List<Path> found = new ArrayList<>();
        var visitor = new SimpleFileVisitor<Path>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile()
                        && nameOf(file).matches(".*\\.[ot]t[fc]")
                        && rank(USELESS, file) == USELESS.size()) {
                    found.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException missingOrForbidden) {
                return FileVisitResult.CONTINUE;
            }
        };
        for (Path root : roots) {
            try {
                Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH, visitor);
            } catch (IOException vanishedMeanwhile) {
                // The other folders may still have a font that will do.
            }
        }
        return found.stream()
                .map(file -> new Ranked(rank(PREFERRED, file), file))
                .sorted(Comparator.comparingInt(Ranked::rank).thenComparing(Ranked::file))
                .map(Ranked::file)
                .toList();
    }

    private static int rank(List<String> beginnings, Path file) {
        String name = nameOf(file);
        int rank = 0;
        while (rank < beginnings.size() && !name.startsWith(beginnings.get(rank))) {
            rank++;
        }
        return rank;
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }

    private record Ranked(int rank, Path file) {}
}
