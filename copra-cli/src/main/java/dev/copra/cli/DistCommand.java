package dev.copra.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What {@code scripts/dist} runs. It is hidden, since it is for those who work on the engine. */
@Command(
        name = "dist",
        hidden = true,
        description = "Write copra-VERSION.zip, whose bin/copra works with no checkout, and print its path.")
final class DistCommand implements Callable<Integer> {
    private final Workplace workplace;

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "Where to write it.")
    Path directory = Path.of("");

    @Option(
            names = "--packaged-in",
            paramLabel = "FOLDER",
            description = "Build nothing, and leave out Javadoc: take the jars from this folder of each module, such as"
                    + " target.")
    private @Nullable String packagedIn;

    DistCommand(Workplace workplace) {
        this.workplace = workplace;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (!(workplace.home() instanceof Checkout checkout)) {
            throw new ParameterException(spec.commandLine(), "A release is made from a checkout of Copra's source.");
        }
        Path folder = workplace.workingDirectory().resolve(directory).normalize();
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new ParameterException(spec.commandLine(), "DIR must be a folder, but " + folder + " is a file.");
        }
        Files.createDirectories(folder);
        PrintWriter progress = spec.commandLine().getErr();
        Path zip = Folders.whileLocked(checkout.scratch(), () -> {
            if (packagedIn == null) {
                progress.println("Building every module, with its sources and Javadoc...");
                checkout.makeJars(workplace.maven(), checkout.modules(), true);
            }
            progress.println("Writing the zip...");
            return packagedIn == null
                    ? Release.write(checkout, Checkout.QUICK_OUTPUT, true, folder)
                    : Release.write(checkout, packagedIn, false, folder);
        });
        spec.commandLine().getOut().println(zip);
        return ExitCode.OK;
    }
}
