package dev.copra.conformance;

import dev.copra.math.Vec2;
import dev.copra.scene.Node;
import dev.copra.scene.Scene;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** A case's nodes, by id. */
final class Nodes {
    private static final Set<String> NOT_PROPERTIES = Set.of("id", "parent", "scene", "op", "node");

    private final Map<String, Node> byId = new HashMap<>();
    private final Log log;

    Nodes(Log log) {
        this.log = log;
    }

    Node get(String id) {
        Node node = byId.get(id);
        if (node == null) {
            throw VectorException.unknown("node", id);
        }
        return node;
    }

    Scene scene(String id) {
        if (get(id) instanceof Scene scene) {
            return scene;
        }
        throw new VectorException("\"" + id + "\" is not a scene");
    }

    Scene createScene(String id) {
        return register(id, new LoggingScene(id, log));
    }

    void create(Json json) {
        String id = json.text("id");
        Node node = json.flag("scene") ? createScene(id) : register(id, new LoggingNode(id, log));
        setProperties(node, json);
        if (json.has("parent")) {
            get(json.text("parent")).addChild(node);
        }
    }

    static void setProperties(Node node, Json json) {
        for (String field : json.fields()) {
            if (!NOT_PROPERTIES.contains(field)) {
                set(node, field, json.get(field));
            }
        }
    }

    private <T extends Node> T register(String id, T node) {
        node.setName(id);
        byId.put(id, node);
        return node;
    }

    private static void set(Node node, String property, Json value) {
        switch (property) {
            case "position" -> setPair(node::setPosition, value);
            case "normalizedPosition" -> setPair(node::setNormalizedPosition, value);
            case "anchor" -> setPair(node::setAnchorPoint, value);
            case "size" -> setPair(node::setContentSize, value);
            case "skew" -> setPair(node::setSkew, value);
            case "scale" -> setPair(node::setScale, value);
            case "rotationSkew" -> setPair(node::setRotationSkew, value);
            case "rotation" -> node.setRotation(value.number());
            case "z" -> node.setZOrder(value.integer());
            case "globalZ" -> node.setGlobalZOrder(value.number());
            case "opacity" -> node.setOpacity(value.integer());
            case "color" -> node.setColor(value.color());
            case "visible" -> node.setVisible(value.bool());
            case "ignoreAnchor" -> node.setIgnoreAnchorPointForPosition(value.bool());
            case "cascadeOpacity" -> node.setCascadeOpacity(value.bool());
            case "cascadeColor" -> node.setCascadeColor(value.bool());
            default -> throw VectorException.unknown("property", property);
        }
    }

    private static void setPair(PairSetter setter, Json value) {
        Vec2 pair = value.pair();
        setter.set(pair.x(), pair.y());
    }

    private interface PairSetter {
        void set(float x, float y);
    }
}
