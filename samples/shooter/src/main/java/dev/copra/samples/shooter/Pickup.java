package dev.copra.samples.shooter;

import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.scaleTo;
import static dev.copra.actions.Actions.sequence;

import dev.copra.math.Ease;
import dev.copra.scene.Action;
import dev.copra.scene.Sprite;

/** What a beaten enemy leaves behind. It drifts down, and flies to a player who comes close. */
final class Pickup extends Sprite {
    enum Kind {
        STAR("star"),
        POWER("power"),
        REPAIR("repair"),
        BOMB("bomb");

        private final String frame;

        Kind(String frame) {
            this.frame = frame;
        }
    }

    private static final float PULL_DISTANCE = 130;
    private static final Action PULSE =
            repeatForever(sequence(scaleTo(0.35f, 1.15f), scaleTo(0.35f, 0.95f)).ease(Ease.SINE_IN_OUT));

    final Kind kind;

    private final Player player;

    Pickup(Kind kind, Player player) {
        super(Art.frame(kind.frame));
        this.kind = kind;
        this.player = player;
        runAction(PULSE);
        scheduleUpdate();
    }

    @Override
    protected void update(float dt) {
        float pull = player.isNear(this, PULL_DISTANCE, PULL_DISTANCE) ? 7 * dt : 0;
        setPosition(getX() + (player.getX() - getX()) * pull, getY() + (player.getY() - getY()) * pull - 130 * dt);
        if (getY() < -getHeight()) {
            removeFromParent();
        }
    }
}
