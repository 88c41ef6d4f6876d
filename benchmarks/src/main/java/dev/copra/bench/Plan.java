package dev.copra.bench;

import dev.copra.bench.api.Kind;
import dev.copra.bench.api.Scenario;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The names that a run can be asked for. */
final class Plan {
    static final String HEAP = "heap";
    static final String STARTUP = "startup";
    static final String PACING = "pacing";

    static final List<String> STANDARD = List.of(
            "static-100k",
            "moving-10k",
            "moving-100k",
            "moving-1m",
            "update-100k",
            "sparse-100k",
            "shuffled-100k",
            "actions-100k",
            "mixed-100k",
            "hierarchy-100k",
            "churn-50k",
            "zsort-50k",
            "game-mix",
            "labels-1k",
            "world-100k",
            "particles-100k",
            "stack-500",
            "sheet-2k",
            "tiles",
            "touch-10k",
            "touch-miss-10k",
            HEAP,
            STARTUP,
            PACING);

    private Plan() {}

    static boolean isScenario(String name) {
        return !List.of(HEAP, STARTUP, PACING).contains(name);
    }

    /**
     * Returns what to run, each once and by its usual name. A touch scenario brings its worst case along.
     *
     * @throws IllegalArgumentException with a message for the user
     */
    static Set<String> resolve(List<String> names) {
        Set<String> resolved = new LinkedHashSet<>();
        for (String name : names.isEmpty() ? STANDARD : names) {
            if (!isScenario(name)) {
                resolved.add(name);
                continue;
            }
            Scenario scenario = Scenario.named(name);
            resolved.add(scenario.name());
            if (scenario.kind() == Kind.TOUCH) {
                resolved.add(new Scenario(Kind.TOUCH_MISS, scenario.size()).name());
            }
        }
        return resolved;
    }

    static String describe(String name) {
        return switch (name) {
            case HEAP -> "bytes of heap a sprite, without and with its action";
            case STARTUP -> "launch to first frame, in a window";
            case PACING -> "evenness of frames at 60 Hz, and the CPU spent between them";
            default -> Scenario.named(name).kind().summary();
        };
    }
}
