package dev.copra.samples.showcase.input;

import dev.copra.graphics.Shape;
import dev.copra.input.Touch;
import dev.copra.input.TouchPhase;
import dev.copra.math.Color;
import dev.copra.nodes.ShapeNode;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;

/** Each finger has an index, which is its own until it lifts. */
final class FingersPage extends Scene {
    FingersPage() {
        addChild(new ShapeNode().stroke(new Shape().roundedRect(30, 30, 900, 420, 24), 2, Look.LINE));
        addChild(Look.caption("Press anywhere, with as many fingers as you like", 480, 240));
        onTouches((phase, touches) -> touches.forEach(touch -> show(phase, touch)));
    }

    private void show(TouchPhase phase, Touch touch) {
        Node ring = getChildByTag(touch.index());
        if (ring == null) {
            Color color = Look.ACCENTS.get(touch.index() % Look.ACCENTS.size());
            ring = addChild(
                    new ShapeNode().dot(0, 0, 50, color.withAlpha(70)).stroke(new Shape().circle(0, 0, 50), 5, color));
            ring.addChild(Look.caption("finger " + touch.index(), 0, 72));
            ring.setTag(touch.index());
        }
        ring.setPosition(touch.x(), touch.y());
        if (phase == TouchPhase.ENDED || phase == TouchPhase.CANCELLED) {
            ring.removeFromParent();
        }
    }
}
