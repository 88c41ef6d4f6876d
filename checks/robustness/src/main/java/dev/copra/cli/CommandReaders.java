package dev.copra.cli;

import dev.copra.cli.desktop.DesktopTarget;
import dev.copra.cli.web.WebTarget;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;

/** Lets the fuzzer reach the readers that the command keeps to its own package. */
public final class CommandReaders {
    private CommandReaders() {}

    /** Reads all that a build would of a folder's pom, unless it names an icon, which might be any file. */
    public static void readPom(Path folder) throws IOException {
        Game game = Game.in(folder).orElse(null);
        if (game != null && game.pom().value("copra.icon").isEmpty()) {
            Metadata.of(game, game.pom().value(Game.MAIN_CLASS).isPresent() ? new DesktopTarget() : new WebTarget());
        }
    }

    public static String problemsInMavenLog(String text) {
        MavenLog log = new MavenLog(new PrintWriter(Writer.nullWriter()));
        text.lines().forEach(log::add);
        return log.problems();
    }
}
