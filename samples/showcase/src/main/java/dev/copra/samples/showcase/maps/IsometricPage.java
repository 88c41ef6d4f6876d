package dev.copra.samples.showcase.maps;

import static dev.copra.actions.Actions.*;

import dev.copra.math.Vec2;
import dev.copra.scene.Action;
import dev.copra.scene.Scene;
import dev.copra.scene.Sprite;
import dev.copra.tiled.TileMap;
import java.util.List;

/** A node among a layer's tiles is sorted with them as it moves. */
final class IsometricPage extends Scene {
    IsometricPage() {
        TileMap map = addChild(new TileMap("maps/grove.tmx"));
        map.setAnchorPoint(0.5f, 0.5f);
        map.setPosition(480, 220);

        Sprite walker = map.getTileLayer("trees").addAmongTiles(new Sprite("coconut.png"));
        walker.setAnchorPoint(0.5f, 0.05f);
        walker.setScale(0.35f);

        List<Vec2> route = map.getObject("walk").outline();
        Action[] legs = new Action[route.size()];
        for (int i = 0; i < legs.length; i++) {
            legs[i] = moveTo(3, route.get(i).x(), route.get(i).y());
        }
        walker.setPosition(route.get(legs.length - 1));
        walker.runAction(repeatForever(sequence(legs)));
    }
}
