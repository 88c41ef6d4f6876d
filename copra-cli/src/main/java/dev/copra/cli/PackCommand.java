package dev.copra.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "pack",
        description = "Pack the pictures under a folder into a sprite sheet, and print the file to load.",
        sortOptions = false,
        sortSynopsis = false)
final class PackCommand extends EngineTool {
    private static final int LARGEST_PAGE = 8192;
    private static final int WIDEST_MARGIN = 256;

    @Parameters(paramLabel = "FOLDER", description = "Each picture's path within it becomes the name of a frame.")
    String folder = "";

    @Option(
            names = "--out",
            paramLabel = "F.json",
            description = "The sheet to write, with F.png, F-2.png and so on beside it. By default FOLDER.json.")
    @Nullable
    String out;

    @Option(
            names = "--max-size",
            paramLabel = "N",
            description = "The longest side of a page: ${DEFAULT-VALUE} pixels.")
    int maxSize = 2048;

    @Option(names = "--padding", paramLabel = "N", description = "The gap between pictures: ${DEFAULT-VALUE} pixels.")
    int padding = 2;

    @Option(names = "--extrude", paramLabel = "N", description = "Repeat each picture's edge N pixels outwards.")
    int extrude;

    @Option(names = "--no-trim", description = "Keep the pictures' clear margins.")
    boolean noTrim;

    @Option(names = "--no-rotate", description = "Turn no picture on its side.")
    boolean noRotate;

    PackCommand(Workplace workplace) {
        super(workplace);
    }

    @Override
    List<String> prepare(CommandLine command) {
        requireWithin("--max-size", maxSize, 1, LARGEST_PAGE);
        requireWithin("--padding", padding, 0, WIDEST_MARGIN);
        requireWithin("--extrude", extrude, 0, WIDEST_MARGIN);
        if (out == null) {
            Path pictures = workplace.workingDirectory().resolve(folder).normalize();
            return List.of("--out=" + pictures + ".json");
        }
        require(
                out.toLowerCase(Locale.ROOT).endsWith(".json"),
                "--out needs a file name that ends in .json, not \"" + out + "\".");
        return List.of();
    }

    private void requireWithin(String option, int value, int least, int most) {
        require(
                value >= least && value <= most,
                option + " must be from " + least + " to " + most + ", but is " + value + ".");
    }
}
