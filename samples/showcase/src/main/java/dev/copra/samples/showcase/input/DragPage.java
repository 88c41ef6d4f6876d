package dev.copra.samples.showcase.input;

import static dev.copra.actions.Actions.*;

import dev.copra.gestures.Draggable;
import dev.copra.gestures.DropTarget;
import dev.copra.graphics.SpriteFrame;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.util.List;

/** Each target takes one fruit. Anything else glides back, and several fingers can carry at once. */
final class DragPage extends Scene {
    private static final float SCALE = 1.8f;

    DragPage() {
        List<SpriteFrame> frames = SpriteFrame.grid(getDirector().textures().load("fruit.png"), 6, 1);
        for (int i = 0; i < frames.size(); i++) {
            Sprite fruit = place(frames.get(i), i, 150);
            fruit.setZOrder(1);
            fruit.addComponent(new Draggable()).setStart(Draggable.Start.AT_ONCE);

            Sprite shadow = place(frames.get(i), (i + 2) % frames.size(), 340);
            shadow.setColor(Look.LINE);
            shadow.addComponent(new DropTarget())
                    .setFilter(node -> node == fruit)
                    .setMargin(12)
                    .onHover(drag -> shadow.setScale(SCALE * 1.25f))
                    .onLeave(drag -> shadow.setScale(SCALE))
                    .onDrop(drag -> fruit.runAction(moveTo(0.1f, shadow.getX(), shadow.getY())));
        }
    }

    private Sprite place(SpriteFrame frame, int column, float y) {
        Sprite sprite = addChild(new Sprite(frame));
        sprite.setScale(SCALE);
        sprite.setPosition(155 + 130 * column, y);
        return sprite;
    }
}
