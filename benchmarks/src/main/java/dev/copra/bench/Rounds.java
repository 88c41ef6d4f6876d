package dev.copra.bench;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.copra.bench.api.Contender;
import dev.copra.bench.api.Kind;
import dev.copra.bench.api.Scenario;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;

/** Warms contenders up, then times them in turn for {@code count} rounds of about {@code roundSeconds} each. */
record Rounds(int count, double warmUpSeconds, double roundSeconds) {
    /** A contender with a clock. */
    interface Runner {
        Entrant entrant();

        /** Returns the nanoseconds that the steps took. */
        long time(int steps, float dt);

        /** Comes once, between the warm-up and the rounds. */
        default void warmedUp() {}
    }

    /** Writes each runner's median milliseconds a step, and the others' ratios to the first's, which is Copra. */
    void run(Scenario scenario, List<? extends Runner> runners, ObjectNode out) {
        System.gc();
        int[] steps = runners.stream().mapToInt(each -> warmUp(scenario, each)).toArray();
        runners.forEach(Runner::warmedUp);
        double[][] millis = new double[runners.size()][count];
        for (int round = 0; round < count; round++) {
            for (int turn = 0; turn < runners.size(); turn++) {
                int i = (round + turn) % runners.size();
                millis[i][round] = runners.get(i).time(steps[i], Contender.FRAME_SECONDS) / 1e6 / steps[i];
            }
        }
        for (int i = 0; i < runners.size(); i++) {
            write(runners.get(i).entrant(), millis[i], millis[0], out);
        }
    }

    /** Writes one entrant's median, its rounds, and unless it is Copra the median of its paired ratios. */
    static void write(Entrant entrant, double[] millis, double[] copraMillis, ObjectNode out) {
        out.put(entrant.key("Ms"), Statistics.median(millis));
        Arrays.stream(millis).forEach(out.putArray(entrant.key("RoundsMs"))::add);
        if (entrant != Entrant.COPRA) {
            out.put(
                    entrant == Entrant.SCENE2D ? "ratio" : entrant.key("Ratio"),
                    Statistics.median(Statistics.ratios(millis, copraMillis)));
        }
    }

    /** Returns how many steps fill a round. */
    private int warmUp(Scenario scenario, Runner runner) {
        if (scenario.kind() == Kind.ACTIONS) {
            // Otherwise a slow engine would be timed with all its sprites still in their first, unrotated move.
            runner.time(30, 0.1f);
        }
        int steps = 1;
        double spent = 0;
        do {
            double compiledBefore = secondsCompiling();
            double seconds = runner.time(steps, Contender.FRAME_SECONDS) / 1e9;
            // On a wall clock, waiting for the compiler could use up the warm-up in a few frames.
            spent += Math.max(0, seconds - (secondsCompiling() - compiledBefore));
            steps = (int) Math.max(1, Math.min(4.0 * steps, Math.ceil(steps * roundSeconds / seconds)));
        } while (spent < warmUpSeconds);
        return steps;
    }

    private static double secondsCompiling() {
        return ManagementFactory.getCompilationMXBean().getTotalCompilationTime() / 1e3;
    }
}
