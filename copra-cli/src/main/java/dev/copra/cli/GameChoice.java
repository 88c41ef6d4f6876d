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
            description = "A sample's name, or the folder of a game's Maven project. By default the project that"
                    + " you are in, else " + DEFAULT_SAMPLE + ".")
    private @Nullable String name;

    GameChoice(Workplace workplace) {
        this.workplace = workplace;
    }

    Game find(CommandLine command) throws IOException {
        Game game = name != null ? called(name, command) : current(command);
        Home home = workplace.home();
        boolean isSample = home.samples().stream().map(Game::folder).anyMatch(game.folder()::equals);
        return isSample ? home.buildable(game) : game;
    }

    /** Returns the folder that was named, if it is neither a sample nor a Maven project. */
    Optional<Path> folderWithNoProject() throws IOException {
        if (name == null || workplace.home().samples().stream().map(Game::name).anyMatch(name::equals)) {
            return Optional.empty();
        }
        return Optional.of(workplace.workingDirectory().resolve(name))
                .filter(folder -> Files.isDirectory(folder) && !Files.exists(folder.resolve("pom.xml")));
    }

    private Game current(CommandLine command) throws IOException {
        Path folder = workplace.workingDirectory();
        while (folder != null && !Files.exists(folder.resolve("pom.xml"))) {
            folder = folder.getParent();
        }
        Optional<Game> game = folder == null ? Optional.empty() : Game.in(folder);
        return game.isPresent() ? game.get() : called(DEFAULT_SAMPLE, command);
    }

    /** A project comes before a sample of the same name, since {@code copra new hello} is a likely first command. */
    private Game called(String wanted, CommandLine command) throws IOException {
        Path folder = workplace.workingDirectory().resolve(wanted);
        List<Game> samples = workplace.home().samples();
        Optional<Game> game = Game.in(folder)
                .or(() -> samples.stream()
                        .filter(sample -> sample.name().equals(wanted))
                        .findFirst());
        if (game.isPresent()) {
            return game.get();
        }
        Path pom = folder.resolve("pom.xml");
        if (Files.exists(pom)) {
            throw new ParameterException(
                    command,
                    pom + " does not say how the game starts. Add <" + Game.MAIN_CLASS
                            + "> to its properties, naming the class that has the main method, and <"
                            + Game.APPLICATION + ">, naming the one that implements Application.");
        }
        throw new ParameterException(
                command,
                "\"" + wanted + "\" is neither a sample nor a folder with a pom.xml. The samples are: "
                        + samples.stream().map(Game::name).collect(Collectors.joining(", ")) + ".");
    }
}
