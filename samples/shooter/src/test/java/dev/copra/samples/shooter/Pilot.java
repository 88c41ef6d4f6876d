package dev.copra.samples.shooter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;
import dev.copra.testkit.TestGame;
import dev.copra.testkit.TestGamepad;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Flies with a gamepad as a fair player would: it lines up on a target, and dodges what it sees coming. */
final class Pilot {
    private static final int FRAMES_TO_REACT = 6;
    private static final float HOME_Y = 170;

    private final TestGame game;
    private final TestGamepad pad;
    private final Battle battle;
    private final Player player;
    private final List<Sprite> pellets;

    Pilot(TestGame game) {
        this.game = game;
        pad = game.connectGamepad();
        battle = game.scene(PlayScene.class).battle();
        player = battle.player();
        pellets = battle.getDescendants(Bullets.class).get(1).getDescendants(Sprite.class);
    }

    /** Flies until something is so, and fails if the battle ends or drags on first. */
    void flyUntil(BooleanSupplier done) {
        for (int frame = 0; !done.getAsBoolean(); frame += FRAMES_TO_REACT) {
            assertThat(battle.isOver()).as("the battle is over").isFalse();
            assertThat(frame).as("frames flown").isLessThan(60 * 240);
            steer();
            game.step(FRAMES_TO_REACT, 1 / 60f);
        }
        pad.leftStick(0, 0);
    }

    private void steer() {
        List<Enemy> enemies = battle.getDescendants(Enemy.class);
        List<Pickup> pickups = battle.getDescendants(Pickup.class);
        Node goal = pickups.stream()
                .filter(pickup -> pickup.kind != Pickup.Kind.STAR && pickup.getY() < 420)
                .map(Node.class::cast)
                .findFirst()
                .orElse(enemies.stream()
                        .filter(enemy -> enemy.getY() > player.getY())
                        .findFirst()
                        .map(Node.class::cast)
                        .orElse(player));
        float least = Float.MAX_VALUE;
        for (int dx = -1; dx <= 1; dx++) {
            for (int dy = -1; dy <= 1; dy++) {
                Vec2 place = player.getPosition().plus(new Vec2(dx * 36, dy * 36));
                float cost = Math.abs(place.x() - goal.getX()) + Math.abs(place.y() - HOME_Y) / 2;
                for (Sprite pellet : pellets) {
                    cost += pellet.isVisible() ? danger(place, pellet) : 0;
                }
                for (Enemy enemy : enemies) {
                    cost += 30 * Math.max(0, enemy.kind.across + 50 - place.distanceTo(enemy.getPosition()));
                }
                if (cost < least) {
                    least = cost;
                    pad.leftStick(dx, dy);
                }
            }
        }
    }

    /** Judges a place by how near a bullet will pass in the next moments. */
    private static float danger(Vec2 place, Sprite pellet) {
        double heading = Math.toRadians(pellet.getRotation());
        Vec2 stride = new Vec2((float) Math.sin(heading), (float) Math.cos(heading)).times(20);
        float nearest = Float.MAX_VALUE;
        for (int step = 0; step <= 4; step++) {
            nearest = Math.min(nearest, place.distanceTo(pellet.getPosition().plus(stride.times(step))));
        }
        return 40 * Math.max(0, 32 - nearest);
    }
}
