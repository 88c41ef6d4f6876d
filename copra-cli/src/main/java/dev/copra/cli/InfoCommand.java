package dev.copra.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "info",
        description = "Read assets with the engine's loaders, and print a line of facts, or the error, for each.")
final class InfoCommand extends EngineTool {
    @Option(names = "--json", description = "Print each line as a JSON object.")
    boolean json;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A picture, sheet, font, particle effect, map or sound.")
    List<String> files = List.of();

    InfoCommand(Workplace workplace) {
        super(workplace);
    }

    @Override
    List<String> prepare(CommandLine command) {
        return List.of();
    }
}
