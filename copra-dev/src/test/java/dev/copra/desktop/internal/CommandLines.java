package dev.copra.desktop.internal;

import dev.copra.app.GameConfig;
import java.io.PrintStream;
import java.util.List;

/** Lends tests what the launcher makes of a command line. */
public final class CommandLines {
    private CommandLines() {}

    public static Recordings recordings(List<String> args, GameConfig config, PrintStream log) {
        return new Recordings(Options.parse(args), config, log);
    }
}
