package dev.copra.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A platform that games are packaged for. {@link Targets} lists them. One is made for every command, so its constructor
 * does no work, and its tools stay off this program's class path: see {@link Build#classPathOf}. A failure that the user
 * can put right is a {@link CommandException}.
 */
public interface Target {
    /** Returns the value of {@code --target} that picks it. */
    String name();

    /** Returns objects with picocli options that {@code copra build} takes for this target alone. */
    default List<Object> buildOptions() {
        return List.of();
    }

    /** Returns objects with picocli options that {@code copra run} takes for this target alone. */
    default List<Object> runOptions() {
        return List.of();
    }

    /**
     * Packages the game into a folder, which exists and may hold an earlier build or the user's own files.
     *
     * @return the file to open or install
     */
    Path build(Build build, Path out) throws IOException, InterruptedException;

    /** Tells {@code copra doctor} what a machine has and lacks for this target, beyond a JDK and Maven. */
    default List<Finding> examine(Computer computer) throws IOException, InterruptedException {
        return List.of(Finding.ok("Needs only the JDK and Maven. The first build downloads its tools."));
    }
}
