package dev.copra.cli;

import java.io.IOException;

final class Processes {
    private Processes() {}

    /** Starts a process that is asked to end when this one ends, so that stopping the command stops its work. */
    static Process start(ProcessBuilder builder) throws IOException {
        Process process = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        return process;
    }
}
