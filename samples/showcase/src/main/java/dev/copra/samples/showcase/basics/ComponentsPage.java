package dev.copra.samples.showcase.basics;

import dev.copra.nodes.Label;
import dev.copra.scene.Component;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import java.util.List;

/** A component is behaviour that any node can take on. */
final class ComponentsPage extends Scene {
    ComponentsPage() {
        List<Node> nodes = List.of(new Sprite("ball.png"), new Sprite("coconut.png"), new Label("Any node", 36));
        for (int i = 0; i < nodes.size(); i++) {
            Node node = addChild(nodes.get(i));
            node.setPosition(200 + 280 * i, 240);
            node.addComponent(new Wobble(10 + 5 * i));
        }
    }

    private static final class Wobble extends Component {
        private final float degrees;
        private float seconds;

        Wobble(float degrees) {
            this.degrees = degrees;
        }

        @Override
        protected void update(float dt) {
            seconds += dt;
            getOwner().setRotation(degrees * (float) Math.sin(3 * seconds));
            getOwner().setScale(1.3f + 0.2f * (float) Math.cos(6 * seconds));
        }
    }
}
