package dev.copra.bench;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.copra.bench.api.Pacing;
import dev.copra.bench.api.Probe;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Start-up and pacing. Each engine runs a game of one sprite in a real window, in turn, with the JVM's defaults. */
final class WindowMeasure {
    /** Names the class path of a libGDX desktop game, whose LWJGL is older than Copra's. */
    private static final String GDX_CLASS_PATH = "copra.bench.gdxClassPath";

    private static final int LAUNCHES = 7;
    private static final int PACING_RUNS = 3;

    /** The result that a game printed, and how long after its launch. */
    private record Outcome(String result, long nanos) {}

    private final Jvms jvms;
    private final Screen screen;
    private final List<Entrant> entrants;

    private WindowMeasure(Jvms jvms, Screen screen, List<Entrant> entrants) {
        this.jvms = jvms;
        this.screen = screen;
        this.entrants = entrants;
    }

    static ObjectNode run(String name, Jvms jvms, boolean copraOnly) throws IOException, InterruptedException {
        ObjectNode out = JsonNodeFactory.instance.objectNode();
        if (!copraOnly && System.getProperty(GDX_CLASS_PATH) == null) {
            return out.put(Report.SKIPPED, "It needs libGDX's window libraries, which scripts/bench provides.");
        }
        try (Screen screen = Screen.open()) {
            if (screen == null) {
                return out.put(Report.SKIPPED, "There is no display, and Xvfb did not start. Install it.");
            }
            var measure = new WindowMeasure(
                    jvms, screen, copraOnly ? List.of(Entrant.COPRA) : List.of(Entrant.COPRA, Entrant.SCENE2D));
            if (name.equals(Plan.STARTUP)) {
                measure.startup(out);
            } else {
                measure.pacing(out);
            }
            return out.put("display", screen.description());
        }
    }

    /**
     * Sums up runs, each being the CPU time between its frames and then their starts, in nanoseconds. Between frames an
     * engine presents, polls for events and waits.
     */
    static void writePacing(Entrant entrant, List<long[]> runs, ObjectNode out) {
        double[] intervals = runs.stream()
                .flatMapToDouble(run -> IntStream.range(2, run.length).mapToDouble(i -> (double) (run[i] - run[i - 1])))
                .toArray();
        double[] errors = Arrays.stream(intervals)
                .map(interval -> Math.abs(interval - 1e9 / Pacing.HERTZ))
                .toArray();
        double elapsed = Arrays.stream(intervals).sum();
        out.put(entrant.key("P99ErrorMs"), Statistics.percentile(errors, 99) / 1e6);
        out.put(entrant.key("MedianErrorMs"), Statistics.median(errors) / 1e6);
        out.put(entrant.key("Hertz"), intervals.length * 1e9 / elapsed);
        out.put(
                entrant.key("WaitingCpuPercent"),
                100.0 * runs.stream().mapToLong(run -> run[0]).sum() / elapsed);
    }

    private void startup(ObjectNode out) throws IOException, InterruptedException {
        for (Entrant entrant : entrants) {
            play(entrant, Plan.STARTUP); // Unpacks native libraries and fills the disk and shader caches.
        }
        double[][] millis = new double[entrants.size()][LAUNCHES];
        for (int launch = 0; launch < LAUNCHES; launch++) {
            for (int i = 0; i < entrants.size(); i++) {
                millis[i][launch] = play(entrants.get(i), Plan.STARTUP).nanos / 1e6;
            }
        }
        for (int i = 0; i < entrants.size(); i++) {
            Rounds.write(entrants.get(i), millis[i], millis[0], out);
        }
    }

    private void pacing(ObjectNode out) throws IOException, InterruptedException {
        List<List<long[]>> runs = new ArrayList<>();
        entrants.forEach(entrant -> runs.add(new ArrayList<>()));
        for (int run = 0; run < PACING_RUNS; run++) {
            for (int i = 0; i < entrants.size(); i++) {
                String[] numbers = play(entrants.get(i), Plan.PACING).result.split(" ", -1);
                runs.get(i)
                        .add(Arrays.stream(numbers).mapToLong(Long::parseLong).toArray());
            }
        }
        for (int i = 0; i < entrants.size(); i++) {
            writePacing(entrants.get(i), runs.get(i), out);
        }
    }

    private Outcome play(Entrant entrant, String mode) throws IOException, InterruptedException {
        boolean copra = entrant == Entrant.COPRA;
        ProcessBuilder command = jvms.command(
                System.getProperty("os.name").startsWith("Mac") ? List.of("-XstartOnFirstThread") : List.of(),
                copra ? Jvms.CLASS_PATH : System.getProperty(GDX_CLASS_PATH),
                copra ? "dev.copra.bench.copra.CopraWindow" : "dev.copra.bench.gdx.GdxWindow",
                List.of(mode));
        long launched = System.nanoTime();
        Process game = screen.start(command);
        try (BufferedReader lines = game.inputReader(StandardCharsets.UTF_8)) {
            String line;
            while ((line = lines.readLine()) != null && !line.startsWith(Probe.RESULT)) {
                System.err.println(line);
            }
            long nanos = System.nanoTime() - launched;
            lines.transferTo(Writer.nullWriter());
            Jvms.awaitSuccess(game);
            if (line == null) {
                throw new IOException("A window was closed before its game had finished.");
            }
            return new Outcome(line.substring(Probe.RESULT.length()), nanos);
        }
    }
}
