package dev.copra.desktop.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.macosx.LibSystem;

/** macOS opens windows only from a process's first thread, which Java gives to {@code main} only when asked. */
final class FirstThread {
    private static final String OPTION = "-XstartOnFirstThread";

    private FirstThread() {}

    static boolean isNeeded() {
        return Platform.get() == Platform.MACOSX
                && JNI.invokeI(LibSystem.getLibrary().getFunctionAddress("pthread_main_np")) == 0;
    }

    /** Runs this JVM's command line again with the option, on the same terminal, and returns its exit status. */
    static int relaunch() {
        ProcessHandle.Info self = ProcessHandle.current().info();
        List<String> arguments = Arrays.asList(self.arguments().orElse(new String[0]));
        try {
            Process game = new ProcessBuilder(command(self.command().orElse(""), arguments))
                    .inheritIO()
                    .start();
            Runtime.getRuntime().addShutdownHook(new Thread(game::destroy, "copra-quit"));
            return game.onExit().join().exitValue();
        } catch (IOException e) {
            throw askForOption("starting Java again failed (" + e.getMessage() + ")");
        }
    }

    /**
     * The process's own words are passed on untouched and with no shell, so JVM options, {@code -jar}, {@code -m} and
     * argument files all mean what they meant before.
     */
    static List<String> command(String executable, List<String> arguments) {
        if (arguments.contains(OPTION)) {
            throw LaunchException.failure("macOS opens windows only from the first thread, so call Desktop.run from"
                    + " main itself, not from another thread or from inside a build tool.");
        }
        // The JDK leaves nulls for the words that it could not read.
        if (!Path.of(executable).endsWith("java")
                || arguments.isEmpty()
                || arguments.stream().anyMatch(Objects::isNull)) {
            throw askForOption("this process's command line cannot be run again");
        }
        if (arguments.stream().anyMatch(word -> word.startsWith("-agentlib:jdwp") || word.startsWith("-Xrunjdwp"))) {
            throw askForOption("the debugger would not follow the game into a second JVM");
        }
        var command = new ArrayList<>(List.of(executable, OPTION));
        command.addAll(arguments);
        return command;
    }

    private static LaunchException askForOption(String reason) {
        return LaunchException.failure("macOS opens windows only from the first thread and " + reason + ", so add "
                + OPTION + " to the JVM's options.");
    }
}
