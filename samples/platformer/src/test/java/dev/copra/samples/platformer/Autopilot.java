package dev.copra.samples.platformer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Rect;
import dev.copra.math.Vec2;
import dev.copra.physics.PhysicsWorld;
import dev.copra.physics.RayHit;
import dev.copra.testkit.TestGame;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Heads right by looking at the level as a player does, and touches nothing but the controls. It knows no level by heart,
 * so it goes on working when a map is edited.
 */
final class Autopilot {
    private static final float HIGHEST_STEP = 130;

    private final TestGame game;
    private final Hands hands;
    private final Hero hero;
    private final PhysicsWorld physics;
    private final List<Enemy> enemies;
    private final Random patience = new Random(1);
    private @Nullable Vec2 landing;
    private int waiting;

    /** One way to work the controls. */
    interface Hands {
        void hold(int direction, boolean jump);
    }

    Autopilot(TestGame game, Hands hands) {
        this.game = game;
        this.hands = hands;
        World world = game.scene(PlayScene.class).world();
        hero = world.hero;
        physics = Objects.requireNonNull(PhysicsWorld.find(hero));
        enemies = world.getDescendants(Enemy.class);
    }

    void playUntil(BooleanSupplier done) {
        for (int frame = 0; frame < 150 * 60 && !done.getAsBoolean(); frame++) {
            steer();
            game.step();
        }
        hands.hold(0, false);
        assertThat(done.getAsBoolean())
                .as("arrived, but the hero is at %s", hero.getPosition())
                .isTrue();
    }

    private void steer() {
        if (!hero.isControlled()) {
            // Setting off at another moment meets the enemies in other places.
            waiting = patience.nextInt(90);
            landing = null;
            hands.hold(0, false);
        } else if (waiting-- > 0) {
            hands.hold(0, false);
        } else if (!hero.body.isOnGround()) {
            float stopsAt = hero.getX() + hero.body.getVelocityX() * 0.09f;
            float gap = landing == null ? 0 : landing.x() - stopsAt;
            hands.hold(Math.abs(gap) < 6 ? 0 : (int) Math.signum(gap), hero.body.getVelocityY() > 0);
        } else if (isClearAhead()) {
            landing = null;
            hands.hold(1, false);
        } else {
            landing = isPufferUp() ? null : findLanding();
            hands.hold(landing == null ? 0 : 1, landing != null);
        }
    }

    private boolean isClearAhead() {
        RayHit ground = surfaceAt(hero.getX() + 30, hero.getY() + 40);
        boolean wall =
                physics.rayCast(hero.getX(), hero.getY() + 36, hero.getX() + 30, hero.getY() + 36, Category.GROUND)
                        != null;
        return !wall && ground != null && ground.point().y() > hero.getY() - 45 && !isEnemyAhead();
    }

    private boolean isPufferUp() {
        return enemiesWithin(200).anyMatch(enemy -> "puffer".equals(enemy.getName()) && enemy.getY() > 1);
    }

    private boolean isEnemyAhead() {
        return enemiesWithin(90).anyMatch(enemy -> Math.abs(enemy.getY() - hero.getY()) < 40);
    }

    private Stream<Enemy> enemiesWithin(float ahead) {
        return enemies.stream()
                .filter(enemy ->
                        enemy.body.isEnabled() && enemy.getX() > hero.getX() && enemy.getX() < hero.getX() + ahead);
    }

    /** Returns the nearest place within a jump that has room to stand, now and once a raft has moved on. */
    private @Nullable Vec2 findLanding() {
        for (float ahead = isEnemyAhead() ? 130 : 70; ahead <= 200; ahead += 6) {
            float x = hero.getX() + ahead;
            RayHit near = surfaceAt(x - 12, hero.getY() + HIGHEST_STEP);
            RayHit far = surfaceAt(x + 12, hero.getY() + HIGHEST_STEP);
            if (near != null
                    && far != null
                    && Math.abs(near.point().y() - far.point().y()) < 30) {
                boolean leaving = near.body().getVelocityX() > 5 || near.body().getVelocityY() > 5;
                if (!leaving) {
                    return new Vec2(x + 10, near.point().y());
                }
            }
        }
        return null;
    }

    /** Returns the first safe ground below a point, or null if there are spikes or water first. */
    private @Nullable RayHit surfaceAt(float x, float fromY) {
        RayHit hit = physics.rayCast(x, fromY, x, 100, Category.GROUND);
        if (hit == null) {
            return null;
        }
        Rect feet = new Rect(x - 14, hit.point().y() + 1, 28, 20);
        return physics.shapesIn(feet, Category.SPIKES).isEmpty() ? hit : null;
    }
}
