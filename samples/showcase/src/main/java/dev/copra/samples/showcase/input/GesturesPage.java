package dev.copra.samples.showcase.input;

import static dev.copra.actions.Actions.*;

import dev.copra.gestures.DoubleTap;
import dev.copra.gestures.LongPress;
import dev.copra.gestures.Pinch;
import dev.copra.gestures.Swipe;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Action;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

/** A gesture is a component. Any number can share a node, with each other and with {@code onTap}. */
final class GesturesPage extends Scene {
    GesturesPage() {
        Sprite star = show("star.png", "Double tap", 120);
        star.addComponent(new DoubleTap(touch -> star.runAction(rotateBy(0.5f, 360))));

        Sprite coconut = show("coconut.png", "Long press", 290);
        coconut.addComponent(new LongPress(touch -> coconut.runAction(jumpBy(0.6f, 0, 0, 90, 2))));

        Sprite crate = show("crate.png", "Swipe", 460);
        crate.addComponent(new Swipe(way -> {
            Action shove = moveBy(0.15f, 70 * way.x(), 70 * way.y());
            crate.runAction(sequence(shove, shove.reversed()));
        }));

        Sprite postcard = show("postcard.png", "Pinch, or turn the wheel", 740);
        postcard.setScale(260 / postcard.getWidth());
        postcard.addComponent(new Pinch(change -> change.applyTo(postcard)).setWheelZooms(true));
    }

    private Sprite show(String picture, String caption, float x) {
        addChild(Look.caption(caption, x, 120));
        Sprite sprite = addChild(new Sprite(picture));
        sprite.setScale(100 / sprite.getWidth());
        sprite.setPosition(x, 260);
        return sprite;
    }
}
