package dev.copra.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * An unpacked release. Its modules reach a game through Maven's local repository. Nothing is written in its folder, which
 * may be read-only.
 *
 * @param cache the user's folder for files that can be made again
 */
record Installation(Path root, Path cache) implements Home {
    static final String REPOSITORY = "repository";

    /** Takes the place for the cache from {@code XDG_CACHE_HOME}, or else from the system's custom. */
    static Installation in(Path root, Computer computer) {
        Path caches;
        if (computer.hasVariable("XDG_CACHE_HOME")) {
            caches = Path.of(computer.environment().get("XDG_CACHE_HOME"));
        } else if (computer.host().isWindows()) {
            caches = computer.home().resolve("AppData/Local");
        } else {
            caches = computer.home().resolve(computer.host().osName().startsWith("Mac") ? "Library/Caches" : ".cache");
        }
        return new Installation(root, caches.toAbsolutePath().resolve("copra"));
    }

    @Override
    public Path launcher() {
        return root.resolve("bin/copra");
    }

    @Override
    public String version() throws IOException {
        return repository().version();
    }

    @Override
    public Path scratch() throws IOException {
        return cache.resolve(version() + "-" + fingerprint().substring(0, 8));
    }

    @Override
    public String fingerprint() throws IOException {
        return Fingerprint.of(List.of(root.resolve(REPOSITORY)));
    }

    /** Copies it into the cache, again after any edit to the original. */
    @Override
    public Game buildable(Game sample) throws IOException {
        Path copy = scratch().resolve("samples").resolve(sample.name());
        Stamp stamp = new Stamp(copy.resolve("copied-from"), Fingerprint.ofProjects(List.of(sample.folder())));
        if (!stamp.isCurrent()) {
            Folders.delete(copy);
            for (String file : Folders.filesIn(sample.folder())) {
                if (!file.startsWith("target/")) {
                    Folders.write(
                            copy.resolve(file),
                            Files.readAllBytes(sample.folder().resolve(file)));
                }
            }
            stamp.write();
        }
        return new Game(copy.toRealPath(), Pom.read(copy.resolve("pom.xml")));
    }

    @Override
    public Path classesOf(Path project) {
        return project.resolve("target/classes");
    }

    @Override
    public boolean supplies(List<Path> classPath) throws IOException {
        return repository().matches(classPath);
    }

    @Override
    public void runMaven(Maven maven, List<Path> projects, List<String> goals, boolean isSupplied)
            throws IOException, InterruptedException {
        Path project = projects.get(0);
        if (!isSupplied) {
            // From within the project, whose .mvn folder may name a local repository of its own.
            repository().install(maven, project.resolve("target/copra/install"));
        }
        maven.run(project, goals);
    }

    @Override
    public Optional<Path> sourceOf(String module) {
        return Optional.empty();
    }

    @Override
    public List<Path> classPathOf(String module, Maven maven, PrintWriter progress)
            throws IOException, InterruptedException {
        Path folder = scratch().resolve("modules").resolve(module);
        return Folders.whileLocked(scratch(), () -> {
            Optional<List<Path>> known = Dependencies.of(folder);
            if (known.isPresent() && supplies(known.get())) {
                return known.get();
            }
            progress.println("Fetching what " + module + " needs...");
            return repository().installAndResolve(module, maven, folder);
        });
    }

    @Override
    public Repository repository(Maven maven, PrintWriter progress) throws IOException {
        return repository();
    }

    private Repository repository() throws IOException {
        return Repository.in(root.resolve(REPOSITORY))
                .orElseThrow(() -> new CommandException(
                        root.resolve(REPOSITORY) + " does not hold Copra's modules. Unpack the whole zip again."));
    }
}
