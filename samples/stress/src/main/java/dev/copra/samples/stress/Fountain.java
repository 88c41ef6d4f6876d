package dev.copra.samples.stress;

import dev.copra.graphics.SpriteFrame;
import dev.copra.math.Rng;
import dev.copra.scene.Director;
import dev.copra.scene.Node;
import java.util.ArrayList;
import java.util.List;

/** Throws fruit in a rainbow of arcs. Each piece is a node of its own, and is moved on every frame. */
final class Fountain extends Node {
    static final int MOST = 1_000_000;

    private static final int KINDS = 6;

    private final List<SpriteFrame> frames =
            SpriteFrame.grid(Director.current().textures().load("fruit.png"), KINDS, 1);
    private final Rng random = Director.current().random();
    private final List<Fruit> fruit = new ArrayList<>();

    private final int most;

    Fountain(int most) {
        this.most = most;
        scheduleUpdate();
    }

    int count() {
        return fruit.size();
    }

    /** Adds fruit, or with a negative number takes the newest away, staying between none and the most. */
    void change(int by) {
        int count = Math.max(0, Math.min(most, count() + by));
        while (count() > count) {
            fruit.remove(count() - 1).removeFromParent();
        }
        while (count() < count) {
            fruit.add(addChild(newFruit()));
        }
        // A crowd shrinks, so that the GPU fills about as many pixels whatever the count.
        float scale = Math.min(0.5f, 11 / (float) Math.sqrt(count));
        for (Fruit piece : fruit) {
            piece.setScale(scale);
        }
    }

    @Override
    protected void update(float dt) {
        for (int i = 0; i < fruit.size(); i++) {
            fruit.get(i).fly(dt);
        }
    }

    private Fruit newFruit() {
        int kind = random.nextInt(KINDS);
        float band = (kind + random.nextFloat(-0.2f, 0.6f) + random.nextFloat(0, 0.6f)) / KINDS;
        float reach = (470 - 330 * band) * (random.nextBoolean() ? 1 : -1);
        var piece = new Fruit(frames.get(kind), reach, 370 - 240 * band, random.nextFloat());
        piece.setRotation(random.nextFloat(0, 360));
        return piece;
    }
}
