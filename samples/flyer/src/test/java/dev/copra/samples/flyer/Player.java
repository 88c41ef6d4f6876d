package dev.copra.samples.flyer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.input.Key;
import dev.copra.nodes.Label;
import dev.copra.nodes.TapButton;
import dev.copra.testkit.TestGame;
import java.util.List;

/** Plays the game through its input, as a person would. */
record Player(TestGame game) {
    /** Long enough for a fade between scenes. */
    static final double FADE = 0.7;

    PlayScene scene() {
        return game.scene(PlayScene.class);
    }

    /** Launches the game, and goes past the title. */
    void getReady() {
        game.start(new Flyer());
        game.press(Key.SPACE);
        game.advance(FADE);
    }

    void flyTo(int score) {
        Flight flight = scene().flight();
        game.tap(100, 200);
        game.stepUntil(() -> steer(flight).score() == score, 120 * (score + 1));
    }

    /** Steers on for a while after {@link #flyTo}. */
    void flyOn(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            steer(scene().flight());
            game.step();
        }
    }

    /** Stops flapping, and waits for the results. */
    void giveUp() {
        game.stepUntil(() -> scene().state() == PlayScene.State.OVER, 300);
        game.advance(0.5);
    }

    void tap(Icon icon) {
        List<TapButton> shown = game.scene(Screen.class).getDescendants(TapButton.class).stream()
                .filter(button -> button.isShown() && icon.name().equals(button.getName()))
                .toList();
        assertThat(shown).as("%s buttons on the screen", icon).hasSize(1);
        game.tap(shown.get(0));
    }

    List<String> shownText() {
        return game.scene(Screen.class).getDescendants(Label.class).stream()
                .filter(Label::isShown)
                .map(Label::getText)
                .toList();
    }

    List<Integer> shownNumbers() {
        return scene().getDescendants(Digits.class).stream()
                .filter(Digits::isShown)
                .map(Digits::value)
                .toList();
    }

    private Flight steer(Flight flight) {
        if (Autopilot.wantsToFlap(flight)) {
            game.tap(100, 200);
        }
        return flight;
    }
}
