package dev.copra.checks.portability;

import java.nio.file.Path;
import java.text.BreakIterator;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Faults that the checks must find although nothing calls them, and although no argument is ever made for them. */
final class Faults {
    private Faults() {}

    private static Object missingClass() {
        return new CompletableFuture<String>();
    }

    private static Object missingClassOfAnArgument(BreakIterator words) {
        return words.next();
    }

    private static Supplier<Double> missingMethodInALambda(double x) {
        return () -> Math.fma(x, x, x);
    }

    private static Object missingMethodOfAnArgument(Thread thread) {
        return thread.getThreadGroup().getParent() == null ? thread.getState() : null;
    }

    private static Object newerThanAndroid(Stream<String> names) {
        return Path.of("%s".formatted(names.toList()));
    }
}
