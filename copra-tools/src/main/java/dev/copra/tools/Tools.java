package dev.copra.tools;

import dev.copra.assets.AssetException;
import dev.copra.desktop.internal.LaunchException;
import dev.copra.tools.pack.Pack;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;

/** The entry point. Takes a command's name and then a {@link Request}, and exits with 0 or 1. */
public final class Tools {
    private Tools() {}

    public static void main(String[] args) {
        System.exit(run(List.of(args), System.out, System.err));
    }

    static int run(List<String> args, PrintStream out, PrintStream err) {
        Request request = new Request(args.subList(1, args.size()));
        try {
            boolean succeeded = switch (args.get(0)) {
                case "info" -> Info.run(request, out, err);
                case "preview" -> Preview.run(request, out, err);
                case "check" -> Check.run(request, out);
                case "stand-ins" -> StandIns.run(request);
                case "pack" -> Pack.run(request, out, err);
                default -> throw new IllegalArgumentException("There is no tool called " + args.get(0) + ".");
            };
            return succeeded ? 0 : 1;
        } catch (ToolException | AssetException | LaunchException e) {
            err.println(e.getMessage());
        } catch (IOException | UncheckedIOException | InvalidPathException e) {
            err.println("A file could not be read or written: " + e.getMessage());
        }
        return 1;
    }
}
