package dev.copra.cli;

import java.io.IOException;

/** A target that {@code copra run --watch} can keep up to date. */
public interface WatchableTarget extends DeviceTarget {
    /** Starts the game as {@link #run} does, and again after each edit, until the command is stopped. */
    void watch(Build first, NextBuild next) throws IOException, InterruptedException;

    /** The builds that follow the first. */
    interface NextBuild {
        /**
         * Waits for the project to be edited, and compiles it.
         *
         * @throws CommandException if it does not compile; the next call waits for another edit
         */
        Build await() throws IOException, InterruptedException;
    }
}
