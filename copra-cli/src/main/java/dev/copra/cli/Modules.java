package dev.copra.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Tells Copra's own modules apart. A module's folder in a checkout has the name of its artifact. */
public final class Modules {
    static final String BOM = "copra-bom";
    static final String COMMAND = "copra-cli";

    private Modules() {}

    /** Tells whether an entry of a class path is a module, as built in a checkout or as a Maven repository holds it. */
    public static boolean isEntryOf(Path entry, String module) {
        String path = entry.toString().replace(File.separatorChar, '/');
        return path.matches("(?s).*/(dev/copra/" + module + "/[^/]+/[^/]+|" + module + "/target/(quick/)?[^/]+)");
    }

    /**
     * Tells whether a game's pom may name a module. The others are the command's own business, and building them takes
     * large downloads.
     */
    static boolean isLibrary(String module) {
        return Stream.of(COMMAND, "copra-tools", "copra-android", "copra-web").noneMatch(module::startsWith);
    }
}
