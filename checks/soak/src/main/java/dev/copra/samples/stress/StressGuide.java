package dev.copra.samples.stress;

import dev.copra.app.Application;
import dev.copra.checks.soak.Guide;
import dev.copra.input.Key;
import dev.copra.testkit.TestGame;
import java.util.Set;

/** Caps the fountain, which random taps would soon fill with a million pieces. */
public final class StressGuide implements Guide {
    private static final int MOST = 1500;

    public StressGuide() {}

    @Override
    public Application application() {
        return new Stress(MOST);
    }

    @Override
    public Set<String> places() {
        return Set.of("empty", "part full", "full");
    }

    @Override
    public String place(TestGame game) {
        int count = game.scene(StressScene.class).getChildren().stream()
                .filter(Fountain.class::isInstance)
                .mapToInt(fountain -> ((Fountain) fountain).count())
                .sum();
        return count == 0 ? "empty" : count == MOST ? "full" : "part full";
    }

    @Override
    public void goHome(TestGame game) {
        game.press(Key.PAGE_DOWN);
    }
}
