package dev.copra.bench.api;

/** How a game in a window reports to the harness. */
public final class Probe {
    /** Starts the one line of standard output that holds its result. */
    public static final String RESULT = "result: ";

    private Probe() {}
}
