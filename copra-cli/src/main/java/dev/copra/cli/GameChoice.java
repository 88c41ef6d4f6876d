package dev.copra.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The GAME argument, which commands share. */
final class GameChoice {
    private static final String DEFAULT_SAMPLE = "showcase";

    private final Workplace workplace;

    @Parameters(
            arity = "0..1",
            paramLabel = "GAME",
            description = "A sample's name, or the folder of a game's Maven project. By default the project in this"
                    + " folder, else " + DEFAULT_SAMPLE + ".")
    private @Nullable String name;

    GameChoice(Workplace workplace) {
        this.workplace = workplace;
    }

    Game find(CommandLine command) throws IOException {
        if (name != null) {
            return called(name, command);
        }
        Optional<Game> current = Game.in(workplace.workingDirectory());
        return current.isPresent() ? current.get() : called(DEFAULT_SAMPLE, command);
    }

    /** Returns the folder that was named, if it is neither a sample nor a Maven project. */
    Optional<Path> folderWithNoProject() throws IOException {
        if (name == null
                || workplace.home().samples().stream().map(Game::name).anyMatch(name::equals)) {
            return Optional.empty();
        }
        return Optional.of(workplace.workingDirectory().resolve(name))
                .filter(folder -> Files.isDirectory(folder) && !Files.exists(folder.resolve("pom.xml")));
    }

    private Game called(String wanted, CommandLine command) throws IOException {
        List<Game> samples = workplace.home().samples();
        for (Game sample : samples) {
            if (sample.name().equals(wanted)) {
                return workplace.home().buildable(sample);
            }
        }
        Path pom = workplace.workingDirectory().resolve(wanted).resolve("pom.xml");
        if (Files.exists(pom)) {
            return Game.in(workplace.workingDirectory().resolve(wanted))
                    .orElseThrow(() -> new ParameterException(
                            command,
                            pom + " does not say how the game starts. Add <"
                                    + Game.MAIN_CLASS
                                    + "> to its properties, naming the class that has the main method, and <"
                                    + Game.APPLICATION + ">, naming the one that implements Application."));
        }
        throw new ParameterException(
                command,
                "\"" + wanted + "\" is neither a sample nor a folder with a pom.xml. The samples are: "
                        + samples.stream().map(Game::name).collect(Collectors.joining(", ")) + ".");
    }
}
