package dev.copra.samples.platformer;

import static dev.copra.actions.Actions.call;
import static dev.copra.actions.Actions.fadeOut;
import static dev.copra.actions.Actions.jumpBy;
import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.rotateBy;
import static dev.copra.actions.Actions.sequence;
import static dev.copra.actions.Actions.spawn;

import dev.copra.math.Ease;
import dev.copra.math.Vec2;
import dev.copra.physics.PhysicsBody;
import dev.copra.physics.PhysicsShape;
import dev.copra.scene.Action;

/** The coconut: turns the controls into motion. Speeds are design units a second, and a tile is 48 units. */
final class Hero extends Actor {
    static final float GRAVITY = 2200;
    static final float RUN_SPEED = 310;
    static final float JUMP_SPEED = 860;

    private static final float GROUND_ACCELERATION = 2600;
    private static final float AIR_ACCELERATION = 1900;
    private static final float FASTEST_FALL = 950;
    private static final float HARD_LANDING = 350;

    // Gravity is stronger on the way down, so that a jump does not float, and much stronger once it is let go.
    private static final float FALLING_WEIGHT = 1.35f;
    private static final float RELEASED_WEIGHT = 3;

    final PhysicsBody body = addComponent(new PhysicsBody(PhysicsShape.box(24, 38, 0, 19)));

    private final Controls controls;
    private final Bursts bursts;
    private final JumpTimer jumpTimer = new JumpTimer();
    private boolean controlled = true;
    private boolean canCutJump;
    private float speed;
    private float fallSpeed;

    Hero(Controls controls, Bursts bursts) {
        super("hero", 0.2f);
        this.controls = controls;
        this.bursts = bursts;
        body.setCategory(Category.HERO).walk(0);
        scheduleUpdate();
    }

    /** Tells whether the player is in charge, as opposed to watching a fall or a celebration. */
    boolean isControlled() {
        return controlled;
    }

    /** Throws the hero upwards, to the full height whether or not jump is held. */
    void launch(float upwards) {
        body.setVelocityY(upwards);
        jumpTimer.forget();
        canCutJump = false;
        squash(1.3f);
    }

    /** Rebounds from an enemy: higher if jump is held. */
    void bounce() {
        launch(controls.jump().isHeld() ? JUMP_SPEED : 0.6f * JUMP_SPEED);
    }

    /** Tumbles out of the level, and comes back at a point. */
    void knockOut(Vec2 comeBackAt) {
        controlled = false;
        body.setEnabled(false);
        play("hero-hurt", 1);
        Action tumble = spawn(
                jumpBy(0.8f, 0, -260, 230, 1),
                rotateBy(0.8f, 200),
                fadeOut(0.8f).ease(Ease.CUBIC_IN));
        runAction(sequence(tumble, call(() -> comeBack(comeBackAt))));
    }

    void celebrate() {
        controlled = false;
        body.walk(0);
        play("hero-cheer", 1);
        sprite.runAction(repeatForever(jumpBy(0.5f, 0, 0, 30, 1)));
    }

    @Override
    protected void update(float dt) {
        if (controlled) {
            land();
            run(dt);
            jump(dt);
            fall();
            showMotion();
        }
    }

    private void land() {
        if (body.isOnGround() && fallSpeed > HARD_LANDING) {
            squash(1 - 0.3f * fallSpeed / FASTEST_FALL);
            bursts.dust(this);
            Sound.LAND.play();
        }
    }

    private void run(float dt) {
        float most = (body.isOnGround() ? GROUND_ACCELERATION : AIR_ACCELERATION) * dt;
        speed += Math.max(-most, Math.min(most, controls.run() * RUN_SPEED - speed));
        body.walk(speed);
    }

    private void jump(float dt) {
        if (!jumpTimer.shouldJump(body.isOnGround(), controls.jump().wasPressed(), dt)) {
            return;
        }
        PhysicsShape ground = body.getGround();
        if (ground != null && ground.isOneWay() && controls.move().y() < -0.8f) {
            body.dropThrough();
        } else {
            launch(JUMP_SPEED);
            canCutJump = true;
            bursts.dust(this);
            Sound.JUMP.play();
        }
    }

    private void fall() {
        fallSpeed = body.isOnGround() ? 0 : -body.getVelocityY();
        if (fallSpeed >= FASTEST_FALL) {
            body.setGravityScale(0).setVelocityY(-FASTEST_FALL);
        } else if (fallSpeed >= 0) {
            body.setGravityScale(FALLING_WEIGHT);
        } else {
            body.setGravityScale(canCutJump && !controls.jump().isHeld() ? RELEASED_WEIGHT : 1);
        }
    }

    private void showMotion() {
        if (controls.run() != 0) {
            sprite.setFlippedX(controls.run() < 0);
        }
        if (!body.isOnGround()) {
            play(fallSpeed < 0 ? "hero-jump" : "hero-fall", 1);
        } else if (speed != 0) {
            play("hero-run", 0.05f);
        } else {
            play("hero", 0.2f);
        }
    }

    private void comeBack(Vec2 point) {
        setPosition(point);
        setRotation(0);
        setOpacity(255);
        speed = 0;
        fallSpeed = 0;
        jumpTimer.forget();
        body.setEnabled(true);
        body.setVelocity(0, 0);
        controlled = true;
        squash(1.5f);
        bursts.sparkle(this, 12);
    }
}
