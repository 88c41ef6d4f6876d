package dev.copra.replay.internal;

import dev.copra.app.internal.Engine;
import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Rng;
import dev.copra.nodes.Label;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import dev.copra.scene.ParticleEmitter;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import org.jspecify.annotations.Nullable;

/**
 * Sums up what a game shows: its random numbers, the shape of its tree, and each node's place, look and text. Recordings
 * keep the result, so what goes in is part of their format: another sum needs a new version, and this one must stay for
 * the old files. That is why it reads only what the public API promises.
 *
 * <p>The first two have a byte of the result each, so that a message can say what differs.
 */
final class StateHash {
    private static final int RANDOM_BITS = 0xFF000000;
    private static final int SHAPE_BITS = 0x00FF0000;
    private static final int REST_BITS = 0x0000FFFF;

    private final Rng nextRandom = new Rng(0);
    private int shape;
    private int rest;
    private int nodes;

    int of(Engine engine) {
        Director director = engine.director();
        nextRandom.copyFrom(director.random());
        int random = mix(0, nextRandom.nextInt(Integer.MAX_VALUE));
        shape = mix(0, director.getStackDepth());
        rest = mix(random, director.isPaused() ? 1 : 0);
        nodes = 0;
        addChildren(engine.overlayIfAny());
        Scene scene = director.getRunningScene();
        if (scene != null) {
            add(scene);
        }
        return random & RANDOM_BITS | shape & SHAPE_BITS | mix(rest, shape) & REST_BITS;
    }

    /** Returns how many nodes the latest hash took in. */
    int nodes() {
        return nodes;
    }

    static String describeDifference(int one, int other) {
        if (((one ^ other) & RANDOM_BITS) != 0) {
            return "the game has drawn other random numbers";
        }
        return ((one ^ other) & SHAPE_BITS) != 0
                ? "the scenes hold other nodes"
                : "a node's position, rotation, scale, colour, picture or text is not the same";
    }

    private void add(Node node) {
        nodes++;
        shape = mix(shape, node.getChildCount());
        add(node.getX());
        add(node.getY());
        add(node.getRotationSkewX());
        add(node.getScaleX());
        add(node.getScaleY());
        rest = mix(rest, node.getColorRgb() << 8 | node.getOpacity());
        rest = mix(rest, node.getZOrder() << 1 | (node.isVisible() ? 1 : 0));
        if (node instanceof Sprite sprite) {
            SpriteFrame frame = sprite.getFrame();
            rest = mix(rest, frame.x() << 16 ^ frame.y());
            rest = mix(rest, (sprite.isFlippedX() ? 2 : 0) | (sprite.isFlippedY() ? 1 : 0));
        } else if (node instanceof Label label) {
            rest = mix(rest, label.getText().hashCode());
        } else if (node instanceof ParticleEmitter emitter) {
            rest = mix(rest, emitter.getParticleCount());
        }
        addChildren(node);
    }

    private void addChildren(@Nullable Node parent) {
        for (int i = 0; parent != null && i < parent.getChildCount(); i++) {
            add(parent.getChild(i));
        }
    }

    private void add(float value) {
        rest = mix(rest, Float.floatToIntBits(value));
    }

    private static int mix(int sum, int value) {
        int mixed = (sum ^ value) * 0x9E3779B1 + 0x7F4A7C15;
        return mixed ^ mixed >>> 15;
    }
}
