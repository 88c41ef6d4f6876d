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

/** Compiles a game together with the checkout's engine, installing nothing and starting Maven only after a change. */
final class GameBuild {
    /** Relative, because Maven writes one in each project that it builds. */
    private static final String DEPENDENCIES = "target/copra/dependencies";

    private static final Pattern PATH_SEPARATOR = Pattern.compile(File.pathSeparator, Pattern.LITERAL);

    private final Checkout checkout;
    private final Game game;
    private final Maven maven;
    private final boolean isSample;
    private final Path scratch;

    GameBuild(Checkout checkout, Game game, Maven maven) throws IOException {
        this.checkout = checkout;
        this.game = game;
        this.maven = maven;
        this.isSample = checkout.hasSample(game);
        this.scratch = checkout.root().resolve("target/copra");
    }

    /** Brings the game up to date and returns its class path. */
    String ensureBuilt(PrintWriter progress) throws IOException, InterruptedException {
        Files.createDirectories(scratch);
        try (FileChannel lock =
                FileChannel.open(scratch.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            // Two commands at once would compile into the same folders.
            lock.lock();
            List<Path> projects = new ArrayList<>(checkout.engineProjects());
            projects.add(game.folder());
            String sources = Fingerprint.ofProjects(projects);
            Path stamp = game.folder().resolve("target/copra/built-from");
            if (!Files.exists(stamp) || !Files.readString(stamp).equals(sources) || !outputExists()) {
                progress.println("Building " + game.name() + "...");
                Files.deleteIfExists(stamp);
                compile();
                Files.writeString(stamp, sources);
            }
            return String.join(File.pathSeparator, classPath());
        }
    }

    private void compile() throws IOException, InterruptedException {
        Path reactor = isSample ? checkout.root().toRealPath() : writeReactor();
        maven.run(
                reactor,
                List.of(
                        "-Dquick",
                        "--projects",
                        reactor.relativize(game.folder()).toString(),
                        "--also-make",
                        "compile",
                        "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath",
                        "-DincludeScope=runtime",
                        "-DoutputEncoding=UTF-8",
                        "-Dmdep.outputFile=" + DEPENDENCIES));
        if (!Files.exists(mainClassFile())) {
            throw new CommandException("The pom of " + game.name() + " sets " + Game.MAIN_CLASS + " to "
                    + game.mainClass() + ", but the build made no " + mainClassFile()
                    + ". Name the class that has the main method.");
        }
    }

    /** Joins the engine and a game from elsewhere in one build, where the game finds the engine's classes. */
    private Path writeReactor() throws IOException {
        Path folder = scratch.toRealPath();
        if (!game.folder().startsWith(folder.getRoot())) {
            throw new CommandException("Maven cannot join projects on different drives. Move " + game.folder()
                    + " to the drive of " + checkout.root() + ".");
        }
        String module = folder.relativize(game.folder())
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
        return Files.exists(mainClassFile())
                && Files.exists(game.folder().resolve(DEPENDENCIES))
                && classPath().stream().allMatch(entry -> Files.exists(Path.of(entry)));
    }

    private List<String> classPath() throws IOException {
        List<String> entries = new ArrayList<>(List.of(classes().toString()));
        PATH_SEPARATOR
                .splitAsStream(Files.readString(game.folder().resolve(DEPENDENCIES)))
                .filter(entry -> !entry.isBlank())
                .forEach(entries::add);
        return entries;
    }

    private Path classes() {
        return game.folder().resolve(isSample ? "target/quick/classes" : "target/classes");
    }

    private Path mainClassFile() {
        return classes().resolve(game.mainClass().replace('.', '/') + ".class");
    }
}
