package dev.copra.ui;

import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.testkit.TestGame;

/** Puts widgets on screen and measures them. */
final class Bench {
    private Bench() {}

    /** Shows a widget in the middle of the running scene. */
    static <T extends Node> T show(TestGame game, T widget) {
        game.director().getRunningScene().addChild(new Screen(widget));
        game.step();
        return widget;
    }

    /** Returns a widget that would like a size, and can be stretched. */
    static Widget block(float width, float height) {
        return new Column().setStyle(style -> style.withMinSize(width, height));
    }

    /** Returns the point in the world that lies at a fraction of a node's width, halfway up. */
    static Vec2 along(Node node, float fraction) {
        return node.convertToWorldSpace(fraction * node.getWidth(), node.getHeight() / 2);
    }

    static void down(TestGame game, Node node) {
        game.touchDown(0, along(node, 0.5f).x(), along(node, 0.5f).y());
        game.step();
    }

    static void move(TestGame game, Node node) {
        game.touchMove(0, along(node, 0.5f).x(), along(node, 0.5f).y());
        game.step();
    }

    static void up(TestGame game, Node node) {
        game.touchUp(0, along(node, 0.5f).x(), along(node, 0.5f).y());
        game.step();
    }

    static void tap(TestGame game, Node node) {
        down(game, node);
        up(game, node);
    }

    static void hover(TestGame game, Node node) {
        game.mouseMove(along(node, 0.5f).x(), along(node, 0.5f).y());
        game.step();
    }

    static Control focused() {
        return Ui.current().getFocused();
    }
}
