package dev.copra.samples.showcase.cameras;

import dev.copra.nodes.Label;
import dev.copra.scene.Camera;
import dev.copra.scene.Scene;

final class FollowPage extends Scene {
    FollowPage() {
        Field field = addChild(new Field());
        Camera camera = field.addComponent(new Camera());
        camera.follow(field.hero);
        camera.setBounds(Field.BOUNDS);
        camera.setDeadZone(160, 100);
        camera.setSmoothing(0.25f);

        // What is outside the camera's node does not move.
        addChild(new Label("Score: 0", 32)).setPosition(100, 440);
    }
}
