package dev.copra.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** Waits for edits to a project's pom and main source. */
final class ProjectEdits {
    private static final long PAUSE_MILLIS = 250;
    private static final String UNSETTLED = "";

    private final List<Path> project;
    private String known;

    ProjectEdits(Path folder) {
        project = List.of(folder);
        known = look();
    }

    /** Returns once the project differs from when this last returned, or was made, and has stopped changing. */
    void await() throws InterruptedException {
        String before;
        String now = known;
        do {
            Thread.sleep(PAUSE_MILLIS);
            before = now;
            now = look();
        } while (now.equals(known) || now.equals(UNSETTLED) || !now.equals(before));
        known = now;
    }

    private String look() {
        try {
            return Fingerprint.ofProjects(project);
        } catch (IOException | UncheckedIOException fileWentWhileListed) {
            return UNSETTLED;
        }
    }
}
