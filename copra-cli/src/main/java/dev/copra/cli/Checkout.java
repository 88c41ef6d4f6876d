package dev.copra.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A copy of Copra's source. A game is compiled in one Maven build with it, and so sees every edit to the engine. */
record Checkout(Path root) implements Home {
    /** Where a module's unchecked build goes. */
    static final String QUICK_OUTPUT = "target/quick";

    @Override
    public Path launcher() {
        return root.resolve("copra");
    }

    @Override
    public String version() throws IOException {
        return Pom.read(root.resolve("pom.xml")).value("project.version").orElseThrow();
    }

    @Override
    public Path scratch() {
        return root.resolve("target/copra");
    }

    @Override
    public String fingerprint() throws IOException {
        List<Path> projects = new ArrayList<>(Folders.list(root, "copra-*"));
        projects.add(root);
        return Fingerprint.ofProjects(projects);
    }

    @Override
    public Game buildable(Game sample) {
        return sample;
    }

    @Override
    public Path classesOf(Path project) throws IOException {
        return project.resolve(hasModule(project) ? QUICK_OUTPUT : "target").resolve("classes");
    }

    @Override
    public boolean supplies(List<Path> classPath) {
        return true;
    }

    @Override
    public void runMaven(Maven maven, List<Path> projects, List<String> goals, boolean isSupplied)
            throws IOException, InterruptedException {
        Path first = projects.get(0);
        Path reactor = hasModule(first) ? root.toRealPath() : writeReactor(first);
        List<String> selectors = new ArrayList<>();
        for (Path project : projects) {
            selectors.add(hasModule(project) ? reactor.relativize(project).toString() : selectorOf(project, reactor));
        }
        maven.run(reactor, quickly(selectors, goals));
    }

    @Override
    public Optional<Path> sourceOf(String module) throws IOException {
        return Optional.of(root.toRealPath().resolve(module));
    }

    @Override
    public List<Path> classPathOf(String module, Maven maven, PrintWriter progress)
            throws IOException, InterruptedException {
        return new ProjectBuild(this, maven, sourceOf(module).orElseThrow()).ensureBuilt(progress);
    }

    @Override
    public Repository repository(Maven maven, PrintWriter progress) throws IOException, InterruptedException {
        Repository repository = new Repository(scratch().resolve("repository"), version());
        return Folders.whileLocked(scratch(), () -> {
            Stamp stamp = new Stamp(repository.folder().resolve("built-from"), fingerprint());
            if (!stamp.isCurrent()) {
                progress.println("Building Copra's libraries...");
                List<String> libraries =
                        modules().stream().filter(Modules::isDesktopLibrary).toList();
                makeJars(maven, libraries, false);
                Folders.delete(repository.folder());
                for (String library : libraries) {
                    repository.add(root.resolve(library), QUICK_OUTPUT, false);
                }
                stamp.write();
            }
            return repository;
        });
    }

    /** Returns the names of the published modules. */
    List<String> modules() throws IOException {
        List<String> modules = new ArrayList<>();
        for (Path folder : Folders.list(root, "copra-*")) {
            if (Files.exists(folder.resolve("pom.xml")) && !isAnothers(folder)) {
                modules.add(String.valueOf(folder.getFileName()));
            }
        }
        return modules;
    }

    /** Leaves each module's jars and published pom in its {@link #QUICK_OUTPUT}. */
    void makeJars(Maven maven, List<String> modules, boolean withJavadoc) throws IOException, InterruptedException {
        List<String> goals = new ArrayList<>(List.of("-Dmaven.test.skip", "package"));
        if (withJavadoc) {
            goals.add("-Djavadoc");
        }
        maven.run(root, quickly(modules, goals));
    }

    private static List<String> quickly(List<String> selectors, List<String> goals) {
        List<String> arguments =
                new ArrayList<>(List.of("-Dquick", "--projects", String.join(",", selectors), "--also-make"));
        arguments.addAll(goals);
        return arguments;
    }

    /** Maven cuts a path at a comma, and on Windows a shell reads it first, so such a project goes by its name. */
    private static String selectorOf(Path project, Path reactor) throws IOException {
        String path = reactor.relativize(project).toString();
        return path.matches("[^,&^%!]*")
                ? path
                : ":"
                        + Pom.read(project.resolve("pom.xml"))
                                .value("project.artifactId")
                                .orElse("");
    }

    /** Tells whether a project is part of the checkout's own build, unlike a game that merely lies in its folder. */
    private boolean hasModule(Path project) throws IOException {
        Path path = root.toRealPath();
        if (!project.startsWith(path)) {
            return false;
        }
        String top = path.relativize(project).getName(0).toString();
        return (top.equals("samples") || top.equals("checks") || top.startsWith("copra-")) && !isAnothers(project);
    }

    /** Tells a user's project from Copra's own, even if it is called {@code copra-game} or lies among the samples. */
    private static boolean isAnothers(Path project) throws IOException {
        Path pom = project.resolve("pom.xml");
        return Files.exists(pom)
                && Pom.read(pom)
                        .value("project.groupId")
                        .filter(group -> !group.equals("dev.copra"))
                        .isPresent();
    }

    /** Joins the engine and a game from elsewhere in one build, where the game finds the engine's classes. */
    private Path writeReactor(Path project) throws IOException {
        Path folder = scratch().toRealPath();
        if (!project.startsWith(folder.getRoot())) {
            throw new CommandException("Maven cannot join projects on different drives. Move " + project
                    + " to the drive of " + root + ".");
        }
        Pom.writeScaffold(folder, "copra-run", """
                <modules>
                  <module>../..</module>
                  <module>%s</module>
                </modules>
                """.formatted(Pom.escape(folder.relativize(project))));
        return folder;
    }
}
