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

    public boolean isMac() {
        return osName.startsWith("Mac");
    }

    /** Returns the start of a command that runs a game without warnings about LWJGL's native calls. */
    public List<String> javaCommand() {
        List<String> command = new ArrayList<>();
        command.add(javaHome.resolve("bin").resolve("java").toString());
        command.addAll(javaOptions());
        return command;
    }

    /** Returns the options in {@link #javaCommand}. */
    public List<String> javaOptions() {
        List<String> options = new ArrayList<>();
        options.add("--enable-native-access=ALL-UNNAMED");
        if (javaVersion >= 23) {
            options.add("--sun-misc-unsafe-memory-access=allow");
        }
        if (isMac()) {
            // macOS gives windows and events only to a process's first thread.
            options.add("-XstartOnFirstThread");
        }
        return options;
    }
}
