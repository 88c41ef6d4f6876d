package dev.copra.checks.robustness;

/** What Jazzer calls. It is given the name of a {@link Format}, and takes whatever is thrown for a fault. */
public final class FuzzTarget {
    private static Format format = Format.named("xml");
    private static Harness harness = new Harness();

    private FuzzTarget() {}

    public static void fuzzerInitialize(String[] arguments) {
        format = Format.named(arguments[0]);
    }

    public static void fuzzerTestOneInput(byte[] input) {
        if (harness.engine.hasEnded()) {
            harness.close();
            harness = new Harness();
        }
        format.tryOut(harness, input);
    }
}
