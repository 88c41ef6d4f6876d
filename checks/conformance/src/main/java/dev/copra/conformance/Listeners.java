package dev.copra.conformance;

import dev.copra.input.MultiTouchListener;
import dev.copra.input.Touch;
import dev.copra.input.TouchListener;
import dev.copra.input.TouchPhase;
import dev.copra.scene.EventDispatcher;
import dev.copra.scene.Listener;
import dev.copra.scene.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/** A case's touch listeners, by id. Each logs what it hears. */
final class Listeners {
    private final Map<String, Listener> byId = new HashMap<>();
    private final EventDispatcher events;
    private final Nodes nodes;
    private final Log log;

    Listeners(EventDispatcher events, Nodes nodes, Log log) {
        this.events = events;
        this.nodes = nodes;
        this.log = log;
    }

    Listener get(String id) {
        Listener listener = byId.get(id);
        if (listener == null) {
            throw VectorException.unknown("listener", id);
        }
        return listener;
    }

    void add(Json op) {
        String id = op.text("id");
        byId.put(
                id,
                switch (op.text("kind")) {
                    case "oneByOne" -> addOneByOne(id, op);
                    case "allAtOnce" -> addAllAtOnce(id, op);
                    default -> throw VectorException.unknown("kind", op.text("kind"));
                });
    }

    private Listener addAllAtOnce(String id, Json op) {
        MultiTouchListener listener = (phase, touches) -> hear(id, phase, touches);
        return op.has("node") ? node(op).onTouches(listener) : events.onTouches(op.integer("priority"), listener);
    }

    private Listener addOneByOne(String id, Json op) {
        Predicate<Touch> claims = claims(op);
        TouchListener listener = new TouchListener() {
            @Override
            public boolean onTouchBegan(Touch touch) {
                hear(id, TouchPhase.BEGAN, List.of(touch));
                return claims.test(touch);
            }

            @Override
            public void onTouchMoved(Touch touch) {
                hear(id, TouchPhase.MOVED, List.of(touch));
            }

            @Override
            public void onTouchEnded(Touch touch) {
                hear(id, TouchPhase.ENDED, List.of(touch));
            }

            @Override
            public void onTouchCancelled(Touch touch) {
                hear(id, TouchPhase.CANCELLED, List.of(touch));
            }
        };
        Listener added = op.has("node") ? node(op).onTouch(listener) : events.onTouch(op.integer("priority"), listener);
        return added.setSwallowing(op.flag("swallow"));
    }

    private Predicate<Touch> claims(Json op) {
        return switch (op.text("claim")) {
            case "always" -> touch -> true;
            case "never" -> touch -> false;
            case "inside" -> touch -> node(op).containsPoint(touch.x(), touch.y());
            default -> throw VectorException.unknown("claim", op.text("claim"));
        };
    }

    private Node node(Json op) {
        return nodes.get(op.text("node"));
    }

    private void hear(String id, TouchPhase phase, List<Touch> touches) {
        List<List<Number>> points = touches.stream()
                .map(touch -> List.<Number>of(touch.index(), touch.x(), touch.y()))
                .toList();
        log.add(phase.name().toLowerCase(Locale.ROOT), id, points);
    }
}
