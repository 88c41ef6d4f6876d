package dev.copra.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Compiles a game or one of the engine's modules, starting Maven only after a change. */
final class ProjectBuild {
    private final Home home;
    private final Maven maven;
    private final Path project;

    ProjectBuild(Workplace workplace, Path project) {
        this(workplace.home(), workplace.maven(), project);
    }

    ProjectBuild(Home home, Maven maven, Path project) {
        this.home = home;
        this.maven = maven;
        this.project = project;
    }

    /** Brings the project up to date and returns its class path, which starts with its own classes. */
    List<Path> ensureBuilt(PrintWriter progress) throws IOException, InterruptedException {
        // Two commands at once would compile into the same folders.
        List<Path> dependencies = Folders.whileLocked(home.scratch(), () -> compileIfStale(progress));
        requireSameVersion(dependencies);
        List<Path> classPath = new ArrayList<>(List.of(home.classesOf(project)));
        classPath.addAll(dependencies);
        return classPath;
    }

    private List<Path> compileIfStale(PrintWriter progress) throws IOException, InterruptedException {
        String sources = home.fingerprint() + " " + Fingerprint.ofProjects(List.of(project));
        Path stamp = project.resolve("target/copra/built-from");
        Path classes = home.classesOf(project);
        Optional<List<Path>> known = Dependencies.of(project);
        boolean isSupplied = known.isPresent() && home.supplies(known.get());
        if (isSupplied
                && Files.exists(classes)
                && Files.exists(stamp)
                && Files.readString(stamp).equals(sources)) {
            return known.orElseThrow();
        }
        progress.println("Building " + project.getFileName() + "...");
        Files.deleteIfExists(stamp);
        // Maven only ever adds to these copies, so a deleted asset would go on loading, and would ship.
        Folders.delete(classes.resolve("assets"));
        home.runMaven(maven, project, Dependencies.listedAfter("compile"), isSupplied);
        Files.writeString(stamp, sources);
        return Dependencies.read(project);
    }

    /** The command adds modules of its own to a game, and those of two versions do not work together. */
    private void requireSameVersion(List<Path> dependencies) throws IOException {
        Optional<String> used = dependencies.stream()
                .flatMap(entry -> Repository.versionOfCore(entry).stream())
                .findFirst();
        if (used.isPresent() && !used.get().equals(home.version())) {
            throw new CommandException(project.getFileName() + " uses Copra " + used.get() + ", but this command is "
                    + home.version() + ". Use that version's command. Or set the version of " + Modules.BOM
                    + " in the pom to " + home.version() + ", and run: copra install --into lib");
        }
    }
}
