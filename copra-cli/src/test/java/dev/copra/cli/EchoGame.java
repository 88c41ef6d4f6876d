package dev.copra.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Stands in for a game: writes its arguments to the working directory, and exits with its seed. */
public final class EchoGame {
    private EchoGame() {}

    public static void main(String[] args) throws IOException {
        List<String> arguments = List.of(args);
        Files.write(Path.of("arguments.txt"), arguments);
        int seed = arguments.indexOf("--seed");
        System.exit(seed < 0 ? 0 : Integer.parseInt(arguments.get(seed + 1)));
    }
}
