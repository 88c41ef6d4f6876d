package dev.copra.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "run",
        description = "Build a game if it is stale, and play it.",
        sortOptions = false,
        sortSynopsis = false)
final class RunCommand implements Callable<Integer> {
    private static final List<String> DESKTOP_OPTIONS =
            List.of("--headless", "--frames", "--screenshot", "--seed", "--stats");

    private final Workplace workplace;
    private final Targets targets;

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    @Mixin
    private final GameChoice choice;

    @Option(names = "--headless", description = "Draw offscreen, with a step of 1/60 s.")
    private boolean headless;

    @Option(names = "--frames", paramLabel = "N", description = "Stop after N frames.")
    private @Nullable Integer frames;

    @Option(names = "--screenshot", paramLabel = "F.png", description = "Save the last frame.")
    private @Nullable Path screenshot;

    @Option(names = "--seed", paramLabel = "N", description = "Fix the seed of the game's random numbers.")
    private @Nullable Long seed;

    @Option(names = "--stats", description = "Show frames a second, frame time and draw calls.")
    private boolean stats;

    @Option(names = "--record", paramLabel = "F", description = "Write a recording of the run.")
    private @Nullable Path record;

    @Option(
            names = "--replay",
            paramLabel = "F",
            description = "Play a recording, and fail at the first frame that differs.")
    private @Nullable Path replay;

    @Option(names = "--watch", description = "Reload changed code and assets, and go on from the same moment of play.")
    private boolean watch;

    @Option(names = "--inspect", description = "Open the inspector.")
    private boolean inspect;

    RunCommand(Workplace workplace, Targets targets) {
        this.workplace = workplace;
        this.targets = targets;
        choice = new GameChoice(workplace);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (!(targets.chosenIn(spec) instanceof DeviceTarget target)) {
            return playOnDesktop();
        }
        Targets.refuse(
                DESKTOP_OPTIONS.stream().map(spec::findOption).toList(),
                spec,
                "is for the desktop, and does not go with --target");
        if (Stream.of(record != null, replay != null, watch)
                        .filter(given -> given)
                        .count()
                > 1) {
            throw misuse("With --target " + target.name() + ", give only one of --record, --replay and --watch.");
        } else if (!watch) {
            var recordings = RecordingFiles.checked(inWorkingDirectory(record), inWorkingDirectory(replay));
            target.run(build(choice.find(spec.commandLine()), target), recordings);
        } else if (target instanceof WatchableTarget watchable) {
            watch(watchable);
        } else {
            throw misuse("--watch does not go with --target " + target.name() + ", where a change takes a new install."
                    + " Watch the game on the desktop, which runs the same code.");
        }
        return ExitCode.OK;
    }

    private void watch(WatchableTarget target) throws IOException, InterruptedException {
        Game game = choice.find(spec.commandLine());
        // Made before the build, so that an edit during it counts.
        var edits = new ProjectEdits(game.folder());
        target.watch(build(game, target), () -> {
            edits.await();
            return build(Game.in(game.folder()).orElse(game), target);
        });
    }

    private Build build(Game game, Target target) throws IOException, InterruptedException {
        Build build = Build.of(game, target, workplace, spec.commandLine().getErr());
        return inspect ? build.withInspector() : build;
    }

    private int playOnDesktop() throws IOException, InterruptedException {
        List<String> arguments = gameArguments();
        Game game = choice.find(spec.commandLine());
        String mainClass = game.mainClass();
        List<Path> classPath = new ProjectBuild(workplace, game.folder())
                .ensureBuiltWithTools(spec.commandLine().getErr());
        Path classFile = classPath.get(0).resolve(mainClass.replace('.', '/') + ".class");
        if (!Files.exists(classFile)) {
            throw new CommandException("The pom of " + game.name() + " sets " + Game.MAIN_CLASS + " to " + mainClass
                    + ", but the build made no " + classFile + ". Name the class that has the main method.");
        }

        List<String> command = new ArrayList<>(Host.current().javaCommand());
        command.addAll(List.of("-cp", Processes.classPath(classPath), mainClass));
        command.addAll(arguments);
        int status = Processes.start(new ProcessBuilder(command)
                        .directory(workplace.workingDirectory().toFile())
                        .inheritIO())
                .waitFor();
        return status == ExitCode.OK || status == ExitCode.USAGE ? status : ExitCode.SOFTWARE;
    }

    private List<String> gameArguments() {
        List<String> arguments = new ArrayList<>();
        if (headless) {
            arguments.add("--headless");
        }
        if (frames != null) {
            if (frames < 1) {
                throw misuse("--frames must be 1 or more, but is " + frames + ".");
            }
            arguments.addAll(List.of("--frames", frames.toString()));
        }
        addFile("--screenshot", screenshot, arguments);
        if (seed != null) {
            arguments.addAll(List.of("--seed", seed.toString()));
        }
        if (stats) {
            arguments.add("--stats");
        }
        addFile("--record", record, arguments);
        addFile("--replay", replay, arguments);
        if (watch) {
            arguments.add("--watch");
        }
        if (inspect) {
            arguments.add("--inspect");
        }
        return arguments;
    }

    private void addFile(String option, @Nullable Path file, List<String> arguments) {
        if (file != null) {
            arguments.addAll(List.of(option, String.valueOf(inWorkingDirectory(file))));
        }
    }

    private @Nullable Path inWorkingDirectory(@Nullable Path file) {
        return file == null ? null : workplace.workingDirectory().resolve(file);
    }

    private ParameterException misuse(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
