package dev.copra.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "build",
        description = "Package a game for its players, and print the file to open or install.",
        sortOptions = false,
        sortSynopsis = false)
final class BuildCommand implements Callable<Integer> {
    private final Workplace workplace;
    private final Targets targets;

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    @Mixin
    private final GameChoice choice;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where to write it. By default target/copra/TARGET in the game's folder.")
    private @Nullable Path out;

    BuildCommand(Workplace workplace, Targets targets) {
        this.workplace = workplace;
        this.targets = targets;
        choice = new GameChoice(workplace);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        CommandLine command = spec.commandLine();
        Target target = targets.chosenIn(spec);
        if (target == null) {
            throw new ParameterException(
                    command, "Say what to build for: --target " + targets.names(" or --target ") + ".");
        }
        Game game = choice.find(command);
        Path folder = out == null
                ? game.folder().resolve("target/copra").resolve(target.name())
                : workplace.workingDirectory().resolve(out).normalize();
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new ParameterException(command, "--out takes a folder, but " + folder + " is a file.");
        }
        Build build = Build.of(game, target, workplace, command.getErr());
        command.getOut().println(target.build(build, Files.createDirectories(folder)));
        return ExitCode.OK;
    }
}
