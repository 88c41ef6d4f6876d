package dev.copra.samples.shooter;

import dev.copra.app.Application;
import dev.copra.checks.soak.Guide;
import dev.copra.testkit.TestGame;
import java.util.Set;

/** Every other minute, arms and repairs the plane and then calls in the boss. In the minutes between, the player is alone. */
public final class ShooterGuide implements Guide {
    private static final int SECONDS_OF_HELP = 60;
    private static final int SECOND_OF_THE_BOSS = 30;

    public ShooterGuide() {}

    @Override
    public Application application() {
        return new Shooter();
    }

    @Override
    public Set<String> places() {
        return Set.of("title", "the waves", "the boss", "paused", "won", "lost");
    }

    @Override
    public String place(TestGame game) {
        if (!(game.director().getRunningScene() instanceof PlayScene play)) {
            return "title";
        }
        Battle battle = play.battle();
        if (battle.isOver()) {
            return battle.player().hearts() > 0 ? "won" : "lost";
        }
        return battle.isPaused() ? "paused" : battle.bossStrength() > 0 ? "the boss" : "the waves";
    }

    @Override
    public void urge(TestGame game, int second) {
        if (second / SECONDS_OF_HELP % 2 == 0
                && game.director().getRunningScene() instanceof PlayScene play
                && !play.battle().isOver()) {
            Battle battle = play.battle();
            for (Pickup.Kind gift : Pickup.Kind.values()) {
                battle.player().collect(gift);
            }
            if (second % SECONDS_OF_HELP >= SECOND_OF_THE_BOSS && battle.bossStrength() == 0) {
                battle.launch(Enemy.Kind.BOSS, Pickup.Kind.STAR, Shooter.WIDTH / 2f, Shooter.HEIGHT * 0.75f);
            }
        }
    }

    @Override
    public void goHome(TestGame game) {
        game.director().replaceScene(new TitleScene());
    }
}
