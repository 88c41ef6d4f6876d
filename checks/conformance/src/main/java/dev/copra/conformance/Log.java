package dev.copra.conformance;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The events since the last row. It also runs a case's {@code on} ops, inside the callback that logs their event. */
final class Log {
    private final List<String> traces;
    private final List<Json> reactions;
    private final Consumer<Json> perform;
    private final Map<List<String>, Integer> counts = new HashMap<>();
    private final List<List<Object>> events = new ArrayList<>();
    private boolean open;

    Log(Json vector, Consumer<Json> perform) {
        this.traces = vector.itemsOf("trace").stream().map(Json::text).toList();
        this.reactions = vector.itemsOf("on");
        this.perform = perform;
    }

    /** Starts to record. Nothing is logged while a case is set up or torn down. */
    void open() {
        open = true;
    }

    void close() {
        open = false;
    }

    /** Logs an event only if the case asks for its trace. */
    void trace(String trace, String kind, String name) {
        if (traces.contains(trace)) {
            add(kind, name);
        }
    }

    void add(String kind, String name, Object... details) {
        if (!open) {
            return;
        }
        List<Object> event = new ArrayList<>(List.of(kind, name));
        event.addAll(List.of(details));
        events.add(event);

        List<String> key = List.of(kind, name);
        int count = counts.merge(key, 1, Integer::sum);
        for (Json reaction : reactions) {
            if (reaction.get("event").map(Json::text).equals(key) && reaction.integer("nth") == count) {
                reaction.get("do").items().forEach(perform);
            }
        }
    }

    List<List<Object>> drain() {
        List<List<Object>> drained = List.copyOf(events);
        events.clear();
        return drained;
    }
}
