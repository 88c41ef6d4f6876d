package dev.copra.checks.soak;

import java.util.List;

/** What the gauges showed through some play, with the frames drawn in it and the engine's warnings so far. */
record Stretch(String name, long frames, int contextLosses, List<Trend> trends, List<String> warnings) {
    List<Trend> leaks() {
        return trends.stream().filter(trend -> !trend.isFlat()).toList();
    }
}
