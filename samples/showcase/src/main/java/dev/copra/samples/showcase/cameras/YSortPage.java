package dev.copra.samples.showcase.cameras;

import static dev.copra.actions.Actions.*;

import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.scene.YSort;

final class YSortPage extends Scene {
    YSortPage() {
        Node yard = addChild(new Node());
        yard.addComponent(new YSort());

        Sprite walker = addStanding(yard, "coconut.png", 200, 60);
        var walk = moveBy(3, 560, 240);
        walker.runAction(repeatForever(sequence(walk, walk.reversed())));

        for (int i = 0; i < 8; i++) {
            addStanding(yard, "crate.png", 220 + 75 * i, 40 + 32 * i + i % 2 * 70)
                    .setScale(1.4f);
        }
    }

    private static Sprite addStanding(Node yard, String picture, float x, float y) {
        Sprite sprite = yard.addChild(new Sprite(picture));
        sprite.setAnchorPoint(0.5f, 0);
        sprite.setPosition(x, y);
        return sprite;
    }
}
