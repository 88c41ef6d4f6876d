package dev.copra.samples.shooter;

import dev.copra.math.Color;
import dev.copra.math.Rng;
import dev.copra.nodes.Backdrop;
import dev.copra.nodes.GradientRect;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

/** The sea, which slides down the screen for ever with a few islands and clouds that come round again and again. */
final class Scenery extends Node {
    private static final float SEA_SPEED = 70;
    private static final float CLOUD_SPEED = 170;

    /** Far enough outside the screen to hide the largest island. */
    private static final float MARGIN = 260;

    private final Rng random = getDirector().random();
    private final Backdrop ripples;
    private final Node islands;
    private final Node clouds;

    Scenery() {
        // Larger than the screen, since a camera that shakes looks past its edges.
        addChild(new GradientRect(Shooter.WIDTH + 80, Shooter.HEIGHT + 80, Color.rgb(0x1763B5), Color.rgb(0x1C93C9)))
                .setPosition(-40, -40);
        ripples = addChild(new Backdrop("ripples.png", Backdrop.Repeat.BOTH));
        islands = addLayer(255, "island_1", "island_2", "island_3");
        clouds = addLayer(130, "cloud_1", "cloud_2");
        scheduleUpdate();
    }

    @Override
    protected void update(float dt) {
        ripples.setY((ripples.getY() - SEA_SPEED * dt) % ripples.getHeight());
        slide(islands, SEA_SPEED * dt);
        slide(clouds, CLOUD_SPEED * dt);
    }

    private Node addLayer(int opacity, String... frames) {
        Node layer = addChild(new Node());
        for (int i = 0; i < frames.length; i++) {
            Sprite piece = layer.addChild(new Sprite(Art.frame(frames[i])));
            piece.setOpacity(opacity);
            scatter(piece, 160 + i * (Shooter.HEIGHT + 2 * MARGIN) / frames.length);
        }
        return layer;
    }

    private void slide(Node layer, float distance) {
        for (int i = 0; i < layer.getChildCount(); i++) {
            Node piece = layer.getChild(i);
            piece.setY(piece.getY() - distance);
            if (piece.getY() < -MARGIN) {
                scatter(piece, Shooter.HEIGHT + MARGIN);
            }
        }
    }

    private void scatter(Node piece, float y) {
        piece.setPosition(random.nextFloat(0, Shooter.WIDTH), y);
        piece.setScale(random.nextFloat(0.9f, 1.5f));
    }
}
