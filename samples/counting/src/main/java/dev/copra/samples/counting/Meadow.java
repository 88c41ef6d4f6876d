package dev.copra.samples.counting;

import static dev.copra.actions.Actions.moveBy;
import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.sequence;

import dev.copra.math.Color;
import dev.copra.math.Ease;
import dev.copra.math.Rect;
import dev.copra.nodes.GradientRect;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.scene.Sprite;

/** The scenery, in the stage's space. It reaches past the stage to cover a screen of any shape. */
final class Meadow extends Node {
    private static final float HORIZON = 400;

    /** Each is an x and a y. Most are beside or below the stage, where only a wide or a tall screen has room. */
    private static final int[] FLOWERS = {
        24, 300, 1002, 286, 62, 350, 966, 344, -70, 90, -160, 250, -250, 140, -340, 300, 1090, 110, 1180, 260, 1280, 70,
        1370, 220, 110, -70, 330, -130, 560, -60, 760, -150, 930, -80, 200, -250, 480, -280, 850, -320, 90, -440, 380,
        -480, 680, -430, 940, -560, 260, -650, 600, -620
    };

    private final GradientRect sky = addChild(new GradientRect(1, 1, Color.rgb(0x7FD0FA), Color.rgb(0xE9F9FF)));
    private final Sprite sun = addChild(Look.sprite("sun"));
    private final Node clouds = addChild(new Node());
    private final Sprite hills = addChild(new Sprite("art/hills.png"));
    private final GradientRect lawn = addChild(new GradientRect(1, 1, Color.rgb(0xB4E57E), Color.rgb(0x86D067)));

    Meadow() {
        sky.setAnchorPoint(0, 0);
        hills.setAnchorPoint(0, 0);
        lawn.setAnchorPoint(0, 0);
        sun.setScale(0.7f);
        sun.runAction(Nodes.sway(3, 8));
        addCloud(130, 630, 0.7f);
        addCloud(730, 590, 0.5f);
        addCloud(-220, 680, 0.9f);
        addCloud(1290, 640, 0.8f);
        addCloud(300, 900, 1);
        addCloud(720, 1130, 1.1f);
        addTree(-130, 0.95f);
        addTree(-330, 0.7f);
        addTree(1210, 0.75f);
        addTree(1400, 1);
        for (int i = 0; i < FLOWERS.length; i += 2) {
            addChild(Look.sprite("flower_" + (i % 3 + 1))).setPosition(FLOWERS[i], FLOWERS[i + 1]);
        }
        addChild(new Sprite("art/blanket.png")).setPosition(Counting.WIDTH / 2f, 130);
    }

    /** Takes the part of the stage's space that is on the screen. */
    void cover(Rect seen) {
        sky.setPosition(seen.x(), HORIZON);
        sky.setContentSize(seen.width(), Math.max(0, seen.top() - HORIZON));
        lawn.setPosition(seen.x(), seen.y());
        lawn.setContentSize(seen.width(), Math.max(0, HORIZON + 2 - seen.y()));
        hills.setPosition(seen.x(), HORIZON);
        hills.setScale(seen.width() / hills.getWidth(), 1);
        sun.setPosition(Math.min(seen.right() - 120, 1090), seen.top() - 146);
    }

    private void addCloud(float x, float y, float scale) {
        Sprite cloud = clouds.addChild(Look.sprite("cloud"));
        cloud.setPosition(x, y);
        cloud.setScale(scale);
        Action drift = moveBy(9 / scale, 60, 0).ease(Ease.SINE_IN_OUT);
        cloud.runAction(repeatForever(sequence(drift, drift.reversed())));
    }

    private void addTree(float x, float scale) {
        Sprite tree = addChild(Look.sprite("tree"));
        tree.setAnchorPoint(0.5f, 0);
        tree.setPosition(x, HORIZON + 40 - 80 * scale);
        tree.setScale(scale);
    }
}
