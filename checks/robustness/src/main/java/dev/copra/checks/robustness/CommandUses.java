package dev.copra.checks.robustness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.copra.cli.CommandException;
import dev.copra.cli.CommandReaders;
import dev.copra.cli.OutputFolder;
import dev.copra.tools.ToolReaders;
import dev.copra.tools.kinds.AssetKinds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** Does as {@link Uses}, for what only the {@code copra} command reads. */
final class CommandUses {
    /** What the files hold that a ledger may list. */
    static final byte[] BUILT = {1};

    private CommandUses() {}

    /** The first line is the file's name, which the command goes by as well as its content. */
    static void info(Harness harness, byte[] input) {
        String name = new String(input, UTF_8).lines().findFirst().orElse("");
        if (name.matches("\\w+(\\.\\w+)*+")) {
            byte[] content = Arrays.copyOfRange(input, Math.min(name.length() + 1, input.length), input.length);
            harness.with(
                    "input-" + name,
                    content,
                    path -> AssetKinds.of(harness.director().assets().open(path))
                            .ifPresent(kind -> kind.describe(harness.director(), path, new LinkedHashMap<>())));
        }
    }

    static void pom(Harness harness, byte[] input) {
        inFolder("pom.xml", input, CommandReaders::readPom);
    }

    static void source(Harness harness, byte[] input) {
        inFolder("Game.java", input, folder -> ToolReaders.searchSources(folder, Harness.PAGE));
    }

    static void mavenLog(Harness harness, byte[] input) {
        CommandReaders.problemsInMavenLog(new String(input, UTF_8));
    }

    /** A build deletes what the ledger of the one before it lists, and must never reach out of its folder for that. */
    static void ledger(Harness harness, byte[] input) {
        inFolder("out/ledger", input, folder -> {
            Path outside = Files.write(folder.resolve("old"), BUILT);
            Files.write(folder.resolve("out/old"), BUILT);
            new OutputFolder(folder.resolve("out"), "ledger").write(Map.of("new", BUILT));
            if (!Files.exists(outside)) {
                throw new AssertionError("The build deleted a file outside its folder.");
            }
        });
    }

    private static void inFolder(String path, byte[] content, Scratch.Use use) {
        try {
            Scratch.with(path, content, use);
        } catch (CommandException | IOException e) {
            throw new Uses.Refusal(e);
        }
    }
}
