package dev.copra.samples.showcase.input;

import static dev.copra.actions.Actions.*;

import dev.copra.graphics.SpriteFrame;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.util.List;

/** A tap needs one line. To drag, claim a touch and hear the rest of it. The left mouse button is a finger too. */
final class TouchPage extends Scene {
    TouchPage() {
        Sprite coconut = addChild(new Sprite("coconut.png"));
        coconut.setPosition(230, 250);
        coconut.onTap(touch -> coconut.runAction(jumpBy(0.5f, 0, 0, 100, 1)));
        addChild(Look.caption("Tap me", 230, 130));

        List<SpriteFrame> frames = SpriteFrame.grid(getDirector().textures().load("fruit.png"), 6, 1);
        for (int i = 0; i < frames.size(); i++) {
            Sprite fruit = addChild(new Sprite(frames.get(i)));
            fruit.setScale(1.4f);
            fruit.setPosition(480 + 65 * i, 210 + i % 2 * 90);
            makeDraggable(fruit);
        }
        addChild(Look.caption("Drag us", 640, 130));
    }

    private static void makeDraggable(Node node) {
        var dragging = new TouchListener() {
            @Override
            public boolean onTouchBegan(Touch touch) {
                return node.containsPoint(touch.x(), touch.y());
            }

            @Override
            public void onTouchMoved(Touch touch) {
                node.setPosition(node.getPosition().plus(touch.delta()));
            }
        };
        node.onTouch(dragging).setSwallowing(true);
    }
}
