package dev.copra.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

/** Where a command was given, and what it builds with. */
record Workplace(Home home, Path workingDirectory, Maven maven) {
    /** Returns one of Copra's modules and then its run-time dependencies, which are built or fetched on first use. */
    List<Path> classPathOf(String module, PrintWriter progress) throws IOException, InterruptedException {
        return home.classPathOf(module, maven, progress);
    }

    /** Puts Copra into Maven's local repository, and returns what was put there. */
    Repository install(PrintWriter progress) throws IOException, InterruptedException {
        Repository repository = home.repository(maven, progress);
        progress.println("Installing Copra " + repository.version() + " for Maven...");
        return Folders.whileLocked(home.scratch(), () -> {
            repository.install(maven, home.scratch().resolve("install"));
            return repository;
        });
    }
}
