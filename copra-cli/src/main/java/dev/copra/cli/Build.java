package dev.copra.cli;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A compiled game, and all that a {@link Target} needs to package it. */
public final class Build {
    public static final String FONT_FOLDER = "net/sf/jasperreports/fonts/dejavu";
    public static final List<String> FONT_FILES = List.of("DejaVuSans-Bold.ttf", "DejaVuSans.ttf", "LICENSE");

    private static final String INSPECTOR_MODULE = "copra-inspector";
    private static final List<String> DEVELOPMENT_MODULES = List.of("copra-dev", INSPECTOR_MODULE);
    private static final String DESKTOP_MODULE = "copra-desktop";
    private static final List<String> DESKTOP_LIBRARIES =
            List.of("/org/lwjgl/", "/jasperreports-fonts/", "/javazoom/", "/dev/copra/" + DESKTOP_MODULE + "/");

    private final Workplace workplace;
    private final Game game;
    private final Metadata metadata;
    private final List<Path> desktopClassPath;
    private final Path scratch;
    private final PrintWriter progress;

    private Build(
            Workplace workplace,
            Game game,
            Metadata metadata,
            List<Path> desktopClassPath,
            Path scratch,
            PrintWriter progress) {
        this.workplace = workplace;
        this.game = game;
        this.metadata = metadata;
        this.desktopClassPath = desktopClassPath;
        this.scratch = scratch;
        this.progress = progress;
    }

    /** Checks a game's metadata, compiles the game if it is stale, and checks the class that starts it. */
    static Build of(Game game, Target target, Workplace workplace, PrintWriter progress)
            throws IOException, InterruptedException {
        Metadata metadata = Metadata.of(game, target);
        List<Path> classPath = new ProjectBuild(workplace, game.folder()).ensureBuilt(progress);
        if (target instanceof DeviceTarget) {
            StartClass.checkApplication(game, metadata.startClass(), classPath);
        } else {
            StartClass.checkMain(game, metadata.startClass(), classPath);
        }
        Path scratch = Files.createDirectories(
                game.folder().resolve("target/copra/work").resolve(target.name()));
        List<Path> released = new ArrayList<>(classPath);
        released.subList(1, released.size())
                .removeIf(entry -> DEVELOPMENT_MODULES.stream().anyMatch(module -> Modules.isEntryOf(entry, module)));
        return new Build(workplace, game, metadata, List.copyOf(released), scratch, progress);
    }

    /** Returns this build with the inspector, which is otherwise left out whatever the game's pom says. */
    Build withInspector() throws IOException, InterruptedException {
        List<Path> classPath = new ArrayList<>(desktopClassPath);
        classPathOf(INSPECTOR_MODULE).stream()
                .filter(entry -> !desktopClassPath.contains(entry))
                .forEach(classPath::add);
        return new Build(workplace, game, metadata, List.copyOf(classPath), scratch, progress);
    }

    /** Tells whether the launcher should put the inspector over the game. */
    public boolean hasInspector() {
        return desktopClassPath.stream().skip(1).anyMatch(entry -> Modules.isEntryOf(entry, INSPECTOR_MODULE));
    }

    public Metadata metadata() {
        return metadata;
    }

    /** Returns the game's classes, then the libraries that it runs with, less Copra's tools for development. */
    public List<Path> desktopClassPath() {
        return desktopClassPath;
    }

    /**
     * Returns {@link #desktopClassPath} without the desktop's libraries. The game's desktop launcher is still among its
     * classes, so take only what can be reached from the Application class.
     */
    public List<Path> classPath() throws IOException {
        return desktopClassPath.stream()
                .filter(entry -> !Modules.isEntryOf(entry, DESKTOP_MODULE) && !isDesktopLibrary(entry))
                .toList();
    }

    /**
     * Builds a module of the checkout, such as {@code copra-web}, if it is stale, and returns its classes and then its
     * run-time dependencies. This is how a target gets its launcher and its tools, which are fetched on first use.
     */
    public List<Path> classPathOf(String module) throws IOException, InterruptedException {
        return workplace.classPathOf(module, progress);
    }

    /** Copies the assets of the game and its libraries into a folder, and returns their paths as a game names them. */
    public List<String> copyAssetsTo(Path folder) throws IOException {
        return Resources.copy(classPath(), "assets", name -> true, folder);
    }

    /**
     * Copies {@code DejaVuSans.ttf} and {@code DejaVuSans-Bold.ttf} into a folder, with their {@code LICENSE}, which must
     * ship with them. Returns those names.
     */
    public List<String> copyDefaultFontsTo(Path folder) throws IOException, InterruptedException {
        List<String> copied = Resources.copy(desktopClassPath, FONT_FOLDER, FONT_FILES::contains, folder);
        if (!copied.equals(FONT_FILES)) {
            // The game does not depend on the desktop's module, which is what brings the fonts.
            copied = Resources.copy(classPathOf(DESKTOP_MODULE), FONT_FOLDER, FONT_FILES::contains, folder);
        }
        if (!copied.equals(FONT_FILES)) {
            throw new CommandException("The default fonts are not among the dependencies of " + DESKTOP_MODULE
                    + ". Delete jasperreports-fonts from Maven's local repository, and build again.");
        }
        return copied;
    }

    /** Returns what traces a tool's report back to the game's own lines. */
    public MissingCalls missingCalls() {
        return new MissingCalls(desktopClassPath.get(0), game.folder().resolve("src/main/java"), workingDirectory());
    }

    /** Returns a folder for this game and target alone, which keeps its content from one build to the next. */
    public Path scratch() {
        return scratch;
    }

    /** Returns a folder within {@link #scratch} that is now empty. */
    public Path emptyScratch(String name) throws IOException {
        Path folder = scratch.resolve(name);
        Folders.delete(folder);
        return Files.createDirectories(folder);
    }

    /** Returns the folder that paths on the command line are relative to. */
    public Path workingDirectory() {
        return workplace.workingDirectory();
    }

    public Maven maven() {
        return workplace.maven();
    }

    /** Returns standard error. */
    public PrintWriter progress() {
        return progress;
    }

    private static boolean isDesktopLibrary(Path entry) {
        String path = entry.toString().replace(File.separatorChar, '/');
        return path.endsWith(".jar") && DESKTOP_LIBRARIES.stream().anyMatch(path::contains);
    }
}
