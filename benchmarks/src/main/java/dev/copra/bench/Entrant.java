package dev.copra.bench;

import dev.copra.bench.api.Contender;
import dev.copra.bench.api.Scenario;
import dev.copra.bench.api.StubDriver;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The engines that take part. */
enum Entrant {
    COPRA("copra", "dev.copra.bench.copra.CopraContender"),
    SCENE2D("gdx", "dev.copra.bench.gdx.StageContender"),
    RAW("raw", "dev.copra.bench.gdx.RawContender");

    private final String key;
    private final String className;

    Entrant(String key, String className) {
        this.key = key;
        this.className = className;
    }

    /** Returns those that play the scenario, Copra first. */
    static List<Entrant> of(Scenario scenario, boolean copraOnly) {
        if (copraOnly) {
            return List.of(COPRA);
        }
        return scenario.kind().hasRawLoop() ? List.of(COPRA, SCENE2D, RAW) : List.of(COPRA, SCENE2D);
    }

    /** Returns the name of one of its figures in the results, such as {@code gdxMs}. */
    String key(String figure) {
        return key + figure;
    }

    /** Starts the scenario in a class loader of its own, on the stub or else on the current GL context. */
    Contender start(Scenario scenario, @Nullable StubDriver stub) {
        return start(scenario, stub, new IsolatingLoader());
    }

    Contender start(Scenario scenario, @Nullable StubDriver stub, ClassLoader loader) {
        try {
            return Class.forName(className, true, loader)
                    .asSubclass(Contender.class)
                    .getConstructor(Scenario.class, StubDriver.class)
                    .newInstance(scenario, stub);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(scenario.name() + " did not start on " + key + ".", e);
        }
    }
}
