package dev.copra.samples.showcase.actions;

import static dev.copra.actions.Actions.*;

import dev.copra.math.Rect;
import dev.copra.nodes.ColorRect;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** The follow action scrolls a node to keep one of its children in view. */
final class FollowPage extends Scene {
    FollowPage() {
        Node world = addChild(new Node());
        world.addChild(new ColorRect(2400, 110, Look.PANEL));
        for (int x = 100; x < 2400; x += 200) {
            world.addChild(new Sprite("crate.png")).setPosition(x, 141);
            world.addChild(Look.caption(Integer.toString(x), x, 80));
        }

        Sprite hero = world.addChild(new Sprite("coconut.png"));
        hero.setPosition(200, 182);
        Action run = jumpBy(7, 2000, 0, 150, 10);
        hero.runAction(repeatForever(sequence(run, run.reversed())));
        world.runAction(follow(hero, new Rect(0, 0, 2400, 540)));
    }
}
