package dev.copra.samples.showcase.cameras;

import dev.copra.math.Rect;
import dev.copra.samples.showcase.Look;
import dev.copra.scene.Camera;
import dev.copra.scene.Scene;

final class MapPage extends Scene {
    MapPage() {
        Field field = addChild(new Field());
        Camera main = field.addComponent(new Camera());
        main.follow(field.hero);
        main.setBounds(Field.BOUNDS);

        Camera map = field.addComponent(new Camera());
        map.setViewport(new Rect(650, 280, 296, 181));
        map.setBackgroundColor(Look.GOLD);
        map.setZoom(0.12f);
        map.setPosition(Field.BOUNDS.centerX(), Field.BOUNDS.centerY());
    }
}
