package dev.copra.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "check",
        description = {
            "Load every asset of a game, and list what is broken, missing or wrongly cased.",
            "GAME may also be a plain folder of assets."
        })
final class CheckCommand extends EngineTool {
    @Mixin
    private final GameChoice choice;

    @Option(
            names = "--search-path",
            paramLabel = "FOLDER",
            description = "A folder within the assets where the game also looks for files. May be repeated.")
    List<String> searchPaths = List.of();

    CheckCommand(Workplace workplace) {
        super(workplace);
        choice = new GameChoice(workplace);
    }

    @Override
    List<String> prepare(CommandLine command) throws IOException, InterruptedException {
        Optional<Path> loose = choice.folderWithNoProject();
        if (loose.isPresent()) {
            return List.of("assets=" + loose.get());
        }
        Game game = choice.find(command);
        // The class path holds what would ship: the game's own assets, and those of its libraries.
        List<Path> classPath = new ProjectBuild(workplace, game.folder()).ensureBuilt(command.getErr());
        Path assets = game.folder().resolve("target/copra/work/check/assets");
        Folders.delete(assets);
        Resources.copy(classPath, "assets", name -> true, assets);
        List<String> words = new ArrayList<>(List.of("assets=" + assets));
        Path sources = game.folder().resolve("src/main/java");
        if (Files.isDirectory(sources)) {
            words.add("sources=" + sources);
        }
        return words;
    }
}
