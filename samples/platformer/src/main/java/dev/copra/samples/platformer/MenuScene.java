package dev.copra.samples.platformer;

import dev.copra.physics.PhysicsWorld;
import dev.copra.scene.Camera;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import dev.copra.tiled.TileMap;
import dev.copra.ui.Screen;

/** A screen of widgets in front of a small map. */
abstract class MenuScene extends Scene {
    /** Shown by a camera on its middle, whatever the window's shape. */
    final TileMap map;

    final Actor hero = new Actor("hero", 0.2f);
    final Screen screen;

    private final boolean continuesMusic;

    MenuScene(String mapPath) {
        assetScope().load(mapPath, TileMap.TYPE);
        map = new TileMap(mapPath);
        hero.setPosition(Cast.addActors(map, () -> {}));
        map.getLayer("actors").addChild(hero);

        Node stage = addChild(new Node());
        stage.addChild(map);
        stage.addComponent(new PhysicsWorld());
        stage.addComponent(new Camera()).setPosition(map.getWidth() / 2, 270);

        screen = addChild(new Screen());
        // Between menus, the tune plays on.
        continuesMusic = getDirector().getRunningScene() instanceof MenuScene;
    }

    @Override
    protected void onEnter() {
        if (!continuesMusic) {
            Sound.changeMusic("title");
        }
    }
}
