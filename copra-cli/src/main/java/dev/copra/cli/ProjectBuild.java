package dev.copra.cli;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Compiles a game or one of the engine's modules, installing nothing and starting Maven only after a change. */
final class ProjectBuild {
    /** Relative, because Maven writes one in each project that it builds. */
    private static final String DEPENDENCIES = "target/copra/dependencies";

    private static final Pattern PATH_SEPARATOR = Pattern.compile(File.pathSeparator, Pattern.LITERAL);

    private final Checkout checkout;
    private final Path project;
    private final Maven maven;
    private final boolean isInCheckout;
    private final Path scratch;

    ProjectBuild(Workplace workplace, Path project) throws IOException {
        this.checkout = workplace.checkout();
        this.project = project;
        this.maven = workplace.maven();
        this.isInCheckout = checkout.hasModule(project);
        this.scratch = checkout.root().resolve("target/copra");
    }

    /** Brings the project up to date and returns its class path. */
    List<Path> ensureBuilt(PrintWriter progress) throws IOException, InterruptedException {
        Files.createDirectories(scratch);
        try (FileChannel lock =
                FileChannel.open(scratch.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            // Two commands at once would compile into the same folders.
            lock.lock();
            List<Path> projects = new ArrayList<>(checkout.engineProjects());
            projects.add(project);
            String sources = Fingerprint.ofProjects(projects);
            Path stamp = project.resolve("target/copra/built-from");
            if (!Files.exists(stamp) || !Files.readString(stamp).equals(sources) || !outputExists()) {
                progress.println("Building " + project.getFileName() + "...");
                Files.deleteIfExists(stamp);
                // Maven only ever adds to these copies, so a deleted asset would go on loading, and would ship.
                Folders.delete(classes().resolve("assets"));
                compile();
                Files.writeString(stamp, sources);
            }
            return classPath();
        }
    }

    private void compile() throws IOException, InterruptedException {
        Path reactor = isInCheckout ? checkout.root().toRealPath() : writeReactor();
        maven.run(
                reactor,
                List.of(
                        "-Dquick",
                        "--projects",
                        reactor.relativize(project).toString(),
                        "--also-make",
                        "compile",
                        "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath",
                        "-DincludeScope=runtime",
                        "-DoutputEncoding=UTF-8",
                        "-Dmdep.outputFile=" + DEPENDENCIES));
    }

    /** Joins the engine and a game from elsewhere in one build, where the game finds the engine's classes. */
    private Path writeReactor() throws IOException {
        Path folder = scratch.toRealPath();
        if (!project.startsWith(folder.getRoot())) {
            throw new CommandException("Maven cannot join projects on different drives. Move " + project
                    + " to the drive of " + checkout.root() + ".");
        }
        String module = folder.relativize(project)
                .toString()
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
        Files.writeString(folder.resolve("pom.xml"), """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>dev.copra</groupId>
                  <artifactId>copra-run</artifactId>
                  <version>0</version>
                  <packaging>pom</packaging>
                  <modules>
                    <module>../..</module>
                    <module>%s</module>
                  </modules>
                </project>
                """.formatted(module));
        return folder;
    }

    private boolean outputExists() throws IOException {
        return Files.exists(classes())
                && Files.exists(project.resolve(DEPENDENCIES))
                && classPath().stream().allMatch(Files::exists);
    }

    private List<Path> classPath() throws IOException {
        List<Path> entries = new ArrayList<>(List.of(classes()));
        PATH_SEPARATOR
                .splitAsStream(Files.readString(project.resolve(DEPENDENCIES)))
                .filter(entry -> !entry.isBlank())
                .map(Path::of)
                .forEach(entries::add);
        return entries;
    }

    private Path classes() {
        return project.resolve(isInCheckout ? "target/quick/classes" : "target/classes");
    }
}
