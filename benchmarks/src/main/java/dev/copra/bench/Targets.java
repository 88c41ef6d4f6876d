package dev.copra.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.function.DoublePredicate;

/** The project's aims. Each result gets a list of those that its figures can answer. */
final class Targets {
    private static final Map<String, Integer> CPU_RATIOS = Map.ofEntries(
            Map.entry("moving-10k", 2),
            Map.entry("moving-100k", 5),
            Map.entry("moving-1m", 5),
            Map.entry("update-100k", 3),
            Map.entry("sparse-100k", 15),
            Map.entry("shuffled-100k", 8),
            Map.entry("actions-100k", 8),
            Map.entry("mixed-100k", 10),
            Map.entry("hierarchy-100k", 50),
            Map.entry("churn-50k", 15),
            Map.entry("zsort-50k", 10),
            Map.entry("particles-100k", 5),
            Map.entry("sheet-2k", 1),
            Map.entry("game-mix", 3),
            Map.entry("world-100k", 3));

    private final ObjectNode result;

    private Targets(ObjectNode result) {
        this.result = result;
    }

    /** Adds {@code targets} to each result, and {@code scaling} to one of a million whose 100k was also run. */
    static void judge(ObjectNode results) {
        for (Map.Entry<String, JsonNode> entry : results.properties()) {
            String name = entry.getKey();
            ObjectNode result = (ObjectNode) entry.getValue();
            JsonNode tenth = results.path(name.replace("-1m", "-100k"));
            if (name.endsWith("-1m") && result.has("copraMs") && tenth.has("copraMs")) {
                result.put(
                        "scaling",
                        result.path("copraMs").asDouble()
                                / tenth.path("copraMs").asDouble());
            }
            var targets = new Targets(result);
            targets.engine(name);
            targets.wholeFrame(name);
        }
    }

    private void engine(String name) {
        Integer least = CPU_RATIOS.get(name);
        if (least != null) {
            check("scene2d's CPU over Copra's at least " + least, "/ratio", ratio -> ratio >= least);
        }
        check("at most 12 times the time of 100k", "/scaling", times -> times <= 12);
        if (name.equals("moving-100k") || name.equals("moving-1m")) {
            check("the raw loop's CPU over Copra's above 1", "/rawRatio", ratio -> ratio > 1);
        }
        switch (name) {
            case "static-100k" -> {
                check("under 0.05 ms", "/copraMs", millis -> millis < 0.05);
                check("no bytes uploaded", "/copraUploadedBytes", bytes -> bytes == 0);
            }
            case "moving-1m" -> check("within a 60 Hz frame, 16.7 ms", "/copraMs", millis -> millis <= 1000.0 / 60);
            case "tiles" ->
                check("the cached renderer's CPU over Copra's at least 1", "/rawRatio", ratio -> ratio >= 1);
            case "labels-1k" -> check("scene2d's CPU over Copra's above 1", "/ratio", ratio -> ratio > 1);
            case "mixed-100k" -> check("one draw call", "/copraDrawCalls", calls -> calls == 1);
            case "touch-10k", "touch-miss-10k" -> check("under 0.5 ms", "/copraMs", millis -> millis < 0.5);
            case Plan.HEAP -> {
                check("at most 140 bytes a sprite", "/copraBytesPerSprite", bytes -> bytes <= 140);
                check("at most 300 bytes with its action", "/copraBytesWithAction", bytes -> bytes <= 300);
            }
            case Plan.STARTUP -> check("libGDX's time over Copra's at least 1", "/ratio", ratio -> ratio >= 1);
            case Plan.PACING -> {
                check("99th percentile error under 0.1 ms", "/copraP99ErrorMs", millis -> millis < 0.1);
                check("under 1.5% of a core between frames", "/copraWaitingCpuPercent", percent -> percent < 1.5);
            }
            default -> {}
        }
    }

    private void wholeFrame(String name) {
        if (name.startsWith("mixed-")) {
            check("scene2d's whole frame over Copra's at least 3", "/frame/ratio", ratio -> ratio >= 3);
        } else if (name.equals("game-mix") || name.equals("world-100k")) {
            check("scene2d's whole frame over Copra's at least 1", "/frame/ratio", ratio -> ratio >= 1);
        } else if (!name.startsWith("stack-")) {
            check("whole frame within 10%: a ratio of at least 0.91", "/frame/ratio", ratio -> ratio * 1.1 >= 1);
        }
    }

    private void check(String target, String pointer, DoublePredicate isMet) {
        JsonNode figure = result.at(pointer);
        if (figure.isNumber()) {
            result.withArrayProperty("targets")
                    .addObject()
                    .put("target", target)
                    .put("measured", figure.asDouble())
                    .put("met", isMet.test(figure.asDouble()));
        }
    }
}
