package dev.copra.samples.counting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.copra.math.Vec2;
import dev.copra.nodes.Label;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.testkit.TestGame;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Plays through real input, and knows only what is on the screen. */
final class Child {
    private static final double FRAME = 1 / 20.0;

    private final TestGame game;

    Child(TestGame game) {
        this.game = game;
    }

    /** Starts the game as if so many rounds had been played, and presses the button. */
    static Child beginningAfter(int rounds, TestGame game) {
        game.start(new Counting());
        Progress.setRoundsPlayed(rounds);
        Child child = new Child(game);
        child.pressPlay();
        return child;
    }

    Scene scene() {
        return game.scene(Scene.class);
    }

    <T extends Node> List<T> all(Class<T> type) {
        return scene().getDescendants(type);
    }

    List<String> texts() {
        return all(Label.class).stream()
                .filter(Node::isShown)
                .map(Label::getText)
                .toList();
    }

    List<Dish> freeDishes() {
        return all(Dish.class).stream().filter(Dish::isFree).toList();
    }

    Guest whoWants(Dish dish) {
        return all(Guest.class).stream()
                .filter(guest -> guest.wants(dish))
                .findFirst()
                .orElseThrow();
    }

    void pressPlay() {
        Node play = scene().getDescendant("play", Node.class);
        waitUntil(play::isShown);
        game.tap(play);
        awaitNextScene();
    }

    /** Does the round's task, up to the last thing that it needs of the child. */
    void solve() {
        for (Balloon balloon : all(Balloon.class)) {
            game.tap(balloon);
        }
        while (!freeDishes().isEmpty()) {
            Dish dish = freeDishes().get(0);
            carry(dish, whoWants(dish));
        }
    }

    void playRound() {
        solve();
        awaitNextScene();
    }

    void carry(Node from, Node to) {
        down(0, from);
        move(0, to);
        up(0, to);
    }

    void down(int finger, Node node) {
        game.touchDown(finger, at(node).x(), at(node).y());
    }

    void move(int finger, Node node) {
        game.touchMove(finger, at(node).x(), at(node).y());
    }

    void up(int finger, Node node) {
        game.touchUp(finger, at(node).x(), at(node).y());
    }

    Vec2 at(Node node) {
        return Nodes.centreOf(node, scene());
    }

    /** Rests a finger on the gear for some time, and then slides it far to the left. */
    void slideGear(double secondsOfRest) {
        Vec2 gear = at(scene().getDescendant("gear", Node.class));
        game.touchDown(0, gear.x(), gear.y());
        waitFor(secondsOfRest);
        game.touchMove(0, gear.x() - 700, gear.y() - 30);
        waitFor(1);
        game.touchUp(0, gear.x() - 700, gear.y() - 30);
        waitFor(0.5);
    }

    void tapText(String text) {
        game.tap(all(Label.class).stream()
                .filter(label -> label.getText().equals(text))
                .findFirst()
                .orElseThrow());
        waitFor(0.5);
    }

    void awaitNextScene() {
        Scene before = scene();
        waitUntil(() ->
                game.director().getRunningScene() != before && !game.director().isInTransition());
    }

    void waitFor(double seconds) {
        game.step((int) Math.round(seconds / FRAME), FRAME);
    }

    void waitUntil(BooleanSupplier condition) {
        for (int frame = 0; frame < 20 / FRAME && !condition.getAsBoolean(); frame++) {
            game.step(1, FRAME);
        }
        assertThat(condition.getAsBoolean()).as("what the child waited for").isTrue();
    }
}
