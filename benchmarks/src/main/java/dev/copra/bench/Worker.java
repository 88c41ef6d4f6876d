package dev.copra.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.copra.bench.api.Scenario;
import dev.copra.desktop.internal.LaunchException;
import dev.copra.desktop.internal.OffscreenContext;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** Takes one measurement in a JVM of its own. */
public final class Worker {
    private Worker() {}

    /** Takes the name of a scenario or {@code heap}, the part, whether Copra runs alone, and the file for the result. */
    public static void main(String[] args) throws IOException {
        var json = new ObjectMapper();
        ObjectNode out = json.createObjectNode();
        boolean copraOnly = Boolean.parseBoolean(args[2]);
        List<Entrant> engines = copraOnly ? List.of(Entrant.COPRA) : List.of(Entrant.COPRA, Entrant.SCENE2D);
        if (args[0].equals(Plan.HEAP)) {
            HeapMeasure.run(engines, out);
        } else {
            Scenario scenario = Scenario.named(args[0]);
            Part part = Part.valueOf(args[1]);
            List<Entrant> all = Entrant.of(scenario, copraOnly);
            if (part == Part.CPU) {
                CpuMeasure.run(scenario, all, CpuMeasure.STANDARD, out);
            } else {
                onRealGl(scenario, part, part == Part.FRAME ? engines : all, out);
            }
        }
        json.writeValue(new File(args[3]), out);
    }

    private static void onRealGl(Scenario scenario, Part part, List<Entrant> entrants, ObjectNode parent) {
        ObjectNode out = parent.putObject(part.name().toLowerCase(Locale.ROOT));
        try {
            OffscreenContext.open(1, 1).close();
        } catch (LaunchException noGl) {
            out.put(Report.SKIPPED, noGl.getMessage());
            return;
        }
        if (part == Part.FRAME) {
            FrameMeasure.run(scenario, entrants, out);
        } else {
            PictureCheck.run(scenario, entrants, out);
        }
    }
}
