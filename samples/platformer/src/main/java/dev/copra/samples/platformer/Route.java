package dev.copra.samples.platformer;

import static dev.copra.actions.Actions.delay;
import static dev.copra.actions.Actions.moveBy;
import static dev.copra.actions.Actions.repeatForever;
import static dev.copra.actions.Actions.sequence;

import dev.copra.math.Ease;
import dev.copra.math.Vec2;
import dev.copra.scene.Action;
import dev.copra.tiled.MapObject;
import dev.copra.tiled.TileMap;
import java.util.ArrayList;
import java.util.List;

/** Makes a line that was drawn in Tiled into motion. */
final class Route {
    private Route() {}

    /**
     * Goes to and fro for ever along the polyline that an object's "route" property refers to. Only the line's shape
     * matters: the trip starts wherever the object is. An object with no route stays put.
     *
     * @param speed design units a second, unless the object has a "speed" property
     * @param rest seconds to wait at the start of each round trip
     */
    static Action patrol(MapObject object, TileMap map, float speed, Ease ease, float rest) {
        int route = object.properties().has("route")
                ? object.properties().get("route").asInt()
                : 0;
        if (route == 0) {
            return delay(0);
        }
        float pace = object.properties().getFloat("speed", speed);
        List<Vec2> points = map.getObject(route).outline();
        List<Action> legs = new ArrayList<>();
        for (int i = 1; i < points.size(); i++) {
            Vec2 leg = points.get(i).minus(points.get(i - 1));
            legs.add(moveBy(leg.length() / pace, leg.x(), leg.y()));
        }
        Action out = sequence(legs).ease(ease);
        return repeatForever(sequence(delay(rest), out, out.reversed()));
    }
}
