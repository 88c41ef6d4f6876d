package dev.copra.samples.shooter;

import dev.copra.math.Maths;
import dev.copra.scene.Node;

/** An enemy plane. An action flies it; it points where it is going, and fires as its kind does. */
final class Enemy extends Plane {
    enum Kind {
        SCOUT("scout", 2, 100, 30, 28),
        FIGHTER("fighter", 14, 300, 42, 32),
        BOMBER("bomber", 100, 1500, 80, 44),
        BOSS("boss", 1000, 20_000, 185, 72);

        final String frame;
        final int health;
        final int points;

        /** Half the width and height of the ellipse that can be hit. */
        final float across;

        final float along;

        Kind(String frame, int health, int points, float across, float along) {
            this.frame = frame;
            this.health = health;
            this.points = points;
            this.across = across;
            this.along = along;
        }
    }

    private static final float DOWN = 180;
    private static final float SECONDS_A_BEAT = 0.1f;

    final Kind kind;
    final Pickup.Kind cargo;

    private final Node target;
    private final Bullets pellets;
    private int health;
    private int beat;
    private float lastX;
    private float lastY;

    Enemy(Kind kind, Pickup.Kind cargo, Node target, Bullets pellets) {
        super(kind.frame);
        this.kind = kind;
        this.cargo = cargo;
        this.target = target;
        this.pellets = pellets;
        health = kind.health;
        head(DOWN);
        schedule(SECONDS_A_BEAT, dt -> attack());
        if (kind == Kind.SCOUT) {
            scheduleUpdate();
        }
    }

    /** Returns the health that is left, from 1 down to 0. */
    float strength() {
        return Math.max(0, health) / (float) kind.health;
    }

    /** Tells whether it has come far enough into view to fire and be hit. */
    boolean isInRange() {
        return getY() < Shooter.HEIGHT - 70 && getY() > 0;
    }

    void damage(int amount) {
        health -= amount;
        flash();
    }

    @Override
    protected void update(float dt) {
        if (getX() != lastX || getY() != lastY) {
            head(Maths.headingOf(getX() - lastX, getY() - lastY));
        }
        lastX = getX();
        lastY = getY();
    }

    private void attack() {
        // It would be unfair to fire from right on top of the player.
        if (health <= 0 || !isInRange() || isNear(target, 130, 130)) {
            return;
        }
        beat++;
        switch (kind) {
            case SCOUT -> fanEvery(17, 0, 1, 220);
            case FIGHTER -> fanEvery(8, 0, 1, 280);
            case BOMBER -> {
                fanEvery(11, 0, 3, 240);
                ringEvery(16, 14, 150);
            }
            case BOSS -> attackAsBoss();
        }
    }

    private void attackAsBoss() {
        if (strength() > 0.66f) {
            fanEvery(9, beat % 2 == 0 ? -100 : 100, 5, 250);
            ringEvery(27, 20, 160);
        } else if (strength() > 0.33f) {
            ringEvery(2, 4, 190);
            fanEvery(20, 0, 1, 330);
        } else {
            ringEvery(9, 18, 180);
            fanEvery(7, beat % 2 == 0 ? -100 : 100, 3, 280);
        }
    }

    /** Fires a fan at the player on every so many beats, from a gun so far to the right. */
    private void fanEvery(int beats, float gunX, int count, float speed) {
        float x = getX() + gunX;
        float aim = Maths.headingOf(target.getX() - x, target.getY() - getY());
        for (int i = 0; i < count && beat % beats == 0; i++) {
            pellets.fire(x, getY(), aim + (i - (count - 1) / 2f) * 14, speed);
        }
    }

    /** Each ring is turned a little from the last, so quick ones make a spiral. */
    private void ringEvery(int beats, int count, float speed) {
        for (int i = 0; i < count && beat % beats == 0; i++) {
            pellets.fire(getX(), getY(), beat * 5.5f + i * 360f / count, speed);
        }
    }
}
