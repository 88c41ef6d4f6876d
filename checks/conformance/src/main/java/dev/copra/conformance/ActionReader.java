package dev.copra.conformance;

import static dev.copra.actions.Actions.*;

import dev.copra.math.Vec2;
import dev.copra.scene.Action;
import dev.copra.scene.Node;
import java.util.List;
import java.util.function.Function;

/** Builds an action from a tree of Cocos2d-x class names. */
final class ActionReader {
    private final Function<String, Node> nodes;
    private final Log log;

    ActionReader(Function<String, Node> nodes, Log log) {
        this.nodes = nodes;
        this.log = log;
    }

    Action read(Json json) {
        String type = json.text("type");
        if (type.startsWith("Ease")) {
            return inner(json).ease(Eases.read(json));
        }
        return switch (type) {
            case "Sequence" -> sequence(json.get("actions").map(this::read));
            case "Spawn" -> spawn(json.get("actions").map(this::read));
            case "Repeat" -> repeat(json.integer("times"), inner(json));
            case "RepeatForever" -> repeatForever(inner(json));
            case "Speed" -> inner(json).speed(json.number("speed"));
            case "TargetedAction" -> targeted(nodes.apply(json.text("node")), inner(json));
            case "reverse" -> inner(json).reversed();
            case "CallFunc" -> call(() -> log.add("call", json.text("name")));
            case "Place" -> place(json.pair("to").x(), json.pair("to").y());
            case "Show" -> show();
            case "Hide" -> hide();
            case "ToggleVisibility" -> toggleVisibility();
            case "RemoveSelf" -> removeSelf();
            default -> timed(type, json);
        };
    }

    private Action inner(Json json) {
        return read(json.get("action"));
    }

    private static Action timed(String type, Json json) {
        float seconds = json.number("duration");
        return switch (type) {
            case "DelayTime" -> delay(seconds);
            case "Blink" -> blink(seconds, json.integer("times"));
            case "FadeIn" -> fadeIn(seconds);
            case "FadeOut" -> fadeOut(seconds);
            case "FadeTo" -> fadeTo(seconds, json.integer("to"));
            case "TintTo" -> tintTo(seconds, json.get("to").color());
            case "TintBy" -> {
                Json by = json.get("by");
                yield tintBy(
                        seconds,
                        by.get(0).integer(),
                        by.get(1).integer(),
                        by.get(2).integer());
            }
            case "CardinalSplineBy" -> splineBy(seconds, json.number("tension"), points(json));
            case "CardinalSplineTo" -> splineTo(seconds, json.number("tension"), points(json));
            case "CatmullRomBy" -> catmullRomBy(seconds, points(json));
            case "CatmullRomTo" -> catmullRomTo(seconds, points(json));
            default -> twoAxes(type, seconds, json);
        };
    }

    private static Action twoAxes(String type, float seconds, Json json) {
        Vec2 goal = json.pair(type.endsWith("By") ? "by" : "to");
        float x = goal.x();
        float y = goal.y();
        return switch (type) {
            case "MoveBy" -> moveBy(seconds, x, y);
            case "MoveTo" -> moveTo(seconds, x, y);
            case "RotateBy" -> rotateBy(seconds, x, y);
            case "RotateTo" -> rotateTo(seconds, x, y);
            case "ScaleBy" -> scaleBy(seconds, x, y);
            case "ScaleTo" -> scaleTo(seconds, x, y);
            case "SkewBy" -> skewBy(seconds, x, y);
            case "SkewTo" -> skewTo(seconds, x, y);
            case "JumpBy" -> jumpBy(seconds, x, y, json.number("height"), json.integer("jumps"));
            case "JumpTo" -> jumpTo(seconds, x, y, json.number("height"), json.integer("jumps"));
            case "BezierBy" -> bezierBy(seconds, json.pair("c1"), json.pair("c2"), goal);
            case "BezierTo" -> bezierTo(seconds, json.pair("c1"), json.pair("c2"), goal);
            default -> throw VectorException.unknown("type", type);
        };
    }

    private static List<Vec2> points(Json json) {
        return json.get("points").map(Json::pair);
    }
}
