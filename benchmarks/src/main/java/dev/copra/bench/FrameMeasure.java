package dev.copra.bench;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.copra.bench.api.Scenario;
import java.util.List;

/** The whole frame on real GL: wall time until the driver has finished drawing it. */
final class FrameMeasure {
    private static final Rounds ROUNDS = new Rounds(5, 1, 0.2);

    private FrameMeasure() {}

    static void run(Scenario scenario, List<Entrant> entrants, ObjectNode out) {
        List<GlRunner> runners =
                entrants.stream().map(each -> new GlRunner(each, scenario)).toList();
        try {
            out.put("renderer", runners.get(0).renderer());
            ROUNDS.run(scenario, runners, out);
        } finally {
            runners.forEach(GlRunner::close);
        }
    }
}
