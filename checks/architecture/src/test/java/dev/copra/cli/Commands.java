package dev.copra.cli;

import java.nio.file.Path;
import picocli.CommandLine.Model.CommandSpec;

/** Shows the listing the command line, which is private to this package. */
public final class Commands {
    private Commands() {}

    public static CommandSpec all() {
        Path here = Path.of("").toAbsolutePath();
        Maven unused = (folder, arguments) -> {
            throw new AssertionError("Describing the commands must build nothing.");
        };
        return Copra.commandLine(new Checkout(here), here, unused).getCommandSpec();
    }
}
