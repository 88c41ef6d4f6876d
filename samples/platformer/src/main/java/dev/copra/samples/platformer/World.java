package dev.copra.samples.platformer;

import dev.copra.math.Vec2;
import dev.copra.physics.PhysicsWorld;
import dev.copra.scene.Camera;
import dev.copra.scene.Node;
import dev.copra.tiled.TileMap;

/** One run through a level: the map, its physics and camera, and what the hero has found. */
final class World extends Node {
    private static final float LOOK_AHEAD = 70;
    private static final float LOOK_UP = 50;

    final Camera camera = addComponent(new Camera());
    final Bursts bursts = new Bursts();
    final Hero hero;

    private final Observer observer;
    private Vec2 comeBackPoint;
    private int stars;
    private int coins;
    private float seconds;

    interface Observer {
        void onCollected(Score score);

        void onFinished(Score score);
    }

    World(TileMap map, Controls controls, Observer observer) {
        this.observer = observer;
        addComponent(new PhysicsWorld()).setGravity(0, -Hero.GRAVITY);
        addChild(map);
        addChild(bursts);
        Cast.addTerrain(map);
        comeBackPoint = Cast.addActors(map, this::finish);

        hero = map.getLayer("actors").addChild(new Hero(controls, bursts));
        hero.setPosition(comeBackPoint);
        hero.body.onContactBegin(Category.SPIKES, contact -> hurtHero());
        hero.body.onContactBegin(Category.WATER, contact -> drownHero());
        hero.body.onContactBegin(Category.THING, contact -> {
            if (contact.getOtherNode() instanceof Thing thing) {
                thing.meetHero(this);
            }
        });

        camera.setBounds(map.getBoundingBox());
        camera.setFollowOffset(LOOK_AHEAD, LOOK_UP);
        camera.setDeadZone(30, 90);
        camera.setSmoothing(0.2f);
        camera.follow(hero);
        scheduleUpdate();
    }

    Score score() {
        return new Score(stars, coins, (int) seconds);
    }

    void addStar() {
        stars++;
        observer.onCollected(score());
    }

    void addCoin() {
        coins++;
        observer.onCollected(score());
    }

    void setComeBackPoint(Vec2 point) {
        comeBackPoint = point;
    }

    void hurtHero() {
        knockOutHero(Sound.HURT);
    }

    @Override
    protected void update(float dt) {
        seconds += dt;
        camera.setFollowOffset(hero.sprite.isFlippedX() ? -LOOK_AHEAD : LOOK_AHEAD, LOOK_UP);
        if (hero.getY() < 0) { // Through a pit with no water in it.
            hurtHero();
        }
    }

    private void drownHero() {
        bursts.splash(hero);
        knockOutHero(Sound.SPLASH);
    }

    private void knockOutHero(Sound sound) {
        if (hero.isControlled()) {
            sound.play();
            camera.shake(9, 0.35f);
            getDirector().device().vibrate(0.08f);
            hero.knockOut(comeBackPoint);
        }
    }

    private void finish() {
        if (hero.isControlled()) {
            hero.celebrate();
            bursts.confetti(hero);
            observer.onFinished(score());
        }
    }
}
