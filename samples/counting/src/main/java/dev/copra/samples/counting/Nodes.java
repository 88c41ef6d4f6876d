package dev.copra.samples.counting;

import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.rotateTo;
import static dev.copra.actions.Actions.sequence;

import dev.copra.math.Ease;
import dev.copra.math.Vec2;
import dev.copra.scene.Action;
import dev.copra.scene.Node;

/** Small things that many of the game's nodes do. */
final class Nodes {
    private Nodes() {}

    /** Calls back as a finger comes down on a node. Unlike a tap, that works for a finger that then lingers or slides. */
    static void onPoke(Node node, Runnable callback) {
        node.onTouch(touch -> {
                    boolean hit = node.isHitAt(touch.x(), touch.y());
                    if (hit) {
                        callback.run();
                    }
                    return hit;
                })
                .setSwallowing(true);
    }

    /** Returns the middle of a node, in the space of any other. */
    static Vec2 centreOf(Node node, Node space) {
        Vec2 world = node.convertToWorldSpace(node.getWidth() / 2, node.getHeight() / 2);
        return space.convertToNodeSpace(world.x(), world.y());
    }

    /** Adds a child in the middle of its parent. */
    static <T extends Node> T addCentred(Node parent, T child) {
        parent.addChild(child).setPosition(parent.getWidth() / 2, parent.getHeight() / 2);
        return child;
    }

    /** Returns the offset of one of some things from the middle of their row. */
    static float inRow(int index, int count, float spacing) {
        return (index - (count - 1) / 2f) * spacing;
    }

    /** As {@link #inRow}, in two even rows if there are more things than columns. */
    static Vec2 inRows(int index, int count, int columns, float across, float down) {
        if (count <= columns) {
            return new Vec2(inRow(index, count, across), 0);
        }
        int upper = (count + 1) / 2;
        return index < upper
                ? new Vec2(inRow(index, upper, across), down / 2)
                : new Vec2(inRow(index - upper, count - upper, across), -down / 2);
    }

    /** Swings gently from side to side for ever. */
    static Action sway(float seconds, float degrees) {
        return repeatForever(sequence(
                rotateTo(seconds, degrees).ease(Ease.SINE_IN_OUT),
                rotateTo(seconds, -degrees).ease(Ease.SINE_IN_OUT)));
    }
}
