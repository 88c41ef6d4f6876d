package dev.copra.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Sums up the names, sizes and dates of source files, so that an edit, an addition or a removal shows as a change. */
final class Fingerprint {
    private Fingerprint() {}

    static String ofProjects(List<Path> folders) throws IOException {
        return of(folders.stream()
                .flatMap(folder -> Stream.of(folder.resolve("pom.xml"), folder.resolve("src/main")))
                .toList());
    }

    static String of(List<Path> filesAndFolders) throws IOException {
        StringBuilder listing = new StringBuilder();
        for (Path top : filesAndFolders) {
            describe(top, listing);
        }
        return UUID.nameUUIDFromBytes(listing.toString().getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    private static void describe(Path top, StringBuilder listing) throws IOException {
        if (!Files.exists(top)) {
            return;
        }
        try (Stream<Path> walk = Files.walk(top, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : walk.filter(Files::isRegularFile).sorted().toList()) {
                listing.append(file).append(' ').append(Files.size(file));
                listing.append(' ').append(Files.getLastModifiedTime(file)).append('\n');
            }
        }
    }
}
