package dev.copra.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The system and the JDK that a game will run on. */
public record Host(String osName, Path javaHome, int javaVersion) {
    public static Host current() {
        return new Host(
                System.getProperty("os.name"),
                Path.of(System.getProperty("java.home")),
                Runtime.version().feature());
    }

    public boolean isWindows() {
        return osName.startsWith("Windows");
    }

    /** Returns the start of a command that runs a game without warnings about LWJGL's native calls. */
    public List<String> javaCommand() {
        List<String> command = new ArrayList<>();
        command.add(javaHome.resolve("bin").resolve("java").toString());
        command.add("--enable-native-access=ALL-UNNAMED");
        if (javaVersion >= 23) {
            command.add("--sun-misc-unsafe-memory-access=allow");
        }
        if (osName.startsWith("Mac")) {
            // macOS gives windows and events only to a process's first thread.
            command.add("-XstartOnFirstThread");
        }
        return command;
    }
}
