package dev.copra.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Runs Maven. */
public interface Maven {
    /**
     * Builds the project in a folder, and prints nothing but the progress of any downloads.
     *
     * @throws CommandException with Maven's messages, if the build fails
     */
    void run(Path folder, List<String> arguments) throws IOException, InterruptedException;
}
