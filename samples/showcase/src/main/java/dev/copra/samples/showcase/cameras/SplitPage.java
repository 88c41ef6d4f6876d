package dev.copra.samples.showcase.cameras;

import dev.copra.math.Rect;
import dev.copra.scene.Camera;
import dev.copra.scene.Scene;

final class SplitPage extends Scene {
    SplitPage() {
        Field field = addChild(new Field());

        Camera near = field.addComponent(new Camera());
        near.setViewport(new Rect(0, 0, 476, 480));
        near.setZoom(1.5f);
        near.follow(field.hero);

        Camera far = field.addComponent(new Camera());
        far.setViewport(new Rect(484, 0, 476, 480));
        far.setZoom(0.5f);
        far.setRotation(15);
        far.setPosition(1300, 700);
    }
}
