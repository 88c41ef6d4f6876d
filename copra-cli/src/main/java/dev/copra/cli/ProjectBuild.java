package dev.copra.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Compiles a game or one of the engine's modules, starting Maven only after a change. */
final class ProjectBuild {
    private static final String TOOLS = "copra-dev";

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
        return ensureBuilt(List.of(project), progress);
    }

    /** Does the same for a development build, whose tools are added if the project's pom does not name them. */
    List<Path> ensureBuiltWithTools(PrintWriter progress) throws IOException, InterruptedException {
        List<Path> projects = new ArrayList<>(List.of(project));
        home.sourceOf(TOOLS).ifPresent(projects::add);
        Set<Path> classPath = new LinkedHashSet<>(ensureBuilt(projects, progress));
        if (classPath.stream().noneMatch(entry -> Modules.isEntryOf(entry, TOOLS))) {
            classPath.addAll(home.classPathOf(TOOLS, maven, progress));
        }
        return List.copyOf(classPath);
    }

    /** Takes this project and then any others that should share its run of Maven. */
    private List<Path> ensureBuilt(List<Path> projects, PrintWriter progress) throws IOException, InterruptedException {
        // Two commands at once would compile into the same folders.
        List<Path> dependencies = Folders.whileLocked(home.scratch(), () -> compileIfStale(projects, progress));
        requireSameVersion(dependencies);
        List<Path> classPath = new ArrayList<>(List.of(home.classesOf(project)));
        classPath.addAll(dependencies);
        return classPath;
    }

    private List<Path> compileIfStale(List<Path> projects, PrintWriter progress)
            throws IOException, InterruptedException {
        String engine = home.fingerprint();
        List<Stamp> stamps = new ArrayList<>();
        for (Path each : projects) {
            stamps.add(new Stamp(
                    each.resolve("target/copra/built-from"), engine + " " + Fingerprint.ofProjects(List.of(each))));
        }
        Optional<List<Path>> known = Dependencies.of(project);
        boolean isSupplied = known.isPresent() && home.supplies(known.get());
        if (isSupplied && Files.exists(home.classesOf(project)) && stamps.get(0).isCurrent()) {
            return known.orElseThrow();
        }
        progress.println("Building " + project.getFileName() + "...");
        for (Stamp stamp : stamps) {
            stamp.erase();
        }
        // Maven only ever adds to these copies, so a deleted asset would go on loading, and would ship.
        Folders.delete(home.classesOf(project).resolve("assets"));
        home.runMaven(maven, projects, Dependencies.listedAfter("compile"), isSupplied);
        for (Stamp stamp : stamps) {
            stamp.write();
        }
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
