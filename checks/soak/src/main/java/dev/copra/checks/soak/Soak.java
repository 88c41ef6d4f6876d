package dev.copra.checks.soak;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The full run, behind {@code scripts/soak}. */
public final class Soak {
    private static final int FRAMES = 200_000;
    private static final int CONTEXT_LOSSES = 1000;
    private static final int SCENE_CHANGES = 10_000;
    private static final int POSTS = 1_000_000;
    private static final int READINGS_IN_A_QUARTER = 3;

    private final long seed;
    private final Report report = new Report(System.out, System.err);
    private final Map<String, Consumer<Rig>> parts = new LinkedHashMap<>();

    private Soak(long seed) {
        this.seed = seed;
        for (Guide guide : Guide.ofEachSample()) {
            parts.put(guide.name(), rig -> play(rig, guide));
        }
        parts.put("scenes", rig -> report.add(new SceneSoak(rig, seed).change(SCENE_CHANGES, READINGS_IN_A_QUARTER)));
        parts.put("posts", rig -> report.add(new PostSoak(rig).post(POSTS)));
    }

    /** Takes the seed, and then the parts to run, or none for all. */
    public static void main(String[] arguments) {
        var soak = new Soak(Long.parseLong(arguments[0]));
        System.exit(soak.run(List.of(arguments).subList(1, arguments.length)));
    }

    private int run(List<String> chosen) {
        for (String name : chosen) {
            if (!parts.containsKey(name)) {
                System.err.println(
                        "There is no part \"" + name + "\". The parts are: " + String.join(", ", parts.keySet()) + ".");
                return 2;
            }
        }
        report.begin();
        for (String name : chosen.isEmpty() ? new ArrayList<>(parts.keySet()) : chosen) {
            // Taken out, so that its guide does not keep a finished game on the heap.
            Consumer<Rig> part = parts.remove(name);
            if (part != null) {
                try (var rig = new Rig(seed)) {
                    part.accept(rig);
                } catch (RuntimeException | AssertionError | OutOfMemoryError crash) {
                    report.crashed(name, crash);
                }
            }
        }
        return report.end() ? 0 : 1;
    }

    private void play(Rig rig, Guide guide) {
        var soak = new SampleSoak(rig, guide, seed);
        // The first half has no losses, because each wipes out the GL objects that have leaked.
        report.add(soak.play(FRAMES / 2, 0, READINGS_IN_A_QUARTER));
        report.add(soak.play(FRAMES / 2, CONTEXT_LOSSES, READINGS_IN_A_QUARTER));
        report.addPlaces(guide.name(), soak.framesByPlace(), soak.placesMissed());
    }
}
