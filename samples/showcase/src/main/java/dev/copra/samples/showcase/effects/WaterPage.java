package dev.copra.samples.showcase.effects;

import dev.copra.effects.Ripple;
import dev.copra.effects.Waves;
import dev.copra.math.Vec2;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;

final class WaterPage extends Scene {
    WaterPage() {
        addPostcard(245).addComponent(new Waves(6, 120, 2));

        Sprite pond = addPostcard(715);
        Ripple ripple = pond.addComponent(new Ripple(220, 8, 40, 0.6f));
        ripple.setCenter(240, 135);
        pond.onTap(touch -> {
            Vec2 point = pond.convertToNodeSpace(touch.x(), touch.y());
            ripple.setCenter(point.x(), point.y());
        });
    }

    private Sprite addPostcard(float x) {
        Sprite postcard = addChild(new Sprite("postcard.png"));
        postcard.setPosition(x, 240);
        postcard.setScale(0.9f);
        return postcard;
    }
}
