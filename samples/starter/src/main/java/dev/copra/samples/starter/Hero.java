package dev.copra.samples.starter;

import static dev.copra.actions.Actions.scaleTo;
import static dev.copra.actions.Actions.sequence;
import static dev.copra.math.Maths.clamp;

import dev.copra.input.InputAxis;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.math.Ease;
import dev.copra.scene.Action;
import dev.copra.scene.Sprite;

/** The coconut, who runs with the keys or a gamepad, or towards a finger. */
final class Hero extends Sprite {
    /** In units a second. */
    private static final float SPEED = 760;

    private static final float MARGIN = 50;
    private static final Action GULP =
            sequence(scaleTo(0.06f, 1.2f, 0.8f), scaleTo(0.3f, 1).ease(Ease.BACK_OUT));

    /** The arrows, WASD, and a gamepad's stick and pad. */
    private final InputAxis run =
            getDirector().inputs().defineDirections("move").horizontal();

    private float goal = Game.WIDTH / 2f;

    Hero() {
        super("hero.png");
        setAnchorPoint(0.5f, 0);
        setPosition(goal, 26);
        scheduleUpdate();

        // The mouse counts as a finger.
        onTouch(new TouchListener() {
            @Override
            public boolean onTouchBegan(Touch touch) {
                goal = touch.x();
                return true;
            }

            @Override
            public void onTouchMoved(Touch touch) {
                goal = touch.x();
            }
        });
    }

    boolean reaches(Sprite fruit) {
        return Math.abs(fruit.getX() - getX()) < 70 && Math.abs(fruit.getY() - getY() - 70) < 70;
    }

    void gulp() {
        stopAllActions();
        runAction(GULP);
    }

    @Override
    protected void update(float dt) {
        float stride = SPEED * dt;
        if (run.value() != 0) {
            goal = getX() + run.value() * stride;
        }
        goal = clamp(goal, MARGIN, Game.WIDTH - MARGIN);
        setX(clamp(goal, getX() - stride, getX() + stride));
        setRotation(clamp((goal - getX()) / 8 + run.value() * 10, -10, 10));
    }
}
