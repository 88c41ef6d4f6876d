package dev.copra.samples.showcase.transitions;

import dev.copra.math.Color;
import dev.copra.math.Rect;
import dev.copra.nodes.ShapeNode;
import dev.copra.scene.Mask;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.scene.Transition;
import dev.copra.time.FloatConsumer;

/** Shows the new scene through a growing circle. */
final class Iris extends Transition {
    Iris(float seconds) {
        super(seconds);
    }

    @Override
    protected FloatConsumer begin(Scene outgoing, Scene incoming, Node cover) {
        Rect screen = cover.getDirector().view().getVisibleRect();
        Sprite picture = cover.addChild(new Sprite(pictureOf(incoming)));
        picture.setPosition(screen.centerX(), screen.centerY());

        var circle = new ShapeNode().dot(0, 0, (float) Math.hypot(screen.width(), screen.height()) / 2, Color.WHITE);
        circle.setPosition(screen.width() / 2, screen.height() / 2);
        picture.addComponent(new Mask(circle));
        return circle::setScale;
    }
}
