package dev.copra.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The copy of Copra that this command belongs to, and that games are built with: source code, or a release. */
sealed interface Home permits Checkout, Installation {
    /** Returns its folder, which holds {@code LICENSE} and {@code samples}. */
    Path root();

    /** Returns the script that starts this command, less the ending that it has on Windows. */
    Path launcher();

    String version() throws IOException;

    /** Returns a folder for work that belongs to no game. It need not exist. */
    Path scratch() throws IOException;

    /** Returns a text that changes whenever the engine does. */
    String fingerprint() throws IOException;

    /** Returns the samples in alphabetical order. */
    default List<Game> samples() throws IOException {
        List<Game> samples = new ArrayList<>();
        for (Path folder : Folders.list(root().resolve("samples"), "*")) {
            Game.in(folder).ifPresent(samples::add);
        }
        return samples;
    }

    /** Returns a sample in a folder where it can be built. */
    Game buildable(Game sample) throws IOException;

    /** Returns the folder that a project's classes are compiled into. */
    Path classesOf(Path project) throws IOException;

    /** Tells whether the engine on a class path is this one, and not another build with the same version. */
    boolean supplies(List<Path> classPath) throws IOException;

    /**
     * Runs Maven on a project so that it finds this engine.
     *
     * @param projects the project, and then the {@linkplain #sourceOf source} of any modules to build with it
     * @param isSupplied whether the project found this engine the last time, and would again
     */
    void runMaven(Maven maven, List<Path> projects, List<String> goals, boolean isSupplied)
            throws IOException, InterruptedException;

    /** Returns the project that a module is built from, or nothing if it comes built. */
    Optional<Path> sourceOf(String module) throws IOException;

    /** Returns a module's classes and then its run-time dependencies, which are built or fetched if they are stale. */
    List<Path> classPathOf(String module, Maven maven, PrintWriter progress) throws IOException, InterruptedException;

    /** Returns published files that include the {@linkplain Modules#isDesktopLibrary desktop's}, built if stale. */
    Repository repository(Maven maven, PrintWriter progress) throws IOException, InterruptedException;
}
