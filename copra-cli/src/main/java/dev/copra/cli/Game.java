package dev.copra.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A Maven project whose pom says how a game starts: on the desktop, on the other targets, or both. */
record Game(Path folder, Pom pom) {
    static final String MAIN_CLASS = "copra.mainClass";
    static final String APPLICATION = "copra.application";

    /** Returns the game in a folder, or nothing if the folder has no pom or the pom sets neither property. */
    static Optional<Game> in(Path folder) throws IOException {
        if (!Files.isRegularFile(folder.resolve("pom.xml"))) {
            return Optional.empty();
        }
        Path real = folder.toRealPath();
        Pom pom = Pom.read(real.resolve("pom.xml"));
        return pom.value(MAIN_CLASS).or(() -> pom.value(APPLICATION)).map(start -> new Game(real, pom));
    }

    String name() {
        return String.valueOf(folder.getFileName());
    }

    String mainClass() {
        return pom.value(MAIN_CLASS)
                .orElseThrow(() ->
                        new CommandException(pom.file() + " does not say how the game starts on the desktop. Add <"
                                + MAIN_CLASS + "> to its properties, naming the class that has the main method."));
    }
}
