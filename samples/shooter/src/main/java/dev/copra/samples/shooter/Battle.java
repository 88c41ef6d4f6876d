package dev.copra.samples.shooter;

import static dev.copra.actions.Actions.call;
import static dev.copra.actions.Actions.delay;
import static dev.copra.actions.Actions.moveBy;
import static dev.copra.actions.Actions.repeat;
import static dev.copra.actions.Actions.sequence;

import dev.copra.audio.Audio;
import dev.copra.math.Rng;
import dev.copra.scene.Action;
import dev.copra.scene.Camera;
import dev.copra.scene.Node;
import org.jspecify.annotations.Nullable;

/** Everything in the air, and the rules: what hits what, and what that is worth. */
final class Battle extends Node {
    /** Sent once, when the boss or the player has gone down. */
    record Ended(boolean won) {}

    /** Only the cockpit can be hit, which makes near misses feel skilful. */
    private static final float COCKPIT = 13;

    private static final int BOMB_DAMAGE = 60;
    private static final int PICKUP_POINTS = 50;
    private static final int HEART_POINTS = 5000;

    private final Audio audio = getDirector().audio();
    private final Camera camera = addComponent(new Camera());

    // Each of these is drawn over those before it.
    private final Node pickups = addChild(new Node());
    private final Node enemies = addChild(new Node());
    private final Bullets shots = addChild(new Bullets("shot", 48));
    private final Player player = addChild(new Player(shots));
    private final Explosions explosions = addChild(new Explosions());
    private final Bullets pellets = addChild(new Bullets("pellet", 200));

    private @Nullable Enemy boss;
    private int score;
    private boolean over;

    Battle() {
        addChild(new Scenery(), -1);
        // After the other nodes' updates, so that hits are judged on what is about to be drawn.
        scheduleUpdate(1);
    }

    Player player() {
        return player;
    }

    int score() {
        return score;
    }

    /** Returns the boss's health from 1 down to 0, which it also is before the boss comes. */
    float bossStrength() {
        return boss == null ? 0 : boss.strength();
    }

    boolean isOver() {
        return over;
    }

    Enemy launch(Enemy.Kind kind, Pickup.Kind cargo, float x, float y) {
        Enemy enemy = enemies.addChild(new Enemy(kind, cargo, player, pellets));
        enemy.setPosition(x, y);
        if (kind == Enemy.Kind.BOSS) {
            boss = enemy;
        }
        return enemy;
    }

    /** Wipes out the enemy's bullets, and damages every enemy in sight. */
    void bomb() {
        if (over || !player.dropBomb()) {
            return;
        }
        pellets.clear();
        for (Enemy enemy : enemies.getDescendants(Enemy.class)) {
            if (enemy.isInRange()) {
                enemy.damage(BOMB_DAMAGE);
            }
        }
        explosions.shockWave(player.getX(), player.getY(), 14, 0.9f);
        audio.play("sounds/blast.wav");
        jolt(14);
    }

    @Override
    protected void update(float dt) {
        // Backwards, because an enemy or a pickup may leave its list.
        for (int i = enemies.getChildCount() - 1; i >= 0 && !over; i--) {
            fight((Enemy) enemies.getChild(i));
        }
        for (int i = pickups.getChildCount() - 1; i >= 0 && !over; i--) {
            Pickup pickup = (Pickup) pickups.getChild(i);
            if (player.isNear(pickup, 44, 44)) {
                collect(pickup);
            }
        }
        if (pellets.strike(player, COCKPIT, COCKPIT) != null) {
            hurtPlayer();
        }
    }

    private void fight(Enemy enemy) {
        while (enemy.isInRange() && enemy.strength() > 0) {
            Node shot = shots.strike(enemy, enemy.kind.across, enemy.kind.along);
            if (shot == null) {
                break;
            }
            explosions.spark(shot);
            enemy.damage(1);
        }
        if (enemy.isNear(player, enemy.kind.across, enemy.kind.along) && !player.isSafe()) {
            enemy.damage(10);
            hurtPlayer();
        }
        if (enemy.strength() == 0 && !over) {
            destroy(enemy);
        }
    }

    private void destroy(Enemy enemy) {
        score += enemy.kind.points;
        if (enemy == boss) {
            bringDown(enemy);
            return;
        }
        explosions.boom(enemy.getX(), enemy.getY(), enemy.kind.across / 36);
        camera.shake(enemy.kind.across / 12, 0.2f);
        pickups.addChild(new Pickup(enemy.cargo, player)).setPosition(enemy.getPosition());
        enemy.removeFromParent();
    }

    private void bringDown(Enemy giant) {
        score += player.hearts() * HEART_POINTS;
        end(true, 4);
        pellets.clear();
        giant.stopAllActions();
        giant.runAction(moveBy(3, 0, -120));
        Rng random = getDirector().random();
        Action crack = call(() -> {
            explosions.boom(giant.getX() + random.nextFloat(-160, 160), giant.getY() + random.nextFloat(-60, 60), 1.4f);
            jolt(6);
        });
        runAction(sequence(repeat(14, sequence(crack, delay(0.16f))), call(() -> {
            for (int side = -1; side <= 1; side++) {
                explosions.boom(giant.getX() + side * 130, giant.getY(), side == 0 ? 3 : 2);
            }
            jolt(22);
            giant.removeFromParent();
        })));
    }

    private void collect(Pickup pickup) {
        score += PICKUP_POINTS;
        player.collect(pickup.kind);
        audio.play(pickup.kind == Pickup.Kind.STAR ? "sounds/star.wav" : "sounds/pickup.wav");
        pickup.removeFromParent();
    }

    private void hurtPlayer() {
        if (over || player.isSafe()) {
            return;
        }
        player.hurt();
        audio.play("sounds/hurt.wav");
        getDirector().device().vibrate(0.1f);
        jolt(12);
        explosions.boom(player.getX(), player.getY(), player.hearts() == 0 ? 2.4f : 0.8f);
        if (player.hearts() == 0) {
            player.removeFromParent();
            end(false, 1.6f);
        }
    }

    private void jolt(float distance) {
        camera.shake(distance, 0.4f);
        getDirector().gamepads().player(0).rumble(0.7f, 0.4f, 0.2f);
    }

    private void end(boolean won, float afterSeconds) {
        over = true;
        stopAllActions(); // The mission is one of them.
        pickups.removeAllChildren();
        player.holdFire();
        audio.music().fadeOut(afterSeconds);
        scheduleOnce(afterSeconds, () -> getDirector().events().dispatch(new Ended(won)));
    }
}
