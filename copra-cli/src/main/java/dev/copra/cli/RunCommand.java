package dev.copra.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "run",
        description = "Build a game if it is stale, and play it.",
        sortOptions = false,
        sortSynopsis = false)
final class RunCommand implements Callable<Integer> {
    private static final String DEFAULT_SAMPLE = "hello";

    private final Checkout checkout;
    private final Path workingDirectory;
    private final Maven maven;

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "GAME",
            description = "A sample's name, or the folder of a Maven project that sets the property " + Game.MAIN_CLASS
                    + ". By default the project in this folder, else " + DEFAULT_SAMPLE + ".")
    private @Nullable String name;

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

    RunCommand(Checkout checkout, Path workingDirectory, Maven maven) {
        this.checkout = checkout;
        this.workingDirectory = workingDirectory;
        this.maven = maven;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<String> arguments = gameArguments();
        Game game = name == null ? defaultGame() : gameCalled(name);
        String classPath = new GameBuild(checkout, game, maven)
                .ensureBuilt(spec.commandLine().getErr());

        List<String> command = new ArrayList<>(Host.current().javaCommand());
        command.addAll(List.of("-cp", classPath, game.mainClass()));
        command.addAll(arguments);
        int status = Processes.start(new ProcessBuilder(command)
                        .directory(workingDirectory.toFile())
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
        if (screenshot != null) {
            arguments.addAll(
                    List.of("--screenshot", workingDirectory.resolve(screenshot).toString()));
        }
        if (seed != null) {
            arguments.addAll(List.of("--seed", seed.toString()));
        }
        if (stats) {
            arguments.add("--stats");
        }
        return arguments;
    }

    private Game defaultGame() throws IOException {
        Optional<Game> current = Game.in(workingDirectory);
        return current.isPresent() ? current.get() : gameCalled(DEFAULT_SAMPLE);
    }

    private Game gameCalled(String wanted) throws IOException {
        List<Game> samples = checkout.samples();
        for (Game sample : samples) {
            if (sample.name().equals(wanted)) {
                return sample;
            }
        }
        Path folder = workingDirectory.resolve(wanted);
        if (Files.exists(folder.resolve("pom.xml"))) {
            return Game.in(folder)
                    .orElseThrow(() -> misuse(folder.resolve("pom.xml") + " does not say how the game starts. Add <"
                            + Game.MAIN_CLASS + "> to its properties, naming the class that has the main method."));
        }
        throw misuse("\"" + wanted + "\" is neither a sample nor a folder with a pom.xml. The samples are: "
                + samples.stream().map(Game::name).collect(Collectors.joining(", ")) + ".");
    }

    private ParameterException misuse(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
