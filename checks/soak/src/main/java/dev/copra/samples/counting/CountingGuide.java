package dev.copra.samples.counting;

import dev.copra.app.Application;
import dev.copra.checks.soak.Guide;
import dev.copra.scene.Node;
import dev.copra.testkit.TestGame;
import dev.copra.ui.Popup;
import java.util.List;
import java.util.Set;

/** Lends a hand in each round, and opens the settings, whose gate is made to keep out just such a player. */
public final class CountingGuide implements Guide {
    private static final int SECONDS_BETWEEN_SETTINGS = 60;

    public CountingGuide() {}

    @Override
    public Application application() {
        return new Counting();
    }

    @Override
    public Set<String> places() {
        return Set.of("party", "BalloonRound", "ServingRound", "settings");
    }

    @Override
    public String place(TestGame game) {
        PicnicScene scene = game.scene(PicnicScene.class);
        if (scene.getChild(scene.getChildCount() - 1) instanceof Popup) {
            return "settings";
        }
        return scene instanceof RoundScene play ? play.round.getClass().getSimpleName() : "party";
    }

    @Override
    public void urge(TestGame game, int second) {
        PicnicScene scene = game.scene(PicnicScene.class);
        if (second % SECONDS_BETWEEN_SETTINGS == 1) {
            Settings.dialog(() -> goHome(game)).open(scene);
        } else if (scene instanceof RoundScene play) {
            List<Node> choices = play.round.choices();
            if (!choices.isEmpty()) {
                play.round.choose(choices.get(second % choices.size()));
            }
        }
    }

    @Override
    public void goHome(TestGame game) {
        game.scene(PicnicScene.class).turnTo(PartyScene.welcome());
    }
}
