package dev.copra.samples.shooter;

import static dev.copra.actions.Actions.blink;

import dev.copra.audio.Playback;
import dev.copra.input.InputVector;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.math.Maths;
import dev.copra.time.Handle;
import org.jspecify.annotations.Nullable;

/** The player's plane, which fires by itself and is steered by a finger, the mouse, keys or a gamepad. */
final class Player extends Plane {
    static final int MOST_HEARTS = 4;
    static final int MOST_BOMBS = 3;
    static final int MOST_GUNS = 5;

    private static final float SPEED = 420;
    private static final float MARGIN = 30;
    private static final float SECONDS_BETWEEN_SHOTS = 0.12f;
    private static final float SAFE_SECONDS = 2;

    private final InputVector move = getDirector().inputs().defineDirections("move");
    private final Bullets shots;
    private final Handle trigger;
    private @Nullable Playback gunfire;
    private int hearts = MOST_HEARTS;
    private int bombs = 2;
    private int guns = 1;
    private float safeFor;
    private float lastX = Shooter.WIDTH / 2f;
    private float lean;

    Player(Bullets shots) {
        super("player");
        this.shots = shots;
        setPosition(lastX, 170);
        scheduleUpdate();
        trigger = schedule(SECONDS_BETWEEN_SHOTS, dt -> fire());

        // The plane copies a drag from anywhere, so that the finger need not cover it.
        onTouch(new TouchListener() {
            @Override
            public boolean onTouchBegan(Touch touch) {
                return true;
            }

            @Override
            public void onTouchMoved(Touch touch) {
                fly(touch.delta().x(), touch.delta().y());
            }
        });
    }

    int hearts() {
        return hearts;
    }

    int bombs() {
        return bombs;
    }

    int guns() {
        return guns;
    }

    /** Tells whether the plane is still blinking after a hit, and cannot be hit again. */
    boolean isSafe() {
        return safeFor > 0;
    }

    void hurt() {
        hearts--;
        guns = Math.max(1, guns - 1);
        safeFor = SAFE_SECONDS;
        runAction(blink(SAFE_SECONDS, 12));
    }

    /** Uses a bomb up, and tells whether there was one. */
    boolean dropBomb() {
        if (bombs == 0) {
            return false;
        }
        bombs--;
        return true;
    }

    void collect(Pickup.Kind kind) {
        flash();
        switch (kind) {
            case POWER -> guns = Math.min(MOST_GUNS, guns + 1);
            case REPAIR -> hearts = Math.min(MOST_HEARTS, hearts + 1);
            case BOMB -> bombs = Math.min(MOST_BOMBS, bombs + 1);
            case STAR -> {}
        }
    }

    void holdFire() {
        trigger.cancel();
        if (gunfire != null) {
            gunfire.cancel();
        }
    }

    @Override
    protected void onEnter() {
        // One shot long, so that a single loop serves for them all.
        gunfire = getDirector().audio().loop("sounds/gun.wav");
    }

    @Override
    protected void onExit() {
        holdFire();
    }

    @Override
    protected void update(float dt) {
        safeFor -= dt;
        fly(move.x() * SPEED * dt, move.y() * SPEED * dt);
        lean = Maths.clamp(lean + (getX() - lastX) * 0.35f - lean * 10 * dt, -20, 20);
        lastX = getX();
        head(lean);
    }

    private void fly(float dx, float dy) {
        setX(Maths.clamp(getX() + dx, MARGIN, Shooter.WIDTH - MARGIN));
        setY(Maths.clamp(getY() + dy, MARGIN, Shooter.HEIGHT - 120));
    }

    private void fire() {
        for (int gun = 0; gun < guns; gun++) {
            float side = gun - (guns - 1) / 2f;
            shots.fire(getX() + side * 16, getY() + 36 - Math.abs(side) * 10, side * 3.5f, 1000);
        }
    }
}
