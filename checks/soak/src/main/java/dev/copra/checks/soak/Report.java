package dev.copra.checks.soak;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints a table as the run goes on and the faults after it, with every reading in a log beside. */
final class Report {
    private static final double MIB = 1 << 20;

    private final PrintStream out;
    private final PrintStream log;
    private final List<String> faults = new ArrayList<>();

    Report(PrintStream out, PrintStream log) {
        this.out = out;
        this.log = log;
    }

    void begin() {
        out.println("| Part | Frames | Heap | malloc | Resident | GL objects | Voices | Sound buffers |");
        out.println("| --- | --- | --- | --- | --- | --- | --- | --- |");
    }

    void add(Stretch stretch) {
        Stream<String> bytes = Stream.of(Rig.HEAP, Rig.MALLOC, Rig.RESIDENT).map(gauge -> bytes(stretch, gauge));
        Stream<String> counts =
                Stream.of(Rig.GL_PREFIX, Rig.VOICES, Rig.SOUND_BUFFERS).map(gauge -> count(stretch, gauge));
        String cells = Stream.concat(bytes, counts).collect(Collectors.joining(" | "));
        out.printf(Locale.ROOT, "| %s | %,d | %s |%n", stretch.name(), stretch.frames(), cells);

        log.println(stretch.name() + ": " + stretch.contextLosses() + " context losses");
        stretch.trends().forEach(trend -> log.println("  " + trend));
        stretch.warnings().forEach(warning -> log.println("  Warning: " + warning));
        stretch.leaks().forEach(trend -> faults.add(stretch.name() + ": this grows: " + trend));
    }

    void addPlaces(String sample, Map<String, Integer> framesByPlace, List<String> missed) {
        log.println(sample + ": frames in each of " + framesByPlace.size() + " places");
        framesByPlace.forEach((place, frames) -> log.println("  " + frames + " " + place));
        if (!missed.isEmpty()) {
            faults.add(sample + ": play never reached " + missed);
        }
    }

    void crashed(String part, Throwable crash) {
        crash.printStackTrace(log);
        faults.add(part + ": " + crash);
    }

    /** Returns whether all was well. */
    boolean end() {
        out.println();
        if (!Memory.canMeasureNative()) {
            out.println("Native memory was not measured. That takes Linux with glibc 2.33 or later.");
        }
        faults.forEach(out::println);
        if (faults.isEmpty()) {
            out.println("Nothing grew, and nothing crashed.");
        }
        return faults.isEmpty();
    }

    private static String bytes(Stretch stretch, String gauge) {
        return named(stretch, gauge)
                .map(trend -> String.format(Locale.ROOT, "%.1f (%+d)", trend.level() / MIB, trend.growth() / 1024))
                .findFirst()
                .orElse("");
    }

    /** Sums the levels, and gives the growth of the worst. */
    private static String count(Stretch stretch, String prefix) {
        return String.format(
                Locale.ROOT,
                "%d (%+d)",
                named(stretch, prefix).mapToLong(Trend::level).sum(),
                named(stretch, prefix).mapToLong(Trend::growth).max().orElseThrow());
    }

    private static Stream<Trend> named(Stretch stretch, String prefix) {
        return stretch.trends().stream().filter(trend -> trend.gauge.name().startsWith(prefix));
    }
}
