package dev.copra.samples.showcase.cameras;

import static dev.copra.actions.Actions.*;

import dev.copra.math.Ease;
import dev.copra.scene.Camera;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

final class ZoomPage extends Scene {
    ZoomPage() {
        Field field = addChild(new Field());
        Camera camera = field.addComponent(new Camera());
        camera.follow(field.hero);

        var closeIn = spawn(tween(4, 0.7f, 1.8f, camera::setZoom), tween(4, -25, 25, camera::setRotation));
        runAction(repeatForever(sequence(closeIn, closeIn.reversed()).ease(Ease.SINE_IN_OUT)));

        for (Sprite sprite : field.getDescendants(Sprite.class)) {
            sprite.onTap(touch -> camera.shake(14, 0.5f));
        }
    }
}
