package dev.copra.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Tells Copra's own modules apart. A module's folder in a checkout has the name of its artifact. */
public final class Modules {
    static final String BOM = "copra-bom";
    static final String COMMAND = "copra-cli";

    private static final String ANDROID = "copra-android";

    private Modules() {}

    /** Tells whether an entry of a class path is a module, as built in a checkout or as a Maven repository holds it. */
    public static boolean isEntryOf(Path entry, String module) {
        String path = entry.toString().replace(File.separatorChar, '/');
        return path.matches("(?s).*/(dev/copra/" + module + "/[^/]+/[^/]+|" + module + "/target/(quick/)?[^/]+)");
    }

    /** Tells whether a game's pom may name a module. The others are the command's own business. */
    static boolean isLibrary(String module) {
        return module.equals(ANDROID) || isDesktopLibrary(module);
    }

    /** Tells whether a module is a library that builds without the large downloads for Android and the web. */
    static boolean isDesktopLibrary(String module) {
        return Stream.of(COMMAND, "copra-tools", ANDROID, "copra-web").noneMatch(module::startsWith);
    }
}
