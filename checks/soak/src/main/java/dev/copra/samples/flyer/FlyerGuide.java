package dev.copra.samples.flyer;

import dev.copra.app.Application;
import dev.copra.checks.soak.Guide;
import dev.copra.testkit.TestGame;
import java.util.Set;

/** Random flaps get everywhere by themselves. */
public final class FlyerGuide implements Guide {
    public FlyerGuide() {}

    @Override
    public Application application() {
        return new Flyer();
    }

    @Override
    public Set<String> places() {
        return Set.of("title", "READY", "FLYING", "PAUSED", "CRASHED", "OVER", "past a gate");
    }

    @Override
    public String place(TestGame game) {
        if (game.director().getRunningScene() instanceof PlayScene play) {
            boolean scoring =
                    play.state() == PlayScene.State.FLYING && play.flight().score() > 0;
            return scoring ? "past a gate" : play.state().name();
        }
        return "title";
    }

    @Override
    public void goHome(TestGame game) {
        game.director().replaceScene(new TitleScene());
    }
}
