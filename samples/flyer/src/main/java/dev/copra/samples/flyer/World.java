package dev.copra.samples.flyer;

import static dev.copra.actions.Actions.moveBy;
import static dev.copra.actions.Actions.repeat;
import static dev.copra.actions.Actions.sequence;

import dev.copra.scene.Node;

/** Everything that a flight happens in: the bird, the rocks and the scenery. It stands still during a pause. */
final class World extends Node {
    private final Flight flight;
    private final Scenery scenery = addChild(new Scenery());
    private final Node stage = scenery.addChild(new Node());
    private final Rocks rocks;
    private final Bird bird;
    private double shownX;

    World(Flight flight) {
        this.flight = flight;
        rocks = stage.addChild(new Rocks(flight.course()));
        bird = stage.addChild(new Bird(), 1);
    }

    void layOut(float width) {
        scenery.layOut(width);
        rocks.cover(width);
        bird.setX(Math.min(width * 0.25f, 300));
        follow(0);
    }

    /** Catches up with the flight, {@code dt} seconds after the last time. */
    void follow(float dt) {
        scenery.scroll((float) (flight.x() - shownX), dt);
        shownX = flight.x();
        rocks.showFrom(flight.x() - bird.getX());
        bird.setY(flight.y());
        bird.lean(flight.isInSea() ? 0 : flight.climbRate(), dt);
    }

    void showFlap() {
        bird.squash();
        addAtBird(Burst.draught());
    }

    void showCrash() {
        bird.tumble();
        addAtBird(Burst.sparkles(70));
        var jolt = moveBy(0.035f, -7, 4);
        stage.runAction(repeat(3, sequence(jolt, jolt.reversed())));
    }

    void showSplash() {
        bird.floatInSea();
        addAtBird(Burst.splash());
    }

    private void addAtBird(Burst burst) {
        stage.addChild(burst).setPosition(bird.getX(), bird.getY());
    }
}
