package dev.copra.cli;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "preview", description = "Show an asset in a window, or write its picture.", sortOptions = false)
final class PreviewCommand extends EngineTool {
    @Parameters(paramLabel = "FILE", description = "A picture, sheet, font, particle effect or map.")
    String file = "";

    @Option(
            names = "--out",
            paramLabel = "F.png",
            description = "Open no window, and write the whole picture at scale 1 on a clear background.")
    @Nullable
    String out;

    @Option(names = "--no-objects", description = "Leave out a map's object layers.")
    boolean noObjects;

    PreviewCommand(Workplace workplace) {
        super(workplace);
    }

    @Override
    List<String> prepare(CommandLine command) {
        require(
                out == null || out.toLowerCase(Locale.ROOT).endsWith(".png"),
                "--out needs a file name that ends in .png, not \"" + out + "\".");
        return List.of();
    }
}
